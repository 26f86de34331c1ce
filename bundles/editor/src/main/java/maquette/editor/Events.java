package maquette.editor;

import static org.lwjgl.glfw.GLFW.*;

import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiMouseButton;
import imgui.glfw.ImGuiImplGlfw;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFWDropCallback;

/**
 * Hands input to Dear ImGui a step at a time. It sees only the state of keys and buttons at each frame, and would miss a
 * click or a drag that fits inside a slow one.
 */
final class Events implements AutoCloseable {
    private static final float NOWHERE = -Float.MAX_VALUE;

    private final ImGuiImplGlfw platform = new ImGuiImplGlfw();
    private final Queue<Event> queue = new ArrayDeque<>();
    private final boolean[] buttons = new boolean[ImGuiMouseButton.COUNT];
    private float x = NOWHERE;
    private float y = NOWHERE;

    private enum Kind {
        MOTION,
        BUTTON,
        KEY,
        TEXT;

        boolean sharesFrameWith(Kind first) {
            return this == MOTION ? first == MOTION : this == TEXT && (first == TEXT || first == KEY);
        }
    }

    private record Event(Kind kind, Runnable effect) {}

    Events(Window window, Consumer<Path> dropped) {
        long handle = window.handle();
        platform.init(handle, false);
        glfwSetCursorPosCallback(handle, (_, x, y) -> add(Kind.MOTION, () -> point((float) x, (float) y)));
        glfwSetCursorEnterCallback(
                handle,
                (_, entered) -> add(Kind.MOTION, () -> {
                    if (!entered && !ImGui.isAnyMouseDown()) {
                        point(NOWHERE, NOWHERE);
                    }
                }));
        glfwSetScrollCallback(handle, (_, x, y) -> add(Kind.MOTION, () -> platform.scrollCallback(handle, x, y)));
        glfwSetMouseButtonCallback(handle, (_, button, action, _) -> press(button, action == GLFW_PRESS));
        glfwSetKeyCallback(handle, (_, key, code, action, modifiers) -> {
            if (action != GLFW_REPEAT) {
                add(Kind.KEY, () -> platform.keyCallback(handle, key, code, action, modifiers));
            }
        });
        glfwSetCharCallback(handle, (_, letter) -> add(Kind.TEXT, () -> platform.charCallback(handle, letter)));
        glfwSetDropCallback(handle, (_, _, names) -> {
            Path file = Path.of(GLFWDropCallback.getName(names, 0));
            add(Kind.MOTION, () -> dropped.accept(file));
        });
        glfwSetWindowRefreshCallback(handle, _ -> add(Kind.MOTION, () -> {}));
        glfwSetFramebufferSizeCallback(handle, (_, _, _) -> add(Kind.MOTION, () -> {}));
    }

    boolean arePending() {
        return !queue.isEmpty();
    }

    /** Sets up Dear ImGui's input for a new frame. */
    void step() {
        platform.newFrame();
        Event first = queue.poll();
        if (first != null) {
            first.effect.run();
            while (!queue.isEmpty() && queue.element().kind.sharesFrameWith(first.kind)) {
                queue.remove().effect.run();
            }
        }
        ImGuiIO io = ImGui.getIO();
        io.setMousePos(x, y);
        io.setMouseDown(buttons);
    }

    @Override
    public void close() {
        platform.dispose();
    }

    private void add(Kind kind, Runnable effect) {
        queue.add(new Event(kind, effect));
    }

    private void point(float x, float y) {
        this.x = x;
        this.y = y;
    }

    private void press(int button, boolean down) {
        if (button < buttons.length) {
            add(Kind.BUTTON, () -> buttons[button] = down);
        }
    }
}
