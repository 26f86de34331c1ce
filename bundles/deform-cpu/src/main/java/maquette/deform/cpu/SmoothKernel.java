package maquette.deform.cpu;

import static maquette.deform.cpu.Lanes.ONE;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import maquette.api.deform.Mush;
import maquette.mesh.Rows;

/**
 * One pass of smoothing. Most points have six neighbours, so the loop reads six for all and never branches: a shorter
 * ring is padded with the point itself, which pulls nowhere, and what a longer one has left is added afterwards.
 */
final class SmoothKernel {
    private static final int REGULAR = 6;

    private final int[] neighbours;

    /** For each slot, its mobility over the size of its ring. */
    private final float[] stiffness;

    /** For each patch, a slot and a further neighbour, then the next such pair, by ascending slot. */
    private final Rows extras;

    SmoothKernel(Mush mush, Order order) {
        int slots = order.layerEnds()[mush.passes().length];
        neighbours = new int[REGULAR * slots];
        stiffness = new float[slots];
        var pairs = new Rows.Builder();
        Rows rings = mush.rings();
        for (int slot = 0; slot < slots; slot++) {
            int point = order.points()[slot];
            Arrays.fill(neighbours, REGULAR * slot, REGULAR * (slot + 1), 4 * slot);
            int size = point == Order.EMPTY ? 0 : rings.size(point);
            for (int i = 0; i < size; i++) {
                int neighbour = order.offset(rings.item(rings.start(point) + i));
                if (i < REGULAR) {
                    neighbours[REGULAR * slot + i] = neighbour;
                } else {
                    pairs.add(slot);
                    pairs.add(neighbour);
                }
            }
            stiffness[slot] = size == 0 ? 0 : mush.mobility()[point] / size;
            if ((slot + 1) % Order.PATCH == 0 || slot + 1 == slots) {
                pairs.endRow();
            }
        }
        extras = pairs.build();
    }

    void smooth(float strength, float[] from, float[] to, int fromSlot, int toSlot) {
        pullRegular(strength, from, to, fromSlot, toSlot);
        pullExtras(strength, from, to, fromSlot / Order.PATCH, toSlot);
    }

    private void pullRegular(float strength, float[] from, float[] to, int fromSlot, int toSlot) {
        int[] ring = neighbours;
        var minusSix = FloatVector.broadcast(ONE, -REGULAR);
        for (int slot = fromSlot; slot < toSlot; slot++) {
            int i = REGULAR * slot;
            var here = FloatVector.fromArray(ONE, from, 4 * slot);
            var a = FloatVector.fromArray(ONE, from, ring[i]).add(FloatVector.fromArray(ONE, from, ring[i + 3]));
            var b = FloatVector.fromArray(ONE, from, ring[i + 1]).add(FloatVector.fromArray(ONE, from, ring[i + 4]));
            var c = FloatVector.fromArray(ONE, from, ring[i + 2]).add(FloatVector.fromArray(ONE, from, ring[i + 5]));
            here.mul(minusSix)
                    .add(a.add(b))
                    .add(c)
                    .mul(FloatVector.broadcast(ONE, strength * stiffness[slot]))
                    .add(here)
                    .intoArray(to, 4 * slot);
        }
    }

    private void pullExtras(float strength, float[] from, float[] to, int patch, int toSlot) {
        int[] pairs = extras.items();
        for (int i = extras.start(patch), end = extras.end(patch); i < end && pairs[i] < toSlot; i += 2) {
            int slot = pairs[i];
            FloatVector.fromArray(ONE, from, pairs[i + 1])
                    .sub(FloatVector.fromArray(ONE, from, 4 * slot))
                    .mul(FloatVector.broadcast(ONE, strength * stiffness[slot]))
                    .add(FloatVector.fromArray(ONE, to, 4 * slot))
                    .intoArray(to, 4 * slot);
        }
    }
}
