package maquette.render;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;

/** OpenGL objects that are freed together. */
final class Handles implements AutoCloseable {
    private final Gpu gpu;
    private final Queue<Handle> all = new ConcurrentLinkedQueue<>();

    Handles(Gpu gpu) {
        this.gpu = gpu;
    }

    Gpu gpu() {
        return gpu;
    }

    Handle create(Handle.Kind kind) {
        return keep(gpu.create(kind));
    }

    Handle buffer(float[] values) {
        return keep(gpu.buffer(values));
    }

    Handle buffer(int[] values) {
        return keep(gpu.buffer(values));
    }

    Handle buffer(long bytes) {
        return keep(gpu.buffer(bytes));
    }

    private Handle keep(Handle handle) {
        all.add(handle);
        return handle;
    }

    @Override
    public void close() {
        all.forEach(Handle::close);
        all.clear();
    }
}
