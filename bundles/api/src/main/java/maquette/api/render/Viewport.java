package maquette.api.render;

import maquette.api.deform.Surface;
import maquette.api.gpu.Handle;
import maquette.mesh.Pose;
import org.osgi.annotation.versioning.ProviderType;

/** One figure in the studio, whatever its back end and its steps of mush. One thread uses it at a time. */
@ProviderType
public interface Viewport extends AutoCloseable {

    /** How much work a frame deserves. */
    enum Quality {
        /** Only the key light casts a shadow: for motion on a software renderer. */
        DRAFT,
        FINE
    }

    /** Lays the floor under the surface, and gives the camera that frames it. This reads the surface back. */
    Camera frame(Pose pose, Surface surface, View view, Size size);

    /** Draws into a texture of sRGB values with its origin at the bottom left, which is good until the next call. */
    Handle draw(Pose pose, Surface surface, Camera camera, Size size, Quality quality);

    /** Frees what the viewport holds, without waiting. */
    @Override
    void close();
}
