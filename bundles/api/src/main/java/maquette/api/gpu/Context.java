package maquette.api.gpu;

import org.osgi.annotation.versioning.ConsumerType;

/** An OpenGL context as its window system knows it. Both methods are called once, on the GPU thread. */
@ConsumerType
public interface Context {
    void makeCurrent();

    void release();
}
