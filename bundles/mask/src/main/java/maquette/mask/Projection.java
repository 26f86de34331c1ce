package maquette.mask;

import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Pixels;
import maquette.api.mask.Value;
import maquette.mesh.Vectors;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.osgi.service.component.annotations.Component;

/** A picture cast along parallel rays on to the surface that faces them, like a decal. */
@Component
public final class Projection implements MaskType {
    private static final Parameter PICTURE = Parameter.required("picture", "Picture", Kind.PICTURE);
    private static final Parameter CENTRE = Parameter.required("centre", "Centre", Kind.POINT);
    private static final Parameter FROM = Parameter.direction("from", "Seen from", 0, 0, 1);
    private static final Parameter WIDTH = Parameter.ranged("width", "Width", Kind.LENGTH, 0.0001f, 100, 0.2f);
    private static final Parameter DEPTH = Parameter.ranged("depth", "Depth", Kind.LENGTH, 0.0001f, 100, 0.15f);
    private static final Parameter TURN = Parameter.ranged("turn", "Turn", Kind.NUMBER, -180, 180, 0);
    private static final Parameter THROUGH = Parameter.of("through", "Both sides", Kind.FLAG, new Value.Flag(false));

    /** The cosine below which a surface is so slanted that the picture, which would smear there, fades out. */
    private static final float GRAZING = 0.25f;

    @Override
    public Description description() {
        return Description.of("projection", "Projected image", PICTURE, CENTRE, FROM, WIDTH, DEPTH, TURN, THROUGH);
    }

    @Override
    public Field field(Arguments arguments) {
        Pixels picture = arguments.picture(PICTURE);
        Vector3fc from = arguments.direction(FROM);
        boolean through = arguments.flag(THROUGH);
        float width = arguments.number(WIDTH);
        Vector3f up = Vectors.across(new Vector3f(0, 1, 0), from);
        Matrix4f toPicture = new Matrix4f()
                .translation(arguments.position(CENTRE))
                .rotateTowards(from, up)
                .rotateZ((float) Math.toRadians(arguments.number(TURN)))
                .scale(width, -width * picture.height() / picture.width(), arguments.number(DEPTH))
                .translate(-0.5f, -0.5f, 0)
                .invertAffine();
        Field field = sample -> {
            Vector3f at = toPicture.transformPosition(sample.position(), new Vector3f());
            if (at.x < 0 || at.x > 1 || at.y < 0 || at.y > 1) {
                return 0;
            }
            float facing = through ? 1 : Ramp.up(0, GRAZING, sample.normal().dot(from));
            return picture.at(at.x, at.y) * facing * Ramp.disc(1, 0.75f, Math.abs(at.z));
        };
        Vector3fc centre = arguments.position(CENTRE);
        float reach = new Vector3f(width / 2, width / 2 * picture.height() / picture.width(), arguments.number(DEPTH))
                .length();
        return new Shortcut(
                arguments.faces(), field, position -> position.distance(centre), Float.NEGATIVE_INFINITY, reach, 1);
    }
}
