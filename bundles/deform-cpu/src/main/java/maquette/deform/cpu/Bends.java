package maquette.deform.cpu;

import java.util.Arrays;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.IntList;
import maquette.mesh.Joint;
import maquette.mesh.Pose;
import maquette.mesh.Rows;
import maquette.mesh.Skeleton;
import org.joml.Matrix3f;

/**
 * The patches that a pose bends. Where all joints in {@link Sight} move as one rigid body, as in a face or a foot at
 * rest, mush would only give the skin's result again.
 */
final class Bends {
    /** As a share of the figure's size: what rounding makes of one matrix along a chain of joints. */
    private static final float TOLERANCE = 2e-6f;

    private static final int STRETCHED = -1;
    private static final int TRANSLATION = 12;
    private static final int SCALE = 15;

    private final Skeleton skeleton;
    private final Sight sight;
    private final float size;

    /** For each joint, the first of those that move as it does, or {@link #STRETCHED}. */
    private final int[] bodies;

    private final boolean[] inSight;
    private final IntList bent = new IntList();
    private final IntList smoothed = new IntList();
    private final Matrix3f axes = new Matrix3f();
    private final Matrix3f products = new Matrix3f();

    Bends(Figure figure, Kernels kernels) {
        skeleton = figure.skeleton();
        sight = kernels.sight();
        size = Bounds.of(figure.points().positions()).size();
        bodies = new int[skeleton.size()];
        inSight = new boolean[Order.patches(kernels.order().size())];
    }

    /** The patches that take the mush's result, ascending. */
    IntList bent() {
        return bent;
    }

    /** Those and the patches round them, ascending. */
    IntList smoothed() {
        return smoothed;
    }

    /** Takes every patch as bent, since a later pose may need the detail of any. */
    void findForAnyPose() {
        Arrays.fill(bodies, STRETCHED);
        listPatches();
    }

    void find(float[] matrices) {
        for (int joint = 0; joint < bodies.length; joint++) {
            int parent = skeleton.joint(joint).parent();
            int body = parent == Joint.NO_PARENT ? STRETCHED : bodies[parent];
            if (body != STRETCHED && isAlike(matrices, Pose.MATRIX_FLOATS * joint, Pose.MATRIX_FLOATS * body)) {
                bodies[joint] = body;
            } else {
                bodies[joint] = keepsAngles(matrices, Pose.MATRIX_FLOATS * joint) ? joint : STRETCHED;
            }
        }
        listPatches();
    }

    private void listPatches() {
        bent.clear();
        smoothed.clear();
        Arrays.fill(inSight, false);
        Rows patches = sight.patches();
        for (int patch = 0; patch < patches.count(); patch++) {
            if (!isRigid(patch)) {
                bent.add(patch);
                for (int i = patches.start(patch); i < patches.end(patch); i++) {
                    inSight[patches.item(i)] = true;
                }
            }
        }
        for (int patch = 0; patch < inSight.length; patch++) {
            if (inSight[patch]) {
                smoothed.add(patch);
            }
        }
    }

    private boolean isRigid(int patch) {
        Rows joints = sight.joints();
        int body = bodies[joints.item(joints.start(patch))];
        for (int i = joints.start(patch); i < joints.end(patch); i++) {
            if (bodies[joints.item(i)] != body) {
                return false;
            }
        }
        return body != STRETCHED;
    }

    private boolean isAlike(float[] matrices, int one, int other) {
        float tolerance = TOLERANCE * Math.abs(matrices[other + SCALE]);
        for (int i = 0; i < SCALE; i++) {
            if (!(Math.abs(matrices[one + i] - matrices[other + i]) <= tolerance * (i < TRANSLATION ? 1 : size))) {
                return false;
            }
        }
        return true;
    }

    private boolean keepsAngles(float[] matrices, int matrix) {
        for (int axis = 0, at = matrix; axis < 3; axis++, at += 4) {
            axes.setColumn(axis, matrices[at], matrices[at + 1], matrices[at + 2]);
        }
        axes.scale(1 / matrices[matrix + SCALE]).transpose(products).mul(axes);
        return products.equals(axes.identity(), 10 * TOLERANCE);
    }
}
