package maquette.morphmap;

import java.util.List;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.IntList;
import maquette.mesh.Rows;
import maquette.mesh.Shape;
import maquette.mesh.Texels;
import org.joml.Vector2f;

/**
 * Where a figure's triangles lie in a map.
 *
 * @param set the UV set that says so, or {@link #LAID_OUT}
 * @param uvs u and v of each corner; NaN in a mesh that is left out
 */
record Layout(int set, float[] uvs) {
    static final int LAID_OUT = -1;

    /** The second UV set, else the first, else one that is laid out for a size. */
    static Layout choose(Figure figure, Faces faces, int size) {
        for (int set : List.of(1, 0)) {
            Layout layout = authored(figure, set);
            if (layout.holdsWhatMoves(figure, faces) && !Overlaps.in(layout, figure, faces)) {
                return layout;
            }
        }
        return new Layout(LAID_OUT, Charts.layOut(faces, size));
    }

    static Layout authored(Figure figure, int set) {
        return new Layout(set, Texels.corners(figure, set, _ -> true));
    }

    boolean has(int triangle) {
        return !Float.isNaN(u(3 * triangle));
    }

    float u(int corner) {
        return uvs[2 * corner];
    }

    float v(int corner) {
        return uvs[2 * corner + 1];
    }

    Vector2f uv(int corner) {
        return new Vector2f(u(corner), v(corner));
    }

    /** Twice a triangle's area, signed. */
    double area(int triangle) {
        int a = 3 * triangle;
        return ((double) u(a + 1) - u(a)) * ((double) v(a + 2) - v(a))
                - ((double) u(a + 2) - u(a)) * ((double) v(a + 1) - v(a));
    }

    /** The weights of a triangle's second and third corners at a place. They are not finite if it has no area. */
    Vector2f weights(int triangle, double u, double v, Vector2f dest) {
        int a = 3 * triangle;
        double right = (u - u(a)) / area(triangle);
        double down = (v - v(a)) / area(triangle);
        return dest.set(
                right * (v(a + 2) - v(a)) - down * (u(a + 2) - u(a)),
                down * (u(a + 1) - u(a)) - right * (v(a + 1) - v(a)));
    }

    /** One corner for each place that each point has. */
    int[] vertices(Faces faces) {
        return vertices(faces, new int[faces.corners().length]);
    }

    /** The same, and notes which of them stands for each corner. */
    int[] vertices(Faces faces, int[] vertexOfCorner) {
        Rows cornersOfPoint = Rows.group(faces.corners(), faces.positions().length / 3);
        var vertices = new IntList();
        for (int point = 0; point < cornersOfPoint.count(); point++) {
            int first = vertices.size();
            for (int corner : cornersOfPoint.row(point)) {
                int vertex = first;
                while (vertex < vertices.size() && !coincide(vertices.get(vertex), corner)) {
                    vertex++;
                }
                if (vertex == vertices.size() && has(corner / 3)) {
                    vertices.add(corner);
                }
                vertexOfCorner[corner] = vertex;
            }
        }
        return vertices.toArray();
    }

    boolean coincide(int corner, int other) {
        return u(corner) == u(other) && v(corner) == v(other);
    }

    /** A mesh that no shape moves needs no place. */
    private boolean holdsWhatMoves(Figure figure, Faces faces) {
        boolean[] moves = new boolean[figure.points().count()];
        for (Shape shape : figure.shapes()) {
            for (int point : shape.offsets().indices()) {
                moves[point] = true;
            }
        }
        boolean any = false;
        for (int corner = 0; corner < faces.corners().length; corner++) {
            any |= has(corner / 3);
            if (!has(corner / 3) && moves[faces.corners()[corner]]) {
                return false;
            }
        }
        return any;
    }
}
