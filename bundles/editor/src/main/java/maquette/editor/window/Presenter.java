package maquette.editor.window;

import static org.lwjgl.opengl.GL41C.GL_SYNC_FLUSH_COMMANDS_BIT;
import static org.lwjgl.opengl.GL41C.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL41C.GL_TIMEOUT_EXPIRED;
import static org.lwjgl.opengl.GL41C.glClientWaitSync;
import static org.lwjgl.opengl.GL41C.glDeleteSync;
import static org.lwjgl.opengl.GL41C.glFenceSync;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.time.Duration;

/**
 * Shows a frame once the driver has drawn it. Swapping any sooner would hold the main thread for as long as a software
 * renderer, or a busy graphics card, needs to get round to it.
 */
public final class Presenter {
    private static final Duration PATIENCE = Duration.ofMillis(4);

    private final Window window;
    private long fence = NULL;

    public Presenter(Window window) {
        this.window = window;
    }

    /** Whether a frame is on its way, so that no other may be painted. */
    public boolean isBusy() {
        return fence != NULL;
    }

    /** Hands a frame to the driver. */
    public void paint(Runnable painting) {
        painting.run();
        fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    }

    /** Waits a moment for the frame that is on its way, and says whether it has now been shown. */
    public boolean present() {
        if (!isBusy()
                || glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, PATIENCE.toNanos()) == GL_TIMEOUT_EXPIRED) {
            return false;
        }
        glDeleteSync(fence);
        fence = NULL;
        window.swap();
        return true;
    }
}
