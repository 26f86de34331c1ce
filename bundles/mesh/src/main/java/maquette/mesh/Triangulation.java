package maquette.mesh;

import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Cuts a face into triangles: a convex one as a fan, any other by clipping ears, as seen along its normal. */
public final class Triangulation {
    private final double[] x;
    private final double[] y;

    /** @param outline the face's corners, as indices of positions */
    public Triangulation(float[] positions, int[] outline) {
        var area = new Vector3f();
        var normal = new Vector3d();
        for (int i = 2; i < outline.length; i++) {
            normal.add(Normals.area(positions, outline[0], outline[i - 1], outline[i], area));
        }
        int axis = normal.maxComponent();
        x = new double[outline.length];
        y = new double[outline.length];
        for (int i = 0; i < outline.length; i++) {
            x[i] = positions[3 * outline[i] + (axis + 1) % 3];
            y[i] = positions[3 * outline[i] + (axis + 2) % 3] * Math.signum(normal.get(axis));
        }
    }

    /** Whether every corner turns inward, or there is no area to speak of. */
    public boolean isConvex() {
        boolean straight = false;
        boolean turning = false;
        for (int i = 0; i < x.length; i++) {
            double turn = turn(i, (i + 1) % x.length, (i + 2) % x.length);
            if (turn < 0) {
                return false;
            }
            straight |= turn == 0;
            turning |= turn > 0;
        }
        return !(straight && turning);
    }

    /** Three places in the outline for each triangle. An outline that crosses itself is finished as a fan. */
    public int[] triangles() {
        int[] next = IntStream.range(0, x.length)
                .map(corner -> (corner + 1) % x.length)
                .toArray();
        int[] triangles = new int[3 * (x.length - 2)];
        int a = 0;
        boolean fanning = isConvex();
        for (int left = x.length, misses = 0, filled = 0; left > 2; ) {
            int b = next[a];
            int c = next[b];
            if (fanning || left == 3 || isEar(a, next)) {
                triangles[filled++] = a;
                triangles[filled++] = b;
                triangles[filled++] = c;
                next[a] = c;
                left--;
                misses = 0;
            } else {
                a = b;
                fanning = ++misses == left;
            }
        }
        return triangles;
    }

    private boolean isEar(int a, int[] next) {
        int b = next[a];
        int c = next[b];
        boolean empty = turn(a, b, c) > 0;
        for (int other = next[c]; empty && other != a; other = next[other]) {
            // The two sides of a slit that leads to a hole share their corners.
            empty = turn(c, a, other) < 0
                    || turn(a, b, other) < 0
                    || turn(b, c, other) < 0
                    || coincide(other, a)
                    || coincide(other, b)
                    || coincide(other, c);
        }
        return empty;
    }

    private boolean coincide(int a, int b) {
        return x[a] == x[b] && y[a] == y[b];
    }

    private double turn(int a, int b, int c) {
        return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
    }
}
