package maquette.editor.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_DEPTH_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_ANY_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_STENCIL_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.GLFW_X11_CLASS_NAME;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPlatformSupported;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwPostEmptyEvent;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSizeLimits;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowHintString;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.opengl.GL11C.GL_RENDERER;
import static org.lwjgl.opengl.GL11C.glGetString;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.editor.Preferences;
import maquette.api.gpu.Context;
import maquette.api.gpu.GlVersion;
import maquette.api.gpu.GpuException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The GLFW window. It and its context belong to the main thread. */
public final class Window implements AutoCloseable {
    private static final int WIDTH = 1440;
    private static final int HEIGHT = 900;
    private static final String WIDTH_KEY = "window.width";
    private static final String HEIGHT_KEY = "window.height";
    private static final int LEAST_WIDTH = 720;
    private static final int LEAST_HEIGHT = 480;

    /** Whether GLFW can be woken. Guarded by the class. */
    private static boolean alive;

    private final Preferences preferences;
    private final long handle;
    private String title = "Maquette";

    public Window(Preferences preferences) {
        this.preferences = preferences;
        if (glfwPlatformSupported(GLFW_PLATFORM_X11) && System.getenv("WAYLAND_DISPLAY") == null) {
            // Asked for a compositor that is not there, Wayland's library complains on standard error.
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            throw new Failure("There is no display to open the editor on. Run it from a desktop,"
                    + " or use a command that needs none, such as 'maquette render'.");
        }
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHintString(GLFW_X11_CLASS_NAME, "Maquette");
        handle = Stream.concat(GlVersion.USABLE.stream(), GlVersion.TOO_OLD.stream())
                .mapToLong(this::create)
                .filter(created -> created != NULL)
                .findFirst()
                .orElse(NULL);
        if (handle == NULL) {
            String reason = lastError();
            glfwTerminate();
            throw GpuException.missing(reason);
        }
        glfwSetWindowSizeLimits(handle, LEAST_WIDTH, LEAST_HEIGHT, GLFW_DONT_CARE, GLFW_DONT_CARE);
        glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        glfwSwapInterval(1);
        setAlive(true);
    }

    /** Ends the main thread's wait for events. Any thread may call it, with or without a window. */
    public static synchronized void wake() {
        if (alive) {
            glfwPostEmptyEvent();
        }
    }

    long handle() {
        return handle;
    }

    /** How much larger than usual widgets must be, in pixels, to suit the screen. */
    float scale() {
        float[] content = {1};
        glfwGetWindowContentScale(handle, content, null);
        return content[0];
    }

    /** Pixels to a unit of the window's own, in which the pointer moves. */
    float density() {
        int[] width = {1};
        int[] pixels = {1};
        glfwGetWindowSize(handle, width, null);
        glfwGetFramebufferSize(handle, pixels, null);
        return width[0] == 0 ? 1 : (float) pixels[0] / width[0];
    }

    public void setTitle(String title) {
        if (!title.equals(this.title)) {
            this.title = title;
            glfwSetWindowTitle(handle, title);
        }
    }

    /** Whether the user has asked to quit since the last call. */
    public boolean takeQuit() {
        boolean asked = glfwWindowShouldClose(handle);
        glfwSetWindowShouldClose(handle, false);
        return asked;
    }

    public boolean isMinimised() {
        return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE;
    }

    /** Runs the callbacks of new events, after waiting up to some seconds if there are none. */
    public void awaitEvents(double seconds) {
        if (seconds > 0) {
            glfwWaitEventsTimeout(seconds);
        } else {
            glfwPollEvents();
        }
    }

    boolean isMesaSoftware() {
        boolean unix = glfwGetPlatform() == GLFW_PLATFORM_X11 || glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
        return unix && String.valueOf(glGetString(GL_RENDERER)).startsWith("llvmpipe");
    }

    /** A context for another thread, which shares this one's textures and goes with the window. */
    Context sharedContext() {
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        long hidden = glfwCreateWindow(1, 1, "", NULL, handle);
        if (hidden == NULL) {
            throw GpuException.missing(lastError());
        }
        return new Context() {
            @Override
            public void makeCurrent() {
                glfwMakeContextCurrent(hidden);
            }

            @Override
            public void release() {
                glfwMakeContextCurrent(NULL);
            }
        };
    }

    /** Shows what has been painted. */
    void swap() {
        glfwSwapBuffers(handle);
    }

    @Override
    public void close() {
        setAlive(false);
        Callbacks.glfwFreeCallbacks(handle);
        glfwTerminate();
    }

    /** Keeps the size for the next run. */
    public void remember() {
        int[] width = {0};
        int[] height = {0};
        glfwGetFramebufferSize(handle, width, height);
        preferences.set(WIDTH_KEY, Math.round(width[0] / scale()));
        preferences.set(HEIGHT_KEY, Math.round(height[0] / scale()));
    }

    private long create(GlVersion version) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, version.major());
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, version.minor());
        glfwWindowHint(GLFW_OPENGL_PROFILE, version.core() ? GLFW_OPENGL_CORE_PROFILE : GLFW_OPENGL_ANY_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, version.core() ? GLFW_TRUE : GLFW_FALSE);
        long monitor = glfwGetPrimaryMonitor();
        GLFWVidMode screen = monitor == NULL ? null : glfwGetVideoMode(monitor);
        int width = Math.max((int) preferences.number(WIDTH_KEY, WIDTH), LEAST_WIDTH);
        int height = Math.max((int) preferences.number(HEIGHT_KEY, HEIGHT), LEAST_HEIGHT);
        return screen == null
                ? glfwCreateWindow(width, height, title, NULL, NULL)
                : glfwCreateWindow(
                        Math.min(width, screen.width()), Math.min(height, screen.height()), title, NULL, NULL);
    }

    private static synchronized void setAlive(boolean now) {
        alive = now;
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.mallocPointer(1);
            glfwGetError(description);
            return String.valueOf(MemoryUtil.memUTF8Safe(description.get(0)));
        }
    }
}
