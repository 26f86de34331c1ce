package maquette.morphmap;

import maquette.mesh.Faces;
import maquette.mesh.Rings;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * The quads that pairs of triangles were cut from, as exporters write them one after the other. A finer mesh divides
 * the quad, not its halves, so a field is filled in bilinearly, with no crease along the diagonal.
 */
final class Twists {
    /** How much larger one half may be than the other. */
    private static final float LOPSIDED = 8;

    private final int[] corners;
    private final @Nullable Half[] halves;

    /**
     * One triangle of a quad.
     *
     * @param apex its corner that is not on the diagonal
     * @param far the point of the other half that is not
     * @param farWeights where that point lies, as weights of this triangle's corners
     */
    private record Half(int apex, int far, float[] farWeights) {}

    Twists(Faces faces, Layout layout) {
        corners = faces.corners();
        halves = new Half[faces.count()];
        for (int triangle = 1; triangle < halves.length; triangle++) {
            Half first = halves[triangle - 1] == null ? half(layout, triangle - 1, triangle) : null;
            Half second = first == null ? null : half(layout, triangle, triangle - 1);
            if (second != null) {
                halves[triangle - 1] = first;
                halves[triangle] = second;
            }
        }
    }

    /** The fourth point that bears on a triangle, or else one of its own. */
    int far(int triangle) {
        Half half = halves[triangle];
        return half == null ? corners[3 * triangle] : half.far;
    }

    /** How far a field is above a triangle's plane at a place: a multiple of {@link #twist}. */
    float share(int triangle, float second, float third) {
        Half half = halves[triangle];
        float first = 1 - second - third;
        return half == null ? 0 : half.apex == 0 ? second * third : half.apex == 1 ? first * third : first * second;
    }

    /** How far one axis of a field is from flat over a triangle's quad. Both halves agree on it. */
    float twist(int triangle, float[] field, int axis) {
        Half half = halves[triangle];
        if (half == null) {
            return 0;
        }
        float off = field[3 * half.far + axis];
        for (int corner = 0; corner < 3; corner++) {
            off -= half.farWeights[corner] * field[3 * corners[3 * triangle + corner] + axis];
        }
        return 2 * off / (1 - half.farWeights[half.apex]);
    }

    private @Nullable Half half(Layout layout, int triangle, int other) {
        for (int apex = 3 * triangle; apex < 3 * triangle + 3; apex++) {
            for (int far = 3 * other; far < 3 * other + 3; far++) {
                if (layout.coincide(Rings.next(apex), Rings.next(Rings.next(far)))
                        && layout.coincide(Rings.next(Rings.next(apex)), Rings.next(far))) {
                    Vector2f at = layout.weights(triangle, layout.u(far), layout.v(far), new Vector2f());
                    float[] weights = {1 - at.x - at.y, at.x, at.y};
                    boolean convex = weights[(apex + 1) % 3] > 0 && weights[(apex + 2) % 3] > 0;
                    boolean even = weights[apex % 3] > -LOPSIDED && weights[apex % 3] < -1 / LOPSIDED;
                    return convex && even ? new Half(apex % 3, corners[far], weights) : null;
                }
            }
        }
        return null;
    }
}
