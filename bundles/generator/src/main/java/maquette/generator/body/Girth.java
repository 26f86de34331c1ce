package maquette.generator.body;

import java.util.function.DoubleUnaryOperator;
import maquette.generator.clay.Spindle;
import org.joml.Vector3fc;

/**
 * How far a limb's flesh reaches from its bones, in millimetres.
 *
 * @param along 0 at the limb's first joint, 1 at its second, and so on
 */
record Girth(double along, double inner, double outer, double back, double front) {

    /** Part of the way to a circle. */
    Girth towards(double radius, double share) {
        DoubleUnaryOperator mix = reach -> reach + (radius - reach) * share;
        return new Girth(
                along,
                mix.applyAsDouble(inner),
                mix.applyAsDouble(outer),
                mix.applyAsDouble(back),
                mix.applyAsDouble(front));
    }

    /** The section round a place on a limb that runs along y, with its outer side towards +x. */
    Spindle.Section around(Vector3fc bone, float scale) {
        double metres = scale / 1000;
        return new Spindle.Section(
                bone.y(),
                (float) (bone.x() - inner * metres),
                (float) (bone.x() + outer * metres),
                (float) (bone.z() - back * metres),
                (float) (bone.z() + front * metres));
    }
}
