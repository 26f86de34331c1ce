package maquette.editor;

import static org.lwjgl.opengl.GL43C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL43C.glBindFramebuffer;

import imgui.ImGui;
import imgui.gl3.ImGuiImplGl3;
import java.io.IOException;
import maquette.api.gpu.Gpu;

/** Dear ImGui in a window. Widgets are laid out on the main thread, and painted on the GPU's. */
final class Gui implements AutoCloseable {
    private final Window window;
    private final Gpu gpu;
    private final ImGuiImplGl3 painter = new ImGuiImplGl3();

    Gui(Window window, Gpu gpu) throws IOException {
        this.window = window;
        this.gpu = gpu;
        ImGui.createContext();
        ImGui.getIO().setIniFilename(null);
        // A blinking cursor would keep an idle window drawing.
        ImGui.getIO().setConfigInputTextCursorBlink(false);
        Font.load(window.scale());
        Theme.apply(window.scale());
        gpu.run(() -> painter.init("#version 430 core"));
    }

    /** Shows one frame, in which the widgets must cover the whole window. */
    void frame(Runnable widgets) {
        ImGui.newFrame();
        widgets.run();
        ImGui.render();
        gpu.run(() -> {
            glBindFramebuffer(GL_FRAMEBUFFER, 0);
            painter.renderDrawData(ImGui.getDrawData());
            window.swap();
        });
    }

    @Override
    public void close() {
        gpu.run(painter::dispose);
        ImGui.destroyContext();
    }
}
