package maquette.mask;

import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Sample;
import maquette.mesh.Symmetry;
import org.osgi.service.component.annotations.Component;

/** Another mask across the figure's mid-plane. Left is the figure's own, towards +X. */
@Component
public final class Mirror implements MaskType {
    private static final String BOTH = "both";
    private static final String FLIP = "flip";
    private static final String FROM_LEFT = "from-left";

    private static final Parameter MASK = Parameter.required("mask", "Mask", Kind.MASK);
    private static final Parameter MODE = Parameter.choice("mode", "Mode", BOTH, FLIP, FROM_LEFT, "from-right");

    @Override
    public Description description() {
        return Description.of("mirror", "Mirror", MASK, MODE);
    }

    @Override
    public Field field(Arguments arguments) {
        Field field = arguments.fields(MASK).getFirst();
        Symmetry symmetry = arguments.symmetry();
        // Mirrors within mirrors ask about the same two places again, which would double the work at each level.
        Field inner = sample -> sample.recall(field);
        Field flipped = sample -> {
            Sample image = sample.image(symmetry);
            return image == null ? 0 : inner.at(image);
        };
        return switch (arguments.text(MODE)) {
            case BOTH -> sample -> Math.max(inner.at(sample), flipped.at(sample));
            case FLIP -> flipped;
            case FROM_LEFT -> sample -> (sample.position().x() >= symmetry.middle() ? inner : flipped).at(sample);
            default -> sample -> (sample.position().x() <= symmetry.middle() ? inner : flipped).at(sample);
        };
    }
}
