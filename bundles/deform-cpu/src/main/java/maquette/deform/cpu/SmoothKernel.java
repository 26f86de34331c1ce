package maquette.deform.cpu;

import static maquette.deform.cpu.Lanes.ONE;

import jdk.incubator.vector.FloatVector;
import maquette.api.deform.Mush;
import maquette.mesh.Rows;

/**
 * One pass of smoothing, with a loop for each width of ring. A shorter ring is padded with the point itself, which pulls
 * nowhere, and what the widest loop leaves of a longer one is added afterwards.
 */
final class SmoothKernel {
    /** For each slot, its mobility over the size of its ring. */
    private final float[] stiffness;

    private final Runs runs;

    /** For each patch, a slot and a further neighbour, then the next such pair. */
    private final Rows extras;

    SmoothKernel(Mush mush, Order order) {
        stiffness = new float[order.layerEnds()[mush.passes().length]];
        var padded = new Rows.Builder();
        var pairs = new Rows.Builder();
        Rows rings = mush.rings();
        for (int slot = 0; slot < stiffness.length; slot++) {
            int point = order.points()[slot];
            int size = point == Order.EMPTY ? 0 : rings.size(point);
            for (int i = 0, width = Runs.width(size); i < width; i++) {
                padded.add(i < size ? order.offset(rings.item(rings.start(point) + i)) : 4 * slot);
            }
            padded.endRow();
            for (int i = Runs.WIDEST; i < size; i++) {
                pairs.add(slot);
                pairs.add(order.offset(rings.item(rings.start(point) + i)));
            }
            stiffness[slot] = size == 0 ? 0 : mush.mobility()[point] / size;
            if (Order.endsPatch(slot, stiffness.length)) {
                pairs.endRow();
            }
        }
        runs = Runs.of(padded.build(), stiffness);
        extras = pairs.build();
    }

    /** Smooths a whole patch, even where the pass needs only some of it. Both arrays have room for all slots. */
    void smooth(float strength, float[] from, float[] to, int patch) {
        for (int run = runs.widths().start(patch); run < runs.widths().end(patch); run++) {
            float pull = strength * runs.factors()[run];
            switch (runs.widths().item(run)) {
                case 4 -> pullByFour(run, pull, from, to);
                case 6 -> pullBySix(run, pull, from, to);
                default -> pullByEight(run, pull, from, to);
            }
        }
        pullByExtras(patch, strength, from, to);
    }

    private void pullByFour(int run, float pull, float[] from, float[] to) {
        int[] ring = runs.entries().items();
        var ofRing = FloatVector.broadcast(ONE, pull);
        var ofSelf = FloatVector.broadcast(ONE, 1 - 4 * pull);
        for (int i = runs.entries().start(run), end = runs.entries().end(run); i < end; i += 1 + 4) {
            var a = FloatVector.fromArray(ONE, from, ring[i + 1]).add(FloatVector.fromArray(ONE, from, ring[i + 2]));
            var b = FloatVector.fromArray(ONE, from, ring[i + 3]).add(FloatVector.fromArray(ONE, from, ring[i + 4]));
            var self = FloatVector.fromArray(ONE, from, ring[i]).mul(ofSelf);
            a.add(b).mul(ofRing).add(self).intoArray(to, ring[i]);
        }
    }

    private void pullBySix(int run, float pull, float[] from, float[] to) {
        int[] ring = runs.entries().items();
        var ofRing = FloatVector.broadcast(ONE, pull);
        var ofSelf = FloatVector.broadcast(ONE, 1 - 6 * pull);
        for (int i = runs.entries().start(run), end = runs.entries().end(run); i < end; i += 1 + 6) {
            var a = FloatVector.fromArray(ONE, from, ring[i + 1]).add(FloatVector.fromArray(ONE, from, ring[i + 2]));
            var b = FloatVector.fromArray(ONE, from, ring[i + 3]).add(FloatVector.fromArray(ONE, from, ring[i + 4]));
            var c = FloatVector.fromArray(ONE, from, ring[i + 5]).add(FloatVector.fromArray(ONE, from, ring[i + 6]));
            var self = FloatVector.fromArray(ONE, from, ring[i]).mul(ofSelf);
            a.add(b).add(c).mul(ofRing).add(self).intoArray(to, ring[i]);
        }
    }

    private void pullByEight(int run, float pull, float[] from, float[] to) {
        int[] ring = runs.entries().items();
        var ofRing = FloatVector.broadcast(ONE, pull);
        var ofSelf = FloatVector.broadcast(ONE, 1 - 8 * pull);
        for (int i = runs.entries().start(run), end = runs.entries().end(run); i < end; i += 1 + 8) {
            var a = FloatVector.fromArray(ONE, from, ring[i + 1]).add(FloatVector.fromArray(ONE, from, ring[i + 2]));
            var b = FloatVector.fromArray(ONE, from, ring[i + 3]).add(FloatVector.fromArray(ONE, from, ring[i + 4]));
            var c = FloatVector.fromArray(ONE, from, ring[i + 5]).add(FloatVector.fromArray(ONE, from, ring[i + 6]));
            var d = FloatVector.fromArray(ONE, from, ring[i + 7]).add(FloatVector.fromArray(ONE, from, ring[i + 8]));
            var self = FloatVector.fromArray(ONE, from, ring[i]).mul(ofSelf);
            a.add(b).add(c.add(d)).mul(ofRing).add(self).intoArray(to, ring[i]);
        }
    }

    private void pullByExtras(int patch, float strength, float[] from, float[] to) {
        int[] pairs = extras.items();
        for (int i = extras.start(patch), end = extras.end(patch); i < end; i += 2) {
            int slot = pairs[i];
            FloatVector.fromArray(ONE, from, pairs[i + 1])
                    .sub(FloatVector.fromArray(ONE, from, 4 * slot))
                    .mul(FloatVector.broadcast(ONE, strength * stiffness[slot]))
                    .add(FloatVector.fromArray(ONE, to, 4 * slot))
                    .intoArray(to, 4 * slot);
        }
    }
}
