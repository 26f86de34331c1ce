package maquette.api.gpu;

import org.jspecify.annotations.Nullable;

/** This machine's OpenGL is missing or cannot do a job. The message is for the user. */
public final class GpuException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public GpuException(String message) {
        super(message);
    }

    public GpuException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** There is no OpenGL 4.3, for the given reason. */
    public static GpuException missing(String reason, @Nullable Throwable cause) {
        return new GpuException(
                "OpenGL 4.3 is not available: " + reason + ". Install your graphics driver, or Mesa"
                        + " (on Debian: libegl1 libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri).",
                cause);
    }
}
