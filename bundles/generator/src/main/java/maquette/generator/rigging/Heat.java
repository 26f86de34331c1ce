package maquette.generator.rigging;

import java.util.Arrays;

/**
 * Diffusion through the voxels of a solid, as far as the flesh is thick. Each step is implicit along one axis at a time,
 * as a two-sided exponential filter over the runs of voxels, so a few do for any distance.
 */
final class Heat {
    /** The standard deviation of the spread, as a share of the local radius. */
    private static final float SPREAD = 0.7f;

    /** The least radius, as a share of the solid's size, so that a wrist does not bend within one edge. */
    private static final float THINNEST = 0.022f;

    private static final int ROUNDS = 4;

    /** Stands for no heat. Zero would let the filter's tails sink into denormal floats, which are slow. */
    private static final float COLD = 1e-12f;

    private final Flesh flesh;
    private final int count;
    private final int[][] before;
    private final float[][] conductances;
    private final float[][] totals = new float[3][];

    Heat(Solid solid, Flesh flesh) {
        this.flesh = flesh;
        count = solid.count();
        before = new int[3][count];
        conductances = new float[3][count];
        float[] ones = new float[count];
        Arrays.fill(ones, 1);
        float decayPerRadius = SPREAD / (float) Math.sqrt(2 * ROUNDS);
        for (int axis = 0; axis < 3; axis++) {
            for (int voxel = 0; voxel < count; voxel++) {
                int other = solid.neighbour(voxel, -solid.cells.stride(axis));
                if (other != Solid.NONE && flesh.joins(voxel, other)) {
                    float radius = Math.max((flesh.radius(voxel) + flesh.radius(other)) / 2, THINNEST * solid.size());
                    before[axis][voxel] = other;
                    conductances[axis][voxel] = (float) StrictMath.exp(-1 / (decayPerRadius * radius));
                }
            }
            totals[axis] = gather(axis, ones);
        }
    }

    /** The heat of each voxel, from one bone's flesh. That of all the bones adds up to 1. */
    float[] of(int bone) {
        float[] heat = new float[count];
        for (int voxel = 0; voxel < count; voxel++) {
            heat[voxel] = flesh.bone(voxel) == bone ? 1 : COLD;
        }
        for (int step = 0; step < 3 * ROUNDS; step++) {
            heat = gather(step % 3, heat);
            for (int voxel = 0; voxel < count; voxel++) {
                heat[voxel] /= totals[step % 3][voxel];
            }
        }
        return heat;
    }

    private float[] gather(int axis, float[] heat) {
        int[] other = before[axis];
        float[] conductance = conductances[axis];
        float[] forward = heat.clone();
        float[] backward = new float[count];
        for (int voxel = 0; voxel < count; voxel++) {
            forward[voxel] += conductance[voxel] * forward[other[voxel]];
        }
        for (int voxel = count - 1; voxel >= 0; voxel--) {
            backward[other[voxel]] += conductance[voxel] * (heat[voxel] + backward[voxel]);
            forward[voxel] += backward[voxel];
        }
        return forward;
    }
}
