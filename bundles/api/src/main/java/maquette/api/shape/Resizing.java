package maquette.api.shape;

import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/**
 * Fits an animatable shape to a reshaped body, so that a blink still closes an eye that was made larger. The whole shape
 * goes through one linear map, the one that best explains what became of the points that it moves most, and so gains no
 * wrinkle from finer changes under it.
 */
final class Resizing {
    /** Across a direction in which the points spread less than this share of their variance, overall growth decides. */
    private static final float FLATNESS = 0.003f;

    private Resizing() {}

    /** The shape on the new positions. One that reaches any point which stayed put is left as it is. */
    static Offsets of(Offsets shape, float[] before, float[] after) {
        var place = new Vector3f();
        var move = new Vector3f();
        var centre = new Vector3f();
        var meanMove = new Vector3f();
        float[] weights = new float[shape.size()];
        float total = 0;
        for (int i = 0; i < weights.length; i++) {
            Vectors.get(before, shape.indices()[i], place);
            if (Vectors.get(after, shape.indices()[i], move).sub(place).lengthSquared() == 0) {
                return shape;
            }
            weights[i] = Vectors.get(shape.values(), i, new Vector3f()).lengthSquared();
            centre.fma(weights[i], place);
            meanMove.fma(weights[i], move);
            total += weights[i];
        }
        centre.div(total);
        meanMove.div(total);
        var spread = new Matrix3f().zero();
        var strain = new Matrix3f().zero();
        var term = new Matrix3f();
        for (int i = 0; i < weights.length; i++) {
            Vectors.get(before, shape.indices()[i], place);
            Vectors.get(after, shape.indices()[i], move)
                    .sub(place)
                    .sub(meanMove)
                    .mul(weights[i] / total);
            strain.add(term.set(move, move, move).scale(place.sub(centre)));
            place.mul(weights[i] / total, move);
            spread.add(term.set(move, move, move).scale(place));
        }
        float variance = trace(spread);
        if (!(variance > 1e-12f * centre.lengthSquared())) {
            return shape;
        }
        float growth = trace(strain) / variance;
        strain.scale(1 / variance).add(term.scaling(FLATNESS * growth));
        Matrix3f gradient = strain.mul(
                spread.scale(1 / variance).add(term.scaling(FLATNESS)).invert());
        float[] values = shape.values().clone();
        for (int i = 0; i < weights.length; i++) {
            Vectors.add(values, i, Vectors.get(values, i, move).mul(gradient));
        }
        return new Offsets(shape.indices(), values);
    }

    private static float trace(Matrix3f matrix) {
        return matrix.m00 + matrix.m11 + matrix.m22;
    }
}
