package maquette.deform;

import java.util.stream.IntStream;
import maquette.mesh.Rows;

/** Laplacian smoothing of any field over the points. */
final class Smoothing {
    private Smoothing() {}

    /** Returns the smoothed field, {@code width} floats a point, and leaves the given one alone. */
    static float[] smooth(float[] field, int width, float[] passes, Rows rings, float[] mobility) {
        float[] smoothed = field;
        for (float strength : passes) {
            float[] from = smoothed;
            float[] to = from.clone();
            IntStream.range(0, rings.count()).parallel().forEach(point -> {
                if (mobility[point] > 0) {
                    pull(from, to, width, point, rings, strength * mobility[point] / rings.size(point));
                }
            });
            smoothed = to;
        }
        return smoothed;
    }

    private static void pull(float[] from, float[] to, int width, int point, Rows rings, float stiffness) {
        int[] neighbours = rings.items();
        int start = rings.start(point);
        int end = rings.end(point);
        for (int axis = 0; axis < width; axis++) {
            float here = from[width * point + axis];
            float towardsRing = 0;
            for (int i = start; i < end; i++) {
                towardsRing += from[width * neighbours[i] + axis] - here;
            }
            to[width * point + axis] += stiffness * towardsRing;
        }
    }
}
