package maquette.editor;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import maquette.api.Failure;
import maquette.api.gpu.Context;
import maquette.api.gpu.GpuException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The GLFW window. Its context belongs to the GPU thread, and all else to the main thread. */
final class Window implements Context, AutoCloseable {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 800;
    private static final int LEAST_WIDTH = 720;
    private static final int LEAST_HEIGHT = 480;

    private final long handle;
    private String title = "Maquette";

    Window() {
        if (glfwPlatformSupported(GLFW_PLATFORM_X11) && System.getenv("WAYLAND_DISPLAY") == null) {
            // Asked for a compositor that is not there, Wayland's library complains on standard error.
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            throw new Failure("There is no display to open the editor on. Run it from a desktop,"
                    + " or use a command that needs none, such as 'maquette render'.");
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHintString(GLFW_X11_CLASS_NAME, "Maquette");
        long monitor = glfwGetPrimaryMonitor();
        GLFWVidMode screen = monitor == NULL ? null : glfwGetVideoMode(monitor);
        handle = screen == null
                ? glfwCreateWindow(WIDTH, HEIGHT, title, NULL, NULL)
                : glfwCreateWindow(
                        Math.min(WIDTH, screen.width()), Math.min(HEIGHT, screen.height()), title, NULL, NULL);
        if (handle == NULL) {
            String reason = lastError();
            glfwTerminate();
            throw GpuException.missing(reason);
        }
        glfwSetWindowSizeLimits(handle, LEAST_WIDTH, LEAST_HEIGHT, GLFW_DONT_CARE, GLFW_DONT_CARE);
    }

    long handle() {
        return handle;
    }

    /** How much larger than usual widgets must be, in the window's own units, to suit the screen. */
    float scale() {
        float[] content = {1};
        int[] width = {1};
        int[] pixels = {1};
        glfwGetWindowContentScale(handle, content, null);
        glfwGetWindowSize(handle, width, null);
        glfwGetFramebufferSize(handle, pixels, null);
        return content[0] * width[0] / pixels[0];
    }

    void setTitle(String title) {
        if (!title.equals(this.title)) {
            this.title = title;
            glfwSetWindowTitle(handle, title);
        }
    }

    /** Whether the user has asked to quit since the last call. */
    boolean takeQuit() {
        boolean asked = glfwWindowShouldClose(handle);
        glfwSetWindowShouldClose(handle, false);
        return asked;
    }

    boolean isMinimised() {
        return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE;
    }

    void quit() {
        glfwSetWindowShouldClose(handle, true);
    }

    /** Runs the callbacks of new events, after waiting up to some seconds if there are none. */
    void awaitEvents(double seconds) {
        if (seconds > 0) {
            glfwWaitEventsTimeout(seconds);
        } else {
            glfwPollEvents();
        }
    }

    /** Shows what has been drawn. For the GPU thread. */
    void swap() {
        glfwSwapBuffers(handle);
    }

    @Override
    public void makeCurrent() {
        glfwMakeContextCurrent(handle);
        glfwSwapInterval(1);
    }

    @Override
    public void release() {
        glfwMakeContextCurrent(NULL);
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        glfwTerminate();
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.mallocPointer(1);
            glfwGetError(description);
            return String.valueOf(MemoryUtil.memUTF8Safe(description.get(0)));
        }
    }
}
