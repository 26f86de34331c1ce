package maquette.deform.gpu;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;

/** Buffers that fit the device and are freed together. */
final class Buffers implements AutoCloseable {
    static final long VEC4_BYTES = 4 * Float.BYTES;

    private final Gpu gpu;
    private final Capacity capacity;
    private final List<Handle> handles = new ArrayList<>();

    private Buffers(Gpu gpu, Capacity capacity) {
        this.gpu = gpu;
        this.capacity = capacity;
    }

    /** Makes the owner of a new set of buffers. If that fails half way, none is left behind. */
    static <T> T fill(Gpu gpu, Capacity capacity, Function<Buffers, T> owner) {
        var buffers = new Buffers(gpu, capacity);
        try {
            return owner.apply(buffers);
        } catch (RuntimeException | Error e) {
            buffers.close();
            throw e;
        }
    }

    Capacity capacity() {
        return capacity;
    }

    /** @param contents what to call them if they do not fit */
    Handle blank(long bytes, String contents) {
        capacity.requireBytes(bytes, contents);
        return keep(gpu.buffer(bytes));
    }

    Handle holding(int[] words, String contents) {
        capacity.requireBytes((long) Integer.BYTES * words.length, contents);
        return keep(gpu.buffer(words));
    }

    @Override
    public void close() {
        handles.forEach(Handle::close);
    }

    private Handle keep(Handle buffer) {
        handles.add(buffer);
        return buffer;
    }
}
