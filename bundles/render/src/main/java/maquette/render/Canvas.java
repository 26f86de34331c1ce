package maquette.render;

import static org.lwjgl.opengl.GL43C.*;

import maquette.api.gpu.Handle;
import maquette.api.render.Size;

/** A target with depth and anti-aliasing, whose result is a texture. For the GPU thread. */
final class Canvas {
    private final Handle drawn;
    private final Handle colour;
    private final Handle depth;
    private final Sheet resolved;
    private Size size = new Size(1, 1);
    private int samples = -1;

    Canvas(Handles handles) {
        drawn = handles.create(Handle.Kind.FRAMEBUFFER);
        colour = handles.create(Handle.Kind.RENDERBUFFER);
        depth = handles.create(Handle.Kind.RENDERBUFFER);
        resolved = new Sheet(handles);
    }

    /** Makes this the target, with nothing in its depth. */
    void begin(Size size, int samples) {
        if (!size.equals(this.size) || samples != this.samples) {
            this.size = size;
            this.samples = samples;
            allocate();
        }
        glBindFramebuffer(GL_FRAMEBUFFER, drawn.name());
        glViewport(0, 0, size.width(), size.height());
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    Handle finish() {
        int width = size.width();
        int height = size.height();
        resolved.bindTarget();
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        return resolved.texture();
    }

    private void allocate() {
        glBindFramebuffer(GL_FRAMEBUFFER, drawn.name());
        attach(colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        resolved.allocate(GL_RGBA8, size);
    }

    private void attach(Handle renderbuffer, int format, int attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width(), size.height());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer.name());
    }
}
