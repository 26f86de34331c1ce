package maquette.generator.rigging;

import java.util.BitSet;
import java.util.function.Consumer;
import maquette.mesh.IntList;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Adds cells to a surface's inside until every part of the surface is near one, and all hang together. */
final class Mortar {
    private Mortar() {}

    static BitSet around(BitSet inside, Cells cells, float[] positions, int[] triangles) {
        BitSet filled = sheets(inside, cells, positions, triangles);
        filled.or(inside);
        bridge(filled, cells);
        return filled;
    }

    /** The cells of what is too thin to have an inside: capes, wings and hair cards. */
    private static BitSet sheets(BitSet inside, Cells cells, float[] positions, int[] triangles) {
        var sheets = new BitSet();
        Consumer<Vector3fc> cover = at -> {
            for (int corner = 0; corner < 8; corner++) {
                if (inside.get(cells.corner(at, corner))) {
                    return;
                }
            }
            sheets.set(cells.nearest(at));
        };
        var at = new Vector3f();
        for (int point = 0; point < positions.length / 3; point++) {
            cover.accept(Vectors.get(positions, point, at));
        }
        for (int corner = 0; corner < triangles.length; corner += 3) {
            Vector3f apex = Vectors.get(positions, triangles[corner], new Vector3f());
            Vector3f side = Vectors.get(positions, triangles[corner + 1], new Vector3f())
                    .sub(apex);
            Vector3f other = Vectors.get(positions, triangles[corner + 2], new Vector3f())
                    .sub(apex);
            int rows = 1 + (int) (2 * side.length());
            int columns = 1 + (int) (2 * other.length());
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column * rows <= (rows - row) * columns; column++) {
                    cover.accept(apex.fma((float) row / rows, side, at).fma((float) column / columns, other));
                }
            }
        }
        return sheets;
    }

    /** Kruskal's algorithm: all pieces grow through the air at one pace, and two that meet are tied where they do. */
    private static void bridge(BitSet filled, Cells cells) {
        int[] cameFrom = new int[cells.count()];
        int[] leader = new int[cells.count()];
        var queue = new IntList();
        filled.stream().forEach(cell -> {
            cameFrom[cell] = cell;
            leader[cell] = cell;
            queue.add(cell);
        });
        var reached = (BitSet) filled.clone();
        int pieces = queue.size();
        for (int i = 0; i < queue.size() && pieces > 1; i++) {
            pieces -= joinNeighbours(queue.get(i), filled, leader, cells);
        }
        var at = new Vector3f();
        for (int i = 0; pieces > 1; i++) {
            int cell = queue.get(i);
            for (int side = 0; side < 6; side++) {
                int next = cell + cells.step(side);
                if (!reached.get(next) && cells.contains(cells.position(next, at))) {
                    reached.set(next);
                    cameFrom[next] = cell;
                    leader[next] = cell;
                    queue.add(next);
                } else if (reached.get(next) && unite(cell, next, leader)) {
                    pieces--;
                    fillBack(cell, cameFrom, filled);
                    fillBack(next, cameFrom, filled);
                }
            }
        }
    }

    private static int joinNeighbours(int cell, BitSet filled, int[] leader, Cells cells) {
        int joined = 0;
        for (int axis = 0; axis < 3; axis++) {
            int next = cell + cells.stride(axis);
            joined += filled.get(next) && unite(cell, next, leader) ? 1 : 0;
        }
        return joined;
    }

    private static void fillBack(int from, int[] cameFrom, BitSet filled) {
        for (int cell = from; !filled.get(cell); cell = cameFrom[cell]) {
            filled.set(cell);
        }
    }

    /** Says whether two cells were of different pieces until now. */
    private static boolean unite(int a, int b, int[] leader) {
        int ofA = find(a, leader);
        int ofB = find(b, leader);
        leader[Math.max(ofA, ofB)] = Math.min(ofA, ofB);
        return ofA != ofB;
    }

    private static int find(int cell, int[] leader) {
        int found = cell;
        while (leader[found] != found) {
            leader[found] = leader[leader[found]];
            found = leader[found];
        }
        return found;
    }
}
