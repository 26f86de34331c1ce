package maquette.mask;

import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import org.joml.Vector3fc;
import org.osgi.service.component.annotations.Component;

/** A ball round a point: 1 in its core, falling to 0 at its radius. */
@Component
public final class Radial implements MaskType {
    private static final Parameter CENTRE = Parameter.required("centre", "Centre", Kind.POINT);
    private static final Parameter RADIUS = Parameter.ranged("radius", "Radius", Kind.LENGTH, 0.0001f, 100, 0.2f);
    private static final Parameter FALLOFF = Parameter.share("falloff", "Falloff", 0.5f);

    @Override
    public Description description() {
        return Description.of("radial", "Radial gradient", CENTRE, RADIUS, FALLOFF);
    }

    @Override
    public boolean isLocal(Mask mask) {
        return true;
    }

    @Override
    public Field field(Arguments arguments) {
        Vector3fc centre = arguments.position(CENTRE);
        float radius = arguments.number(RADIUS);
        float core = 1 - arguments.number(FALLOFF);
        return new Shortcut(
                arguments.faces(),
                sample -> Ramp.disc(radius, core, sample.position().distance(centre)),
                position -> position.distance(centre),
                core * radius,
                radius,
                1);
    }
}
