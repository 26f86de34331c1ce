package maquette.deform.cpu;

import static maquette.deform.cpu.Lanes.GROUP_FLOATS;
import static maquette.deform.cpu.Lanes.WIDE;

import java.util.Arrays;
import java.util.BitSet;
import jdk.incubator.vector.FloatVector;
import maquette.mesh.Offsets;

/** Adds one shape to the positions, a group at a time. Groups that it does not touch cost nothing. */
final class MorphKernel {
    /** Where each touched group starts among the positions, ascending. */
    private final int[] groups;

    private final float[] offsets;

    MorphKernel(Offsets shape, Order order) {
        var touched = new BitSet();
        for (int point : shape.indices()) {
            touched.set(order.offset(point) / GROUP_FLOATS);
        }
        groups = new int[touched.cardinality()];
        int[] entryOfGroup = new int[touched.length()];
        for (int entry = 0, group = touched.nextSetBit(0); group >= 0; group = touched.nextSetBit(group + 1)) {
            entryOfGroup[group] = entry;
            groups[entry++] = group * GROUP_FLOATS;
        }
        offsets = new float[groups.length * GROUP_FLOATS];
        for (int i = 0; i < shape.size(); i++) {
            int offset = order.offset(shape.indices()[i]);
            int at = entryOfGroup[offset / GROUP_FLOATS] * GROUP_FLOATS + offset % GROUP_FLOATS;
            System.arraycopy(shape.values(), 3 * i, offsets, at, 3);
        }
    }

    void add(float weight, float[] positions, int fromSlot, int toSlot) {
        var scale = FloatVector.broadcast(WIDE, weight);
        for (int entry = firstFrom(fromSlot), end = firstFrom(toSlot); entry < end; entry++) {
            FloatVector.fromArray(WIDE, offsets, entry * GROUP_FLOATS)
                    .mul(scale)
                    .add(FloatVector.fromArray(WIDE, positions, groups[entry]))
                    .intoArray(positions, groups[entry]);
        }
    }

    private int firstFrom(int slot) {
        int found = Arrays.binarySearch(groups, 4 * slot);
        return found >= 0 ? found : -found - 1;
    }
}
