package maquette.render;

import static org.lwjgl.opengl.GL43C.*;

import maquette.api.gpu.Handle;
import maquette.api.render.Size;
import maquette.api.render.Viewport.Quality;

/**
 * A target with depth, whose result is a texture with smooth edges. A fine picture is multisampled. That would add half
 * to a software renderer's frame, so a draft is filtered afterwards instead. For the GPU thread.
 */
final class Canvas {
    private static final int SAMPLES = 4;

    private final Programs programs;
    private final Quality quality;
    private final Handle samples;
    private final Handle depth;
    private final Sheet drawn;
    private final Sheet finished;
    private Size size = new Size(1, 1);
    private boolean allocated;

    Canvas(Handles handles, Programs programs, Quality quality) {
        this.programs = programs;
        this.quality = quality;
        samples = handles.create(Handle.Kind.RENDERBUFFER);
        depth = handles.create(Handle.Kind.RENDERBUFFER);
        drawn = new Sheet(handles);
        finished = new Sheet(handles);
    }

    /** Makes this the target, with nothing in its depth. */
    void begin(Size size) {
        if (!allocated || !size.equals(this.size)) {
            this.size = size;
            allocate();
        }
        drawn.bindTarget();
        glViewport(0, 0, size.width(), size.height());
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    Handle finish() {
        finished.bindTarget();
        if (quality == Quality.FINE) {
            int width = size.width();
            int height = size.height();
            glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn.framebuffer().name());
            glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        } else {
            drawn.bindTexture();
            programs.use(Programs.SOFTEN);
            programs.coverTarget();
        }
        return finished.texture();
    }

    private void allocate() {
        allocated = true;
        finished.allocate(GL_RGBA8, size);
        drawn.bindTarget();
        if (quality == Quality.FINE) {
            attach(samples, SAMPLES, GL_RGBA8, GL_COLOR_ATTACHMENT0);
            attach(depth, SAMPLES, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        } else {
            drawn.allocate(GL_RGBA8, size);
            attach(depth, 0, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        }
    }

    private void attach(Handle renderbuffer, int sampleCount, int format, int attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, sampleCount, format, size.width(), size.height());
        glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer.name());
    }
}
