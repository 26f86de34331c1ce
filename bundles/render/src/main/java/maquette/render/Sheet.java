package maquette.render;

import static org.lwjgl.opengl.GL43C.*;

import java.nio.ByteBuffer;
import maquette.api.gpu.Handle;
import maquette.api.render.Size;

/** A texture that can be drawn into. For the GPU thread. */
record Sheet(Handle framebuffer, Handle texture) {

    Sheet(Handles handles) {
        this(handles.create(Handle.Kind.FRAMEBUFFER), handles.create(Handle.Kind.TEXTURE));
    }

    void allocate(int format, Size size) {
        bindTexture();
        glTexImage2D(
                GL_TEXTURE_2D, 0, format, size.width(), size.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, (ByteBuffer) null);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        bindTarget();
        glFramebufferTexture(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.name(), 0);
    }

    void bindTarget() {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.name());
    }

    /** On the first unit, with its own filters. */
    void bindTexture() {
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, texture.name());
        glBindSampler(0, 0);
    }
}
