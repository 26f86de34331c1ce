package maquette.editor;

import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiMouseButton;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import maquette.api.deform.Binding;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;
import maquette.api.render.Camera;
import maquette.api.render.Size;
import maquette.api.render.View;
import maquette.api.render.Viewport;
import maquette.api.render.Viewport.Quality;
import maquette.mesh.Figure;
import org.jspecify.annotations.Nullable;

/** The picture of the open figure, and the camera that the pointer steers. It draws again only when something moves. */
final class ViewportPane implements AutoCloseable {
    private static final float RADIANS_PER_EM = 0.13f;
    private static final float ROOM_TO_MOVE = 0.92f;
    private static final float ZOOM_PER_NOTCH = 1.15f;

    /** Left, right and middle. The binding's ImGuiButtonFlags has the wrong value for the left. */
    private static final int ANY_BUTTON = 0b111;

    private static final int OVERLAY = Theme.faded(Theme.GROUND, 0.45f);
    private static final String HINT = "Drag to orbit   ·   Right-drag to pan   ·   Scroll to zoom";

    /** How long a software renderer's draft must stand still before it is worth a fine picture. */
    private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(350);

    private final Gpu gpu;
    private final Function<Binding, Viewport> viewports;
    private final OpenFigure figure;
    private final Quality inMotion;
    private Viewport viewport;
    private Figure staged;
    private View view = View.FRONT;
    private @Nullable Camera camera;
    private @Nullable Shot shot;
    private Quality quality = Quality.FINE;
    private long shotAt;
    private int texture;
    private boolean moved;

    /** All that a picture depends on. */
    private record Shot(long frame, Camera camera, Size size) {}

    ViewportPane(Gpu gpu, Function<Binding, Viewport> viewports, OpenFigure figure) {
        this.gpu = gpu;
        this.viewports = viewports;
        viewport = viewports.apply(figure.binding());
        staged = figure.figure();
        this.figure = figure;
        inMotion = gpu.device().software() ? Quality.DRAFT : Quality.FINE;
    }

    void show(View view) {
        this.view = view;
        reframe();
    }

    /** Goes back to the last standard view, fitted to the present pose. */
    void reframe() {
        camera = null;
    }

    /** Whether the last frame had to draw a change. */
    boolean hasMoved() {
        return moved;
    }

    boolean isDueForRefining() {
        return quality != Quality.FINE && System.nanoTime() - shotAt > SETTLING_NANOS && !ImGui.isAnyMouseDown();
    }

    /** Fills the current window. */
    void draw(Box box) {
        ImGui.setCursorScreenPos(box.left(), box.top());
        ImGui.invisibleButton("picture", box.width(), box.height(), ANY_BUTTON);
        ImGui.setItemAllowOverlap();
        if (camera != null) {
            camera = steer(camera, box);
        }
        figure.show(frame -> update(frame, pixels(box)));
        ImGui.getWindowDrawList().addImage(texture, box.left(), box.top(), box.right(), box.bottom(), 0, 1, 1, 0);
        drawOverlay(box);
    }

    private void update(OpenFigure.Frame frame, Size size) {
        if (!staged.equals(figure.figure())) {
            Viewport next = viewports.apply(figure.binding());
            viewport.close();
            viewport = next;
            staged = figure.figure();
            // The camera stays; this only lays the floor.
            viewport.frame(figure.pose(), frame.surface(), view, size);
        }
        if (camera == null) {
            camera = viewport.frame(figure.pose(), frame.surface(), view, size).zoom(ROOM_TO_MOVE);
        }
        var wanted = new Shot(frame.number(), camera, size);
        moved = !wanted.equals(shot);
        if (moved || isDueForRefining()) {
            quality = moved ? inMotion : Quality.FINE;
            Handle picture = viewport.draw(figure.pose(), frame.surface(), camera, size, quality);
            texture = gpu.call(picture::name);
            shot = wanted;
            shotAt = System.nanoTime();
        }
    }

    @Override
    public void close() {
        viewport.close();
    }

    private static Size pixels(Box box) {
        ImGuiIO io = ImGui.getIO();
        return new Size(
                Math.clamp(Math.round(box.width() * io.getDisplayFramebufferScaleX()), 1, Size.LARGEST_SIDE),
                Math.clamp(Math.round(box.height() * io.getDisplayFramebufferScaleY()), 1, Size.LARGEST_SIDE));
    }

    private static Camera steer(Camera camera, Box box) {
        ImGuiIO io = ImGui.getIO();
        if (ImGui.isItemActive()) {
            float right = io.getMouseDeltaX();
            float down = io.getMouseDeltaY();
            float turn = RADIANS_PER_EM / Theme.em(1);
            return ImGui.isMouseDown(ImGuiMouseButton.Left) && !io.getKeyShift()
                    ? camera.orbit(-turn * right, turn * down)
                    : camera.pan(right / box.height(), -down / box.height());
        }
        if (!ImGui.isItemHovered() || io.getMouseWheel() == 0) {
            return camera;
        }
        // What is under the pointer stays there.
        float right = (io.getMousePosX() - box.centre()) / box.height();
        float up = (box.middle() - io.getMousePosY()) / box.height();
        return camera.pan(-right, -up)
                .zoom((float) Math.pow(ZOOM_PER_NOTCH, io.getMouseWheel()))
                .pan(right, up);
    }

    private void drawOverlay(Box box) {
        float margin = Theme.em(0.8f);
        ImGui.setCursorScreenPos(box.left() + margin, box.top() + margin);
        ImGui.pushStyleColor(ImGuiCol.Button, OVERLAY);
        for (View standard : View.values()) {
            if (ImGui.button(Form.label(standard))) {
                show(standard);
            }
            ImGui.sameLine(0, Theme.em(0.25f));
        }
        ImGui.popStyleColor();

        ImGui.setCursorScreenPos(box.left() + margin, box.bottom() - margin - ImGui.getFrameHeight());
        Box hint = Box.ofNextItem(Widgets.buttonWidth(HINT), ImGui.getFrameHeight());
        hint.fill(1, OVERLAY);
        hint.write(hint.left() + ImGui.getStyle().getFramePaddingX(), Theme.faded(Theme.TEXT, 0.6f), HINT);
    }
}
