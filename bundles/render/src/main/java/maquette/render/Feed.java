package maquette.render;

import static org.lwjgl.opengl.GL41C.*;

import java.util.stream.IntStream;
import maquette.api.gpu.Handle;
import org.lwjgl.opengl.GL43C;

/** A buffer as a vertex stage reads it: a texture of floats. For the GPU thread. */
final class Feed {
    private final Unit unit;
    private final Handle texture;
    private final Handle own;

    Feed(Handles handles, Unit unit) {
        this.unit = unit;
        texture = handles.create(Handle.Kind.TEXTURE);
        own = handles.buffer(0);
    }

    /** Binds some slots of somebody else's buffer, of four floats each, that follow an offset in bytes. */
    void bind(Handle buffer, long offset, int[] slots) {
        bind(buffer, GL_RGBA32F);
        // Only a batch has offsets, and only OpenGL 4.3 has batches.
        if (offset > 0) {
            long count = IntStream.of(slots).max().orElse(0) + 1L;
            GL43C.glTexBufferRange(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer.name(), offset, 4 * Float.BYTES * count);
        }
    }

    /** Binds what was last uploaded. */
    void bind(int format) {
        bind(own, format);
    }

    Feed upload(float[] values) {
        if (values.length > 0) {
            glBindBuffer(GL_COPY_WRITE_BUFFER, own.name());
            glBufferData(GL_COPY_WRITE_BUFFER, values, GL_STREAM_DRAW);
        }
        return this;
    }

    private void bind(Handle buffer, int format) {
        unit.bind(texture);
        glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.name());
    }
}
