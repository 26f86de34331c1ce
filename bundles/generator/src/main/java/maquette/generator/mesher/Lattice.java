package maquette.generator.mesher;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.generator.Mesher;
import maquette.mesh.FloatList;
import maquette.mesh.IntList;
import org.joml.Vector3f;
import org.joml.Vector3i;

/** The first surface, by marching tetrahedra: badly shaped, but always closed and manifold. */
final class Lattice {
    /** The six tetrahedra round a cube's diagonal, all right-handed. A corner's bits are its x, y and z. */
    private static final int[][] TETRAHEDRA = {
        {0, 1, 3, 7}, {0, 3, 2, 7}, {0, 2, 6, 7}, {0, 6, 4, 7}, {0, 4, 5, 7}, {0, 5, 1, 7}
    };

    /** The orders of four corners that keep their handedness. */
    private static final int[][] TURNS = {
        {0, 1, 2, 3}, {0, 2, 3, 1}, {0, 3, 1, 2}, {1, 0, 3, 2}, {1, 2, 0, 3}, {1, 3, 2, 0},
        {2, 0, 1, 3}, {2, 1, 3, 0}, {2, 3, 0, 1}, {3, 0, 2, 1}, {3, 1, 0, 2}, {3, 2, 1, 0}
    };

    /** Keeps points so far along their edges from the nodes that no triangle is without area. */
    private static final float MARGIN = 0.05f;

    private final Vector3i size;
    private final float[] values;
    private final Map<Long, Integer> pointOfEdge = new HashMap<>();
    private final FloatList positions = new FloatList();
    private final IntList corners = new IntList();

    private Lattice(Zone zone) {
        Vector3f cells = zone.half().mul(2 / Zone.EDGE, new Vector3f()).ceil();
        // The outermost nodes are beyond the bounds, and so outside.
        size = new Vector3i((int) cells.x + 2, (int) cells.y + 2, (int) cells.z + 2);
        values = new float[size.x * size.y * size.z];
        var at = new Vector3f();
        for (int node = 0; node < values.length; node++) {
            values[node] = zone.distance(position(node, at));
        }
    }

    static Web march(Zone zone) {
        var lattice = new Lattice(zone);
        int[] crossed = IntStream.range(0, lattice.values.length - lattice.corner(0, 7))
                .filter(lattice::isCrossed)
                .limit(Mesher.MOST_SURFACE_CELLS + 1)
                .toArray();
        if (crossed.length == 0) {
            throw new Failure("the bounds hold no solid as thick as an edge is long");
        }
        if (crossed.length > Mesher.MOST_SURFACE_CELLS) {
            throw new Failure("the surface passes through more than " + Mesher.MOST_SURFACE_CELLS
                    + " cubes of one edge; use longer edges");
        }
        for (int cube : crossed) {
            for (int[] tetrahedron : TETRAHEDRA) {
                lattice.cut(cube, tetrahedron);
            }
        }
        return new Web(lattice.positions.toArray(), lattice.corners.toArray());
    }

    private boolean isCrossed(int cube) {
        for (int bits = 1; bits < 8; bits++) {
            if (isInside(corner(cube, bits)) != isInside(cube)) {
                return true;
            }
        }
        return false;
    }

    private void cut(int cube, int[] tetrahedron) {
        for (int[] turn : TURNS) {
            int a = corner(cube, tetrahedron[turn[0]]);
            int b = corner(cube, tetrahedron[turn[1]]);
            int c = corner(cube, tetrahedron[turn[2]]);
            int d = corner(cube, tetrahedron[turn[3]]);
            if (!isInside(a) || isInside(d) || (isInside(c) && !isInside(b))) {
                continue;
            }
            if (isInside(c)) {
                triangle(point(a, d), point(b, d), point(c, d));
            } else if (isInside(b)) {
                triangle(point(a, c), point(a, d), point(b, d));
                triangle(point(a, c), point(b, d), point(b, c));
            } else {
                triangle(point(a, b), point(a, c), point(a, d));
            }
            return;
        }
    }

    private void triangle(int a, int b, int c) {
        corners.add(a);
        corners.add(b);
        corners.add(c);
    }

    private int point(int inside, int outside) {
        return pointOfEdge.computeIfAbsent((long) inside * values.length + outside, _ -> {
            float share = Math.clamp(values[inside] / (values[inside] - values[outside]), MARGIN, 1 - MARGIN);
            positions.add(position(inside, new Vector3f()).lerp(position(outside, new Vector3f()), share));
            return positions.size() / 3 - 1;
        });
    }

    private boolean isInside(int node) {
        return values[node] < 0;
    }

    private int corner(int cube, int bits) {
        return cube + (bits & 1) + size.x * ((bits >> 1 & 1) + size.y * (bits >> 2));
    }

    private Vector3f position(int node, Vector3f dest) {
        int row = node / size.x;
        int layer = row / size.y;
        return dest.set(node % size.x, row % size.y, layer)
                .sub((size.x - 1) / 2f, (size.y - 1) / 2f, (size.z - 1) / 2f)
                .mul(Zone.EDGE);
    }
}
