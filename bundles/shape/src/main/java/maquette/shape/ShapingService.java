package maquette.shape;

import maquette.api.shape.Shaper;
import maquette.api.shape.Shaping;
import maquette.mesh.Figure;
import org.osgi.service.component.annotations.Component;

/** Hands out shapers, and holds nothing itself. */
@Component
public final class ShapingService implements Shaping {

    @Override
    public Shaper shaper(Figure base) {
        return new CachingShaper(base);
    }
}
