package maquette.deform.gpu;

import static org.lwjgl.opengl.GL43C.*;

import maquette.api.deform.Layout;
import maquette.api.deform.Surface;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;

/** An instance's output buffers. */
record GpuSurface(Gpu gpu, Layout layout, Handle positions, Handle normals) implements Surface.Device {

    @Override
    public void finish() {
        gpu.run(() -> glFinish());
    }

    @Override
    public Host read() {
        return gpu.call(() -> {
            glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
            return new Host(
                    layout, read(positions, layout.pointSlots().length), read(normals, layout.wedgeSlots().length));
        });
    }

    /** Goes through a copy: a driver may move a buffer that is read into main memory, and slow every later frame. */
    private float[] read(Handle buffer, int slots) {
        float[] values = new float[4 * slots];
        try (Handle copy = gpu.create(Handle.Kind.BUFFER)) {
            long bytes = Buffers.VEC4_BYTES * slots;
            glBindBuffer(GL_COPY_READ_BUFFER, buffer.name());
            glBindBuffer(GL_COPY_WRITE_BUFFER, copy.name());
            glBufferData(GL_COPY_WRITE_BUFFER, bytes, GL_STREAM_READ);
            glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, bytes);
            glGetBufferSubData(GL_COPY_WRITE_BUFFER, 0, values);
        }
        return values;
    }
}
