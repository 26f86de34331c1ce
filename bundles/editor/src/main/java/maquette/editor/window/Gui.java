package maquette.editor.window;

import static org.lwjgl.opengl.GL30C.GL_COLOR;
import static org.lwjgl.opengl.GL30C.glClearBufferfv;

import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.assertion.ImAssertCallback;
import imgui.flag.ImGuiPopupFlags;
import imgui.gl3.ImGuiImplGl3;
import imgui.glfw.ImGuiImplGlfw;
import java.io.IOException;
import maquette.api.editor.Preferences;
import maquette.widgets.Controls;
import maquette.widgets.Font;
import maquette.widgets.Pictures;
import maquette.widgets.Theme;

/** Dear ImGui in a window, measuring in the screen's own pixels. For the main thread. */
public final class Gui implements AutoCloseable {
    /** The preference by which the user enlarges the interface. */
    public static final String ZOOM = "zoom";

    /** What shows between the panels. */
    private static final float[] SEAMS = {0.082f, 0.09f, 0.106f, 1};

    private final Window window;
    private final Preferences preferences;
    private final ImGuiImplGl3 painter = new ImGuiImplGl3();
    private ImGuiImplGlfw platform = new ImGuiImplGlfw();
    private float scale;
    private boolean listening = true;

    /** Left to itself, the binding ends the process when a panel misuses Dear ImGui. */
    private static final class Misuse extends ImAssertCallback {
        @Override
        public void imAssert(String assertion, int line, String file) {
            imAssertCallback(assertion, line, file);
        }

        @Override
        public void imAssertCallback(String assertion, int line, String file) {
            throw new IllegalStateException("Dear ImGui was misused: " + assertion);
        }
    }

    public Gui(Window window, Preferences preferences) throws IOException {
        this.window = window;
        this.preferences = preferences;
        ImGui.setAssertCallback(new Misuse());
        start();
    }

    /** Readies the next frame for its input. */
    public void prepare() throws IOException {
        if (wantedScale() != scale) {
            restart();
        }
        platform.newFrame();
        ImGuiIO io = ImGui.getIO();
        io.setDisplaySize(io.getDisplaySizeX() * window.density(), io.getDisplaySizeY() * window.density());
        io.setDisplayFramebufferScale(1, 1);
    }

    /** Whether keys are shortcuts, as they are unless a field, a control or a popup has the user's attention. */
    public boolean isListening() {
        return listening;
    }

    /** Lays out one frame. */
    public void frame(Runnable widgets) {
        ImGui.newFrame();
        widgets.run();
        listening = !ImGui.isAnyItemActive() && !ImGui.isPopupOpen("", ImGuiPopupFlags.AnyPopup);
        ImGui.render();
        Pictures.endFrame();
        Controls.endFrame();
    }

    /** Paints the frame that was last laid out. */
    public void paint() {
        glClearBufferfv(GL_COLOR, 0, SEAMS);
        painter.renderDrawData(ImGui.getDrawData());
    }

    /** Starts afresh, which is the only way to clear every stack of a frame that was abandoned half way. */
    public void restart() throws IOException {
        close();
        Controls.endFrame();
        platform = new ImGuiImplGlfw();
        start();
    }

    @Override
    public void close() {
        ImGui.getIO().getFonts().setLocked(false);
        Pictures.clear();
        painter.dispose();
        platform.dispose();
        ImGui.destroyContext();
    }

    ImGuiImplGlfw platform() {
        return platform;
    }

    private void start() throws IOException {
        scale = wantedScale();
        ImGui.createContext();
        ImGui.getIO().setIniFilename(null);
        // A blinking cursor would keep an idle window drawing.
        ImGui.getIO().setConfigInputTextCursorBlink(false);
        Font.load(ImGui.getIO().getFonts(), scale);
        Theme.apply(scale);
        platform.init(window.handle(), false);
        painter.init("#version 410 core");
    }

    private float wantedScale() {
        return window.scale() * Math.clamp(preferences.number(ZOOM, 1), 0.5f, 2);
    }
}
