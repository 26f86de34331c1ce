package maquette.api.render;

import java.util.function.Consumer;
import maquette.api.deform.Binding;
import maquette.api.deform.Surface;
import maquette.mesh.Pose;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Draws figures under studio lights. Any thread may call it. Where OpenGL 4.3 is missing it throws a
 * {@link maquette.api.Failure}; an image that cannot be used is left out of its material, with a warning.
 */
@ProviderType
public interface Renderer {

    /**
     * A picture, as the bytes of a PNG file. It needs no window.
     *
     * @param surface what a deformer of the binding made of the pose
     * @param turn radians by which the camera goes on round to the figure's left
     */
    byte[] png(
            Binding binding, Pose pose, Surface surface, View view, float turn, Size size, Consumer<String> warnings);

    default byte[] png(Binding binding, Pose pose, Surface surface, View view, Size size, Consumer<String> warnings) {
        return png(binding, pose, surface, view, 0, size, warnings);
    }

    /** Makes a figure ready to be drawn again and again. Its images are decoded on the calling thread. */
    Viewport viewport(Binding binding, Consumer<String> warnings);
}
