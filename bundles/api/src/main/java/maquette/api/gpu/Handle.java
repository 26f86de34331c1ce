package maquette.api.gpu;

import org.osgi.annotation.versioning.ProviderType;

/** An OpenGL object. Keep the handle, never its name: OpenGL gives a freed name to the next object. */
@ProviderType
public interface Handle extends AutoCloseable {
    /** The kinds of object. */
    enum Kind {
        BUFFER,
        TEXTURE,
        SAMPLER,
        RENDERBUFFER,
        FRAMEBUFFER,
        VERTEX_ARRAY,
        QUERY,
        PROGRAM
    }

    /**
     * The name to give OpenGL.
     *
     * @throws IllegalStateException if the object was freed, or this is not the GPU thread
     */
    int name();

    /** Frees the object after the work that is queued already. Never waits; closing twice is harmless. */
    @Override
    void close();
}
