package maquette.render;

import java.util.function.Consumer;
import maquette.api.deform.Binding;
import maquette.api.deform.Surface;
import maquette.api.gpu.Gpu;
import maquette.api.render.Camera;
import maquette.api.render.Renderer;
import maquette.api.render.Size;
import maquette.api.render.View;
import maquette.api.render.Viewport;
import maquette.mesh.Pose;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The renderer. It keeps only compiled programs, which all its viewports share. */
@Component
public final class StudioRenderer implements Renderer {
    private final Gpu gpu;
    private final Programs programs;

    @Activate
    public StudioRenderer(@Reference Gpu gpu) {
        this.gpu = gpu;
        programs = new Programs(gpu);
    }

    @Override
    public byte[] png(
            Binding binding, Pose pose, Surface surface, View view, float turn, Size size, Consumer<String> warnings) {
        try (var viewport = new StudioViewport(gpu, programs, binding, warnings);
                var picture = new Picture(size)) {
            Camera camera = viewport.frame(pose, surface, view, size).orbit(turn, 0);
            viewport.expose(pose, surface, camera, picture);
            return picture.png();
        }
    }

    @Override
    public Viewport viewport(Binding binding, Consumer<String> warnings) {
        return new StudioViewport(gpu, programs, binding, warnings);
    }
}
