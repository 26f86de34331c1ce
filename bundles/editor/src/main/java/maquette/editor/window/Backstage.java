package maquette.editor.window;

import java.util.Optional;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.GpuException;

/**
 * Where the GPU service works while a window is open: on a graphics card, in a context that shares the window's textures.
 * Mesa's software has one queue for all such contexts, in which the window's frames would wait behind the viewport's, so
 * there the service keeps a driver of its own if it can.
 */
public record Backstage(Optional<Gpu.Adoption> adoption) implements AutoCloseable {
    public static Backstage of(Window window, Gpu gpu) {
        boolean apart = window.isMesaSoftware() && worksAlone(gpu);
        return new Backstage(apart ? Optional.empty() : Optional.of(gpu.adopt(window.sharedContext())));
    }

    /** Whether the window sees the service's textures. */
    public boolean isShared() {
        return adoption.isPresent();
    }

    @Override
    public void close() {
        adoption.ifPresent(Gpu.Adoption::close);
    }

    private static boolean worksAlone(Gpu gpu) {
        try {
            gpu.device();
            return true;
        } catch (GpuException _) {
            return false;
        }
    }
}
