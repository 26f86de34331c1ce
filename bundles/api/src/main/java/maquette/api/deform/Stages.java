package maquette.api.deform;

import org.osgi.annotation.versioning.ProviderType;

/** The reference back end's shapes, mush, anchors and normals, for a back end that brings only a way to skin. */
@ProviderType
public interface Stages {
    /** An instance of {@link DeformBackend.Speed#SCALAR} speed, which calls the kernel on the frame's own thread. */
    Deformer open(Binding binding, Skinning skinning);
}
