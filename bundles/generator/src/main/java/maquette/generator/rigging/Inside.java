package maquette.generator.rigging;

import java.util.BitSet;
import maquette.mesh.IntList;
import maquette.mesh.Vectors;
import org.joml.Vector2d;
import org.joml.Vector3f;

/**
 * Finds the cells inside a surface by looking along the three axes. A cell is inside if the surface hides it from all six
 * sides, which fills a mouth; or if the surface winds round it, either way, from both ends of two axes, which bridges holes.
 */
final class Inside {
    /** Rays pass a little beside the cells' centres, where no edge of a regular model runs. */
    private static final Vector2d ASIDE = new Vector2d(1.234567e-4, 2.718281e-4);

    /** For each cell, the triangles that a ray meets just before it; and those that it enters less those that it leaves. */
    private record Crossings(int[] all, int[] signed) {}

    private final Cells cells;
    private final byte[] hidden;
    private final byte[] wound;

    Inside(Cells cells, float[] positions, int[] triangles) {
        this.cells = cells;
        hidden = new byte[cells.count()];
        wound = new byte[cells.count()];
        for (int axis = 0; axis < 3; axis++) {
            var crossings = new Crossings(new int[cells.count()], new int[cells.count()]);
            for (int corner = 0; corner < triangles.length; corner += 3) {
                pierce(
                        axis,
                        Vectors.get(positions, triangles[corner], new Vector3f()),
                        Vectors.get(positions, triangles[corner + 1], new Vector3f()),
                        Vectors.get(positions, triangles[corner + 2], new Vector3f()),
                        crossings);
            }
            vote(axis, crossings.all, hidden);
            vote(axis, crossings.signed, wound);
        }
    }

    boolean isHidden(int cell) {
        return hidden[cell] == 3;
    }

    /** Whether a cell is inside, and in no cavity such as a mouth. */
    boolean isFirm(int cell) {
        return wound[cell] >= 2;
    }

    /** All that the air round the figure cannot reach, so that the rays of two holes leave no bubble where they cross. */
    BitSet cells() {
        var inside = new BitSet();
        inside.set(0, cells.count());
        var air = new IntList();
        air.add(0);
        for (int i = 0; i < air.size(); i++) {
            for (int side = 0; side < 6; side++) {
                int next = air.get(i) + cells.step(side);
                if (next >= 0 && inside.get(next) && !isHidden(next) && !isFirm(next)) {
                    inside.clear(next);
                    air.add(next);
                }
            }
        }
        return inside;
    }

    /** Counts a crossing in the first cell behind a triangle, on each ray that meets it. */
    private void pierce(int axis, Vector3f a, Vector3f b, Vector3f c, Crossings crossings) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        Vector3f low = new Vector3f(a).min(b).min(c).sub(0.001f, 0.001f, 0.001f).ceil();
        Vector3f high = new Vector3f(a).max(b).max(c);
        for (int i = (int) low.get(u); i <= high.get(u); i++) {
            for (int j = (int) low.get(v); j <= high.get(v); j++) {
                var ray = new Vector2d(i, j).add(ASIDE);
                double ofA = area(b, c, u, v, ray);
                double ofB = area(c, a, u, v, ray);
                double ofC = area(a, b, u, v, ray);
                if (ofA * ofB > 0 && ofA * ofC > 0) {
                    double depth = (ofA * a.get(axis) + ofB * b.get(axis) + ofC * c.get(axis)) / (ofA + ofB + ofC);
                    int cell = i * cells.stride(u) + j * cells.stride(v) + (int) Math.ceil(depth) * cells.stride(axis);
                    crossings.all[cell]++;
                    crossings.signed[cell] += ofA > 0 ? -1 : 1;
                }
            }
        }
    }

    private static double area(Vector3f from, Vector3f to, int u, int v, Vector2d ray) {
        return (from.get(u) - ray.x) * (to.get(v) - ray.y) - (from.get(v) - ray.y) * (to.get(u) - ray.x);
    }

    /** Gives a vote to each cell that has crossings both before and behind it. */
    private void vote(int axis, int[] crossings, byte[] votes) {
        int stride = cells.stride(axis);
        int span = stride * cells.size().get(axis);
        for (int slab = 0; slab < crossings.length; slab += span) {
            for (int cell = slab + stride; cell < slab + span; cell++) {
                crossings[cell] += crossings[cell - stride];
            }
            for (int cell = slab; cell < slab + span; cell++) {
                int before = crossings[cell];
                if (before != 0 && before != crossings[slab + span - stride + cell % stride]) {
                    votes[cell]++;
                }
            }
        }
    }
}
