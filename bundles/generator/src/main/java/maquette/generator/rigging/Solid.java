package maquette.generator.rigging;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.mesh.Bounds;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A figure as one connected lump of voxels, each with its depth under the surface. Lengths are in cells. */
final class Solid {
    static final int NONE = -1;

    /** About how many voxels a figure gets, whatever its number of points. A person's are 8 mm wide. */
    private static final int VOXELS = 110_000;

    private static final int MOST_CELLS = 6_000_000;
    private static final int MOST_SIDE = 600;

    /** The cells along the figure in the trial that measures its volume. */
    private static final int TRIAL_SIDE = 96;

    /** With fewer inside, there is nowhere to put a joint. */
    private static final int FEWEST_VOXELS = 100;

    final Cells cells;

    /** The figure's points. */
    final float[] points;

    final float[] depths;
    final Bounds bounds;

    /** Whether most of the inside can be seen from without, as that of a mask or a sleeve can. */
    final boolean isWideOpen;

    private final Inside inside;
    private final int[] cellOfVoxel;
    private final int[] voxelOfCell;
    private final float[] centres;

    Solid(float[] metres, int[] triangles) {
        cells = cellsFor(metres, triangles);
        points = cells.fromMetres(metres);
        bounds = Bounds.of(points);
        inside = new Inside(cells, points, triangles);
        BitSet filled = inside.cells();
        if (filled.cardinality() < FEWEST_VOXELS) {
            throw noInside();
        }
        isWideOpen = 2 * filled.stream().filter(inside::isHidden).count() < filled.cardinality();
        cellOfVoxel = Mortar.around(filled, cells, points, triangles).stream().toArray();
        voxelOfCell = new int[cells.count()];
        Arrays.fill(voxelOfCell, NONE);
        centres = new float[3 * cellOfVoxel.length];
        var at = new Vector3f();
        for (int voxel = 0; voxel < cellOfVoxel.length; voxel++) {
            voxelOfCell[cellOfVoxel[voxel]] = voxel;
            Vectors.set(centres, voxel, cells.position(cellOfVoxel[voxel], at));
        }
        depths = measureDepths();
    }

    int count() {
        return cellOfVoxel.length;
    }

    /** The longest side of the bounds. */
    float size() {
        Vector3f extent = bounds.extent();
        return extent.get(extent.maxComponent());
    }

    Vector3f centre(int voxel) {
        return Vectors.get(centres, voxel, new Vector3f());
    }

    float distance(int a, int b) {
        return Vector3f.length(
                centres[3 * a] - centres[3 * b],
                centres[3 * a + 1] - centres[3 * b + 1],
                centres[3 * a + 2] - centres[3 * b + 2]);
    }

    /** The voxel some number of cells on from another, or {@link #NONE}. */
    int neighbour(int voxel, int step) {
        return voxelOfCell[cellOfVoxel[voxel] + step];
    }

    int voxel(int cell) {
        return voxelOfCell[cell];
    }

    int voxelAt(Vector3fc at) {
        return cells.contains(at) ? voxelOfCell[cells.nearest(at)] : NONE;
    }

    /** The depth at any place, which is negative outside. */
    float depthAt(Vector3fc at) {
        if (!cells.contains(at)) {
            return -0.5f;
        }
        float depth = 0;
        for (int corner = 0; corner < 8; corner++) {
            float share = 1;
            for (int axis = 0; axis < 3; axis++) {
                float beyond = at.get(axis) - (int) at.get(axis);
                share *= (corner >> axis & 1) == 1 ? beyond : 1 - beyond;
            }
            int voxel = voxelOfCell[cells.corner(at, corner)];
            depth += share * (voxel == NONE ? -0.5f : depths[voxel]);
        }
        return depth;
    }

    /** The place itself if it is surely inside the surface, and otherwise a voxel nearby that is. */
    Vector3fc within(Vector3fc at) {
        if (cells.contains(at) && IntStream.range(0, 8).allMatch(corner -> inside.isFirm(cells.corner(at, corner)))) {
            return at;
        }
        float reach = size() / 10;
        return IntStream.range(0, count())
                .filter(voxel ->
                        inside.isFirm(cellOfVoxel[voxel]) && centre(voxel).distance(at) < reach)
                .boxed()
                .min(Comparator.comparingDouble(voxel -> centre(voxel).distance(at) + exposure(voxel)))
                .<Vector3fc>map(this::centre)
                // A sheet has nothing firm, nor have faces that are doubled back to back.
                .orElse(at);
    }

    /** On how many sides a voxel has the surface next to it. */
    private long exposure(int voxel) {
        return IntStream.range(0, 6)
                .filter(side -> !inside.isFirm(cellOfVoxel[voxel] + cells.step(side)))
                .count();
    }

    private float[] measureDepths() {
        var front = new Front(this);
        for (int voxel = 0; voxel < count(); voxel++) {
            for (int side = 0; side < 6; side++) {
                if (neighbour(voxel, cells.step(side)) == NONE) {
                    front.start(voxel, 0.5);
                }
            }
        }
        front.spreadStraight();
        float[] measured = new float[count()];
        for (int voxel = 0; voxel < count(); voxel++) {
            measured[voxel] = (float) front.cost(voxel);
        }
        return measured;
    }

    private static Cells cellsFor(float[] metres, int[] triangles) {
        Bounds bounds = Bounds.of(metres);
        Vector3f extent = bounds.extent();
        float longest = extent.get(extent.maxComponent());
        if (!(extent.get(extent.minComponent()) > longest / MOST_SIDE)) {
            throw noInside();
        }
        Cells trial = Cells.around(bounds, longest / TRIAL_SIDE);
        double filled =
                new Inside(trial, trial.fromMetres(metres), triangles).cells().cardinality();
        double share = Math.cbrt(Math.max(filled / VOXELS, (double) trial.count() / MOST_CELLS));
        return Cells.around(bounds, Math.max(trial.width() * (float) share, longest / MOST_SIDE));
    }

    private static Failure noInside() {
        return new Failure("there is no inside to put a skeleton in; close the surface, or give it some thickness");
    }
}
