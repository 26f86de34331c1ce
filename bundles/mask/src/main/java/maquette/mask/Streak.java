package maquette.mask;

import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Value;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.osgi.service.component.annotations.Component;

/** One curved, tapering stroke, cast on to the surface from a direction: a blaze, a cheek stripe, war paint. */
@Component
public final class Streak implements MaskType {
    private static final Parameter START = Parameter.required("start", "Start", Kind.POINT);
    private static final Parameter MIDDLE = Parameter.required("middle", "Middle", Kind.POINT);
    private static final Parameter END = Parameter.required("end", "End", Kind.POINT);
    private static final Parameter WIDTH = Parameter.ranged("width", "Width", Kind.LENGTH, 0.0001f, 100, 0.02f);
    private static final Parameter TAPER = Parameter.share("taper", "Taper", 1);
    private static final Parameter SOFTNESS = Parameter.share("softness", "Softness", 0.3f);
    private static final Parameter FROM = Parameter.direction("from", "Seen from", 0, 0, 1);
    private static final Parameter DEPTH = Parameter.ranged("depth", "Depth", Kind.LENGTH, 0.0001f, 100, 0.06f);
    private static final Parameter PAIRED = Parameter.of("paired", "On both sides", Kind.FLAG, new Value.Flag(false));

    private static final int SEGMENTS = 8;

    /** @param places from start to end */
    private record Stroke(Vector3fc[] places, Vector3fc from, float radius, float taper, float core, float depth) {
        float at(Vector3fc position) {
            float weight = 0;
            for (int segment = 0; segment < SEGMENTS; segment++) {
                Vector3f run = places[segment + 1].sub(places[segment], new Vector3f());
                Vector3f away = position.sub(places[segment], new Vector3f());
                float rise = run.dot(from);
                float height = away.dot(from);
                run.fma(-rise, from);
                away.fma(-height, from);
                float share = Math.clamp(away.dot(run) / Math.max(run.lengthSquared(), Float.MIN_NORMAL), 0, 1);
                float out = 2 * (segment + share) / SEGMENTS - 1;
                weight = Math.max(
                        weight,
                        Ramp.disc(
                                        radius * (1 - taper * out * out),
                                        core,
                                        away.fma(-share, run).length())
                                * Ramp.disc(depth, 0.7f, Math.abs(height - share * rise)));
            }
            return weight;
        }

        /** The stroke lies within this distance of its middle. */
        float reach() {
            float farthest = 0;
            for (Vector3fc place : places) {
                farthest = Math.max(farthest, place.distance(places[SEGMENTS / 2]));
            }
            return farthest + radius;
        }

        /** Never more than the distance to the cylinder that holds the stroke. */
        float gap(Vector3fc position, float reach) {
            Vector3f away = position.sub(places[SEGMENTS / 2], new Vector3f());
            float height = away.dot(from);
            return Math.max(away.fma(-height, from).length(), Math.abs(height) - depth) - reach;
        }
    }

    @Override
    public Description description() {
        return Description.of("streak", "Streak", START, MIDDLE, END, WIDTH, TAPER, SOFTNESS, FROM, DEPTH, PAIRED);
    }

    @Override
    public boolean isLocal(Mask mask) {
        return true;
    }

    @Override
    public Field field(Arguments arguments) {
        var stroke = new Stroke(
                parabola(arguments.position(START), arguments.position(MIDDLE), arguments.position(END)),
                arguments.direction(FROM),
                arguments.number(WIDTH) / 2,
                arguments.number(TAPER),
                1 - arguments.number(SOFTNESS),
                arguments.number(DEPTH));
        boolean paired = arguments.flag(PAIRED);
        float reach = stroke.reach();
        float side = Math.copySign(1, arguments.position(MIDDLE).x());
        Field field = sample -> {
            Vector3fc at = folded(sample.position(), paired, side);
            return stroke.gap(at, reach) < 0 ? stroke.at(at) : 0;
        };
        return new Shortcut(
                arguments.faces(),
                field,
                position -> stroke.gap(folded(position, paired, side), reach),
                Float.NEGATIVE_INFINITY,
                0,
                1);
    }

    private static Vector3fc folded(Vector3fc at, boolean paired, float side) {
        return new Vector3f(paired ? side * Math.abs(at.x()) : at.x(), at.y(), at.z());
    }

    private static Vector3fc[] parabola(Vector3fc start, Vector3fc middle, Vector3fc end) {
        var places = new Vector3fc[SEGMENTS + 1];
        for (int place = 0; place <= SEGMENTS; place++) {
            float out = 2f * place / SEGMENTS - 1;
            places[place] = middle.mul(1 - out * out, new Vector3f())
                    .fma(out * (out - 1) / 2, start)
                    .fma(out * (out + 1) / 2, end);
        }
        return places;
    }
}
