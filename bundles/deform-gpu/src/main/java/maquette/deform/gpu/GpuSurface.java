package maquette.deform.gpu;

import static org.lwjgl.opengl.GL43C.*;

import maquette.api.deform.Layout;
import maquette.api.deform.Surface;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;

/** A member's place in the output buffers. */
record GpuSurface(Gpu gpu, Layout layout, Handle positions, long positionsOffset, Handle normals, long normalsOffset)
        implements Surface.Device {

    static GpuSurface of(Gpu gpu, Slab slab, int member) {
        Strides strides = slab.resident().strides();
        return new GpuSurface(
                gpu,
                slab.resident().layout(),
                slab.surfaces(),
                member * strides.surfaceBytes(),
                slab.normals(),
                member * strides.normalBytes());
    }

    @Override
    public void finish() {
        gpu.run(() -> glFinish());
    }

    @Override
    public Host read() {
        return gpu.call(() -> new Host(
                layout,
                read(positions, positionsOffset, new int[] {0}, 4 * layout.pointSlots().length),
                read(normals, normalsOffset, new int[] {0}, 4 * layout.wedgeSlots().length)));
    }

    @Override
    public float[] probe(int[] points) {
        return points.length == 0
                ? new float[0]
                : gpu.call(() -> read(positions, positionsOffset, layout.slotsOf(points), 3));
    }

    /**
     * Reads a run of floats from each of some slots. It goes through a copy: a driver may move a buffer that is read
     * into main memory, and slow every later frame.
     */
    private float[] read(Handle buffer, long offset, int[] slots, int floats) {
        float[] values = new float[floats * slots.length];
        try (Handle copy = gpu.create(Handle.Kind.BUFFER)) {
            long bytes = (long) Float.BYTES * floats;
            glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
            glBindBuffer(GL_COPY_READ_BUFFER, buffer.name());
            glBindBuffer(GL_COPY_WRITE_BUFFER, copy.name());
            glBufferData(GL_COPY_WRITE_BUFFER, bytes * slots.length, GL_STREAM_READ);
            for (int i = 0; i < slots.length; i++) {
                glCopyBufferSubData(
                        GL_COPY_READ_BUFFER,
                        GL_COPY_WRITE_BUFFER,
                        offset + Buffers.VEC4_BYTES * slots[i],
                        bytes * i,
                        bytes);
            }
            glGetBufferSubData(GL_COPY_WRITE_BUFFER, 0, values);
        }
        return values;
    }
}
