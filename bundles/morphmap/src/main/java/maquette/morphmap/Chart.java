package maquette.morphmap;

import org.joml.Matrix2f;
import org.joml.Vector2f;

/**
 * Triangles laid flat, in a box that starts at the origin. One unit is about one edge, so that a chart gets texels for
 * its vertices rather than for its area.
 *
 * @param corners three for each triangle
 */
record Chart(int[] triangles, Vector2f[] corners, Vector2f extent) {
    private static final int TURNS = 8;

    /** Any one triangle, however thin. */
    static Chart single(int triangle) {
        Vector2f[] corners = {new Vector2f(0, 0), new Vector2f(1, 0), new Vector2f(0, 1)};
        return new Chart(new int[] {triangle}, corners, new Vector2f(1, 1));
    }

    /** Scales flat triangles, and turns them to fill the smallest box, which is wider than it is high. */
    static Chart boxed(int[] triangles, Vector2f[] flat, float edge) {
        Chart best = turned(triangles, flat, new Matrix2f().scale(1 / edge));
        for (int turn = 1; turn < 2 * TURNS; turn++) {
            var matrix = new Matrix2f().rotate((float) (turn * Math.PI / (2 * TURNS)));
            Chart chart = turned(triangles, flat, matrix.scale(1 / edge));
            if (chart.cost() < best.cost()) {
                best = chart;
            }
        }
        return best;
    }

    private float cost() {
        return (extent.x + 1) * (extent.y + 1) * (extent.y > extent.x ? 1.01f : 1);
    }

    private static Chart turned(int[] triangles, Vector2f[] flat, Matrix2f matrix) {
        var corners = new Vector2f[flat.length];
        var min = new Vector2f(Float.POSITIVE_INFINITY);
        var max = new Vector2f(Float.NEGATIVE_INFINITY);
        for (int i = 0; i < flat.length; i++) {
            corners[i] = matrix.transform(flat[i], new Vector2f());
            min.min(corners[i]);
            max.max(corners[i]);
        }
        for (Vector2f corner : corners) {
            corner.sub(min);
        }
        return new Chart(triangles, corners, max.sub(min));
    }
}
