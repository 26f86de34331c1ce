package maquette.mask;

import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Sample;
import maquette.mesh.Faces;
import maquette.mesh.Place;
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
        Field inner = arguments.fields(MASK).getFirst();
        Symmetry symmetry = arguments.symmetry();
        Faces faces = arguments.faces();
        Field flipped = sample -> {
            int point = sample.point();
            if (point != Faces.NONE && symmetry.twin(point) != Faces.NONE) {
                return inner.at(new Sample(faces).moveTo(symmetry.twin(point)));
            }
            Place image = point == Faces.NONE ? symmetry.image(sample.place()) : symmetry.image(point);
            return image.triangle() == Faces.NONE ? 0 : inner.at(new Sample(faces).moveTo(image));
        };
        return switch (arguments.text(MODE)) {
            case BOTH -> sample -> Math.max(inner.at(sample), flipped.at(sample));
            case FLIP -> flipped;
            case FROM_LEFT -> sample -> (sample.position().x() >= symmetry.middle() ? inner : flipped).at(sample);
            default -> sample -> (sample.position().x() <= symmetry.middle() ? inner : flipped).at(sample);
        };
    }
}
