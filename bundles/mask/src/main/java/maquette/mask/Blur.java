package maquette.mask;

import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.mesh.Faces;
import org.osgi.service.component.annotations.Component;

/** Another mask, averaged over a radius. It spreads along the surface, and not across the gap between two fingers. */
@Component
public final class Blur implements MaskType {
    private static final Parameter MASK = Parameter.required("mask", "Mask", Kind.MASK);
    private static final Parameter RADIUS = Parameter.ranged("radius", "Radius", Kind.LENGTH, 0, 100, 0.05f);

    /** Bounds time and memory: on a human it allows a true blur down to a radius of about a centimetre. */
    private static final int MOST_PATCHES = 100_000;

    private static final float PATCHES_PER_RADIUS = 3;

    @Override
    public Description description() {
        return Description.of("blur", "Blur", MASK, RADIUS);
    }

    @Override
    public Field field(Arguments arguments) {
        Field inner = arguments.fields(MASK).getFirst();
        float radius = arguments.number(RADIUS);
        Faces faces = arguments.faces();
        if (radius == 0 || faces.count() == 0) {
            return inner;
        }
        float finest = Refinement.spacing(faces, MOST_PATCHES);
        float reach = Math.max(radius, PATCHES_PER_RADIUS * finest);
        var patches = new Patches(new Refinement(faces, reach / PATCHES_PER_RADIUS), inner, reach);
        // Some of the finest blur spreads a mask by the same variance as all of a finer one would.
        float share = radius * radius / (reach * reach);
        return sample -> {
            if (sample.place().triangle() == Faces.NONE) {
                return inner.at(sample);
            }
            float blurred = patches.mean(sample);
            return share == 1 ? blurred : blurred + (1 - share) * (inner.at(sample) - blurred);
        };
    }
}
