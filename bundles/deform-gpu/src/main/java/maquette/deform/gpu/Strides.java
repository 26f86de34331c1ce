package maquette.deform.gpu;

import maquette.mesh.Figure;
import maquette.mesh.Pose;

/**
 * How far apart members lie in the buffers that they share. The kernels read it as the block of this name.
 *
 * @param points the slots of one field of a surface
 * @param wedges the slots of one member's normals
 * @param pose the floats of one member's pose: its joints' matrices, a flag that says whether it rebinds, and its weights
 * @param flag where that flag is
 */
record Strides(int points, int wedges, int pose, int flag) {
    /** A surface holds the posed points and then the shaped ones. */
    static final int FIELDS = 2;

    static Strides of(Figure figure, int wedgeCount) {
        int flag = Pose.MATRIX_FLOATS * figure.skeleton().size();
        return new Strides(
                // Whole slices keep a warp's reads in whole cache lines, and start each member where a texture may.
                roundedUp(figure.points().count(), Table.LANES),
                roundedUp(wedgeCount, Table.LANES),
                roundedUp(flag + 1 + figure.shapes().size(), Pose.MATRIX_FLOATS),
                flag);
    }

    int[] block() {
        return new int[] {points, wedges, pose, flag};
    }

    long restBytes() {
        return 3L * Float.BYTES * points;
    }

    long surfaceBytes() {
        return FIELDS * Buffers.VEC4_BYTES * points;
    }

    long normalBytes() {
        return Buffers.VEC4_BYTES * wedges;
    }

    long poseBytes() {
        return (long) Float.BYTES * pose;
    }

    /** The most that a member takes of any one buffer. */
    long mostBytes() {
        return Math.max(poseBytes(), Math.max(surfaceBytes(), normalBytes()));
    }

    private static int roundedUp(int count, int unit) {
        return Math.ceilDiv(count, unit) * unit;
    }
}
