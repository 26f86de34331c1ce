package maquette.deform.cpu;

import static maquette.deform.cpu.Lanes.ALL_X;
import static maquette.deform.cpu.Lanes.ALL_Y;
import static maquette.deform.cpu.Lanes.ALL_Z;
import static maquette.deform.cpu.Lanes.GROUP;
import static maquette.deform.cpu.Lanes.GROUP_FLOATS;
import static maquette.deform.cpu.Lanes.REPEAT;
import static maquette.deform.cpu.Lanes.SPREAD;
import static maquette.deform.cpu.Lanes.WIDE;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import maquette.mesh.FloatList;
import maquette.mesh.Influences;
import maquette.mesh.IntList;
import maquette.mesh.Pose;
import maquette.mesh.Rows;

/**
 * Linear blend skinning, turned inside out: in each patch, each joint in turn adds its share to the groups that it
 * moves. Its matrix stays in registers, and no loop's length depends on how many influences a point has.
 */
final class SkinKernel {
    /** A run is one joint's entries in one patch. These are the joints of each patch's runs. */
    private final Rows runJoints;

    /** For each run, where each of its groups starts among the positions. */
    private final Rows runGroups;

    /** For each of those, the joint's weight on every point of the group. */
    private final float[] weights;

    SkinKernel(Influences influences, int jointCount, Order order) {
        var joints = new Rows.Builder();
        var groups = new Rows.Builder();
        var shares = new FloatList();
        int[] runOfJoint = new int[jointCount];
        for (int first = 0; first < order.size(); first += Order.PATCH) {
            int[] points = Arrays.copyOfRange(order.points(), first, Math.min(first + Order.PATCH, order.size()));
            int[] present = jointsOf(points, influences, runOfJoint);
            float[] table = weightTable(points, influences, runOfJoint, present.length);
            for (int run = 0; run < present.length; run++) {
                for (int slot = 0; slot < points.length; slot += GROUP) {
                    if (addIfAny(table, run * points.length + slot, shares)) {
                        groups.add(4 * (first + slot));
                    }
                }
                groups.endRow();
                joints.add(present[run]);
            }
            joints.endRow();
        }
        runJoints = joints.build();
        runGroups = groups.build();
        weights = Arrays.copyOf(shares.toArray(), shares.size() + GROUP_FLOATS);
    }

    /** Skins one patch. {@code matrices} has a group's floats to spare at its end. */
    void skin(float[] matrices, float[] shaped, float[] posed, int fromSlot, int toSlot) {
        Arrays.fill(posed, 4 * fromSlot, 4 * toSlot, 0);
        int patch = fromSlot / Order.PATCH;
        for (int run = runJoints.start(patch); run < runJoints.end(patch); run++) {
            addShares(run, matrices, shaped, posed);
        }
    }

    private void addShares(int run, float[] matrices, float[] shaped, float[] posed) {
        int matrix = Pose.MATRIX_FLOATS * runJoints.item(run);
        var x = FloatVector.fromArray(WIDE, matrices, matrix).rearrange(REPEAT);
        var y = FloatVector.fromArray(WIDE, matrices, matrix + 4).rearrange(REPEAT);
        var z = FloatVector.fromArray(WIDE, matrices, matrix + 8).rearrange(REPEAT);
        var origin = FloatVector.fromArray(WIDE, matrices, matrix + 12).rearrange(REPEAT);
        int[] groups = runGroups.items();
        for (int entry = runGroups.start(run), end = runGroups.end(run); entry < end; entry++) {
            int group = groups[entry];
            var at = FloatVector.fromArray(WIDE, shaped, group);
            var moved = at.rearrange(ALL_X)
                    .mul(x)
                    .add(at.rearrange(ALL_Y)
                            .mul(y)
                            .add(at.rearrange(ALL_Z).mul(z).add(origin)));
            var weight = FloatVector.fromArray(WIDE, weights, GROUP * entry).rearrange(SPREAD);
            moved.mul(weight).add(FloatVector.fromArray(WIDE, posed, group)).intoArray(posed, group);
        }
    }

    /** The joints that move any of the points, ascending. Notes each one's place among them in {@code runOfJoint}. */
    private static int[] jointsOf(int[] points, Influences influences, int[] runOfJoint) {
        var found = new IntList();
        Rows rows = influences.joints();
        for (int point : points) {
            if (point != Order.EMPTY) {
                for (int i = rows.start(point); i < rows.end(point); i++) {
                    int joint = rows.item(i);
                    if (runOfJoint[joint] >= found.size() || found.get(runOfJoint[joint]) != joint) {
                        runOfJoint[joint] = found.size();
                        found.add(joint);
                    }
                }
            }
        }
        int[] joints = found.toArray();
        Arrays.sort(joints);
        for (int run = 0; run < joints.length; run++) {
            runOfJoint[joints[run]] = run;
        }
        return joints;
    }

    private static float[] weightTable(int[] points, Influences influences, int[] runOfJoint, int runs) {
        float[] table = new float[runs * points.length];
        Rows rows = influences.joints();
        for (int slot = 0; slot < points.length; slot++) {
            if (points[slot] != Order.EMPTY) {
                for (int i = rows.start(points[slot]); i < rows.end(points[slot]); i++) {
                    table[runOfJoint[rows.item(i)] * points.length + slot] =
                            influences.weights()[i];
                }
            }
        }
        return table;
    }

    private static boolean addIfAny(float[] table, int from, FloatList shares) {
        boolean any = false;
        for (int i = from; i < from + GROUP; i++) {
            any |= table[i] != 0;
        }
        for (int i = from; any && i < from + GROUP; i++) {
            shares.add(table[i]);
        }
        return any;
    }
}
