package maquette.shape;

import maquette.mesh.Curve;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How a joint's translations carry over to a reshaped body. Rotations need no change.
 *
 * @param bound where the joint stood in its parent's space, in the old bind pose
 * @param shift how far that place has moved
 * @param stride how much longer any motion away from it has become
 */
record Refit(Vector3fc bound, Vector3fc shift, float stride) {

    Vector3f translation(Vector3fc old) {
        return old.sub(bound, new Vector3f()).mul(stride - 1).add(shift).add(old);
    }

    Curve curve(Curve old) {
        if (stride == 1 && shift.lengthSquared() == 0) {
            return old;
        }
        float[] values = new float[old.values().length];
        var value = new Vector3f();
        for (int i = 0; i < values.length / 3; i++) {
            boolean tangent = old.interpolation() == Curve.Interpolation.CUBIC && i % 3 != 1;
            Vectors.get(old.values(), i, value);
            Vectors.set(values, i, tangent ? value.mul(stride) : translation(value));
        }
        return new Curve(old.interpolation(), old.width(), old.times(), values);
    }
}
