package maquette.mesh;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A box along the axes. */
public record Bounds(Vector3fc min, Vector3fc max) {

    /** The smallest box round positions of three floats each. With none, it is the origin. */
    public static Bounds of(float[] positions) {
        var position = new Vector3f();
        var min = new Vector3f(positions.length == 0 ? 0 : Float.POSITIVE_INFINITY);
        var max = min.negate(new Vector3f());
        for (int i = 0; i < positions.length / 3; i++) {
            min.min(Vectors.get(positions, i, position));
            max.max(position);
        }
        return new Bounds(min, max);
    }

    public Vector3f centre() {
        return min.lerp(max, 0.5f, new Vector3f());
    }

    public Vector3f extent() {
        return max.sub(min, new Vector3f());
    }

    /** The length of the diagonal. */
    public float size() {
        return min.distance(max);
    }
}
