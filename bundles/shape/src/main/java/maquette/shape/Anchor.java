package maquette.shape;

import maquette.mesh.Vectors;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Ties a place to the surface points round it, by moving least squares: the place goes where the affine map that best
 * explains their motion takes it. Where they lie too flat to say what happens across them, the surface's overall growth
 * stands in, so that a uniform scale is always followed exactly.
 *
 * @param weights what each point's offset adds to the place's; they sum to 1
 * @param growth for each point, the vector whose dot product with its offset adds to the relative growth
 * @param unexplained the part of the way from the points to the place that only growth moves
 */
record Anchor(int[] points, float[] weights, float[] growth, Vector3fc unexplained) {

    /** A direction in which the points spread less than this share of their whole variance counts as flat. */
    private static final float FLATNESS = 0.01f;

    static Anchor of(Vector3fc place, int[] points, float[] positions) {
        float[] nearness = nearness(place, points, positions);
        var arm = new Vector3f();
        var centre = new Vector3f();
        for (int i = 0; i < points.length; i++) {
            centre.fma(nearness[i], Vectors.get(positions, points[i], arm).sub(place));
        }
        float[] arms = new float[3 * points.length];
        var spread = new Matrix3f().zero();
        for (int i = 0; i < points.length; i++) {
            Vectors.set(
                    arms, i, Vectors.get(positions, points[i], arm).sub(place).sub(centre));
            spread.add(new Matrix3f(arm, arm, arm).scale(arm.mul(nearness[i], new Vector3f())));
        }
        float variance = spread.m00 + spread.m11 + spread.m22;
        if (variance < 1e-4f * centre.lengthSquared() + Float.MIN_NORMAL) {
            return new Anchor(points, nearness, new float[arms.length], new Vector3f());
        }
        Vector3f slope = spread.scale(1 / variance)
                .add(new Matrix3f().scale(FLATNESS))
                .invert()
                .transform(centre.negate(new Vector3f()))
                .div(variance);
        float[] weights = new float[points.length];
        float[] growth = new float[arms.length];
        Vector3f unexplained = centre.negate();
        for (int i = 0; i < points.length; i++) {
            weights[i] = nearness[i] * (1 + Vectors.get(arms, i, arm).dot(slope));
            unexplained.fma(-weights[i], arm);
            Vectors.set(growth, i, arm.mul(nearness[i] / variance));
        }
        return new Anchor(points, weights, growth, unexplained);
    }

    /** How far the place moves when the points go from one set of positions to another. */
    Vector3f offset(float[] from, float[] to) {
        var offset = new Vector3f();
        var moved = new Vector3f();
        var other = new Vector3f();
        float grown = 0;
        for (int i = 0; i < points.length; i++) {
            Vectors.get(to, points[i], moved).sub(Vectors.get(from, points[i], other));
            offset.fma(weights[i], moved);
            grown += moved.dot(Vectors.get(growth, i, other));
        }
        return offset.fma(grown, unexplained);
    }

    /** Inverse distances, as in mean value coordinates, made to sum to 1. */
    private static float[] nearness(Vector3fc place, int[] points, float[] positions) {
        float[] nearness = new float[points.length];
        var position = new Vector3f();
        float farthest = Float.MIN_NORMAL;
        for (int i = 0; i < points.length; i++) {
            nearness[i] = Vectors.get(positions, points[i], position).distance(place);
            farthest = Math.max(farthest, nearness[i]);
        }
        float sum = 0;
        for (int i = 0; i < points.length; i++) {
            nearness[i] = 1 / (nearness[i] / farthest + 0.1f);
            sum += nearness[i];
        }
        for (int i = 0; i < points.length; i++) {
            nearness[i] /= sum;
        }
        return nearness;
    }
}
