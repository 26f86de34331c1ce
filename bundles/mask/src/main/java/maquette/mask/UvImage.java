package maquette.mask;

import maquette.api.Failure;
import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Pixels;
import maquette.mesh.Limits;
import org.joml.Vector2f;
import org.osgi.service.component.annotations.Component;

/** A picture laid on through a UV set, repeating beyond it. A mesh without that set is outside the mask. */
@Component
public final class UvImage implements MaskType {
    private static final Parameter PICTURE = Parameter.required("picture", "Picture", Kind.PICTURE);
    private static final Parameter UV_SET =
            Parameter.ranged("uv-set", "UV set", Kind.WHOLE, 0, Limits.ATTRIBUTE_SETS - 1, 0);

    @Override
    public Description description() {
        return Description.of("image", "Imported image", PICTURE, UV_SET);
    }

    @Override
    public Field field(Arguments arguments) {
        int set = (int) arguments.number(UV_SET);
        if (arguments.figure().meshes().stream()
                .allMatch(mesh -> mesh.vertices().uvs().size() <= set)) {
            throw new Failure("the image mask needs UV set " + set + ", which no mesh of the figure has");
        }
        Pixels picture = arguments.picture(PICTURE);
        return sample -> {
            Vector2f uv = sample.uv(set);
            return uv.isFinite() ? picture.at(repeat(uv.x), repeat(uv.y)) : 0;
        };
    }

    /** Layouts touch the picture's rim and stray a hair past it, which must not take them to the far side. */
    private static float repeat(float coordinate) {
        return Math.abs(coordinate - 0.5f) <= 0.501f ? coordinate : coordinate - (float) Math.floor(coordinate);
    }
}
