package maquette.deform.cpu;

import static maquette.deform.cpu.Lanes.GROUP;
import static maquette.deform.cpu.Lanes.GROUP_FLOATS;
import static maquette.deform.cpu.Lanes.UNPACK;
import static maquette.deform.cpu.Lanes.WIDE;

import java.util.BitSet;
import jdk.incubator.vector.FloatVector;
import maquette.mesh.Offsets;
import maquette.mesh.Rows;

/** Adds one shape to the positions, a group at a time. Groups that it does not touch cost nothing. */
final class MorphKernel {
    /** For each patch, where each touched group starts among the positions. */
    private final Rows groups;

    /** Three floats a point, since the shapes of a large figure fit no cache and memory sets the pace. */
    private final float[] offsets;

    MorphKernel(Offsets shape, Order order) {
        var touched = new BitSet();
        for (int point : shape.indices()) {
            touched.set(order.slots()[point] / GROUP);
        }
        var rows = new Rows.Builder();
        int[] entryOfGroup = new int[touched.length()];
        for (int patch = 0, entry = 0, group = touched.nextSetBit(0); patch < Order.patches(order.size()); patch++) {
            for (; group >= 0 && group * GROUP / Order.PATCH == patch; group = touched.nextSetBit(group + 1)) {
                entryOfGroup[group] = entry++;
                rows.add(group * GROUP_FLOATS);
            }
            rows.endRow();
        }
        groups = rows.build();
        offsets = new float[3 * GROUP * groups.items().length + GROUP];
        for (int i = 0; i < shape.size(); i++) {
            int slot = order.slots()[shape.indices()[i]];
            System.arraycopy(
                    shape.values(), 3 * i, offsets, 3 * (GROUP * entryOfGroup[slot / GROUP] + slot % GROUP), 3);
        }
    }

    void add(float weight, float[] positions, int patch) {
        var scale = FloatVector.fromArray(WIDE, Lanes.XYZ, 0).mul(FloatVector.broadcast(WIDE, weight));
        int[] starts = groups.items();
        for (int entry = groups.start(patch), end = groups.end(patch); entry < end; entry++) {
            FloatVector.fromArray(WIDE, offsets, 3 * GROUP * entry)
                    .rearrange(UNPACK)
                    .mul(scale)
                    .add(FloatVector.fromArray(WIDE, positions, starts[entry]))
                    .intoArray(positions, starts[entry]);
        }
    }
}
