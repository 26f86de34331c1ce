package maquette.deform.cpu;

import java.util.Arrays;
import java.util.BitSet;
import maquette.api.deform.Binding;
import maquette.mesh.IntList;
import maquette.mesh.Rows;

/**
 * What the mush of each patch of corrected points depends on: a ring round them for each pass, and one for their frames.
 *
 * @param joints those that move any point in sight
 * @param patches those that must be smoothed for it
 */
record Sight(Rows joints, Rows patches) {

    static Sight of(Binding binding, Order order) {
        Rows influences = binding.figure().points().influences().joints();
        int passes = binding.mush().passes().length;
        var walk = new Walk(binding.mush().rings());
        var joints = new Rows.Builder();
        var patches = new Rows.Builder();
        for (int first = 0, end = order.layerEnds()[0]; first < end; first += Order.PATCH) {
            walk.start(Arrays.copyOfRange(order.points(), first, Math.min(first + Order.PATCH, end)));
            for (int pass = 0; pass < passes; pass++) {
                walk.widen();
            }
            var smoothed = new BitSet();
            for (int i = 0; i < walk.points.size(); i++) {
                smoothed.set(order.slots()[walk.points.get(i)] / Order.PATCH);
            }
            walk.widen();
            var moving = new BitSet();
            for (int i = 0; i < walk.points.size(); i++) {
                for (int at = influences.start(walk.points.get(i)); at < influences.end(walk.points.get(i)); at++) {
                    moving.set(influences.item(at));
                }
            }
            addRow(smoothed, patches);
            addRow(moving, joints);
        }
        return new Sight(joints.build(), patches.build());
    }

    private static void addRow(BitSet items, Rows.Builder rows) {
        items.stream().forEach(rows::add);
        rows.endRow();
    }

    /** Goes out from some points, a ring at a time. */
    private static final class Walk {
        final IntList points = new IntList();
        private final Rows rings;
        private final BitSet reached = new BitSet();
        private int frontier;

        Walk(Rows rings) {
            this.rings = rings;
        }

        void start(int[] first) {
            points.clear();
            reached.clear();
            frontier = 0;
            for (int point : first) {
                reach(point);
            }
        }

        void widen() {
            for (int end = points.size(); frontier < end; frontier++) {
                for (int i = rings.start(points.get(frontier)); i < rings.end(points.get(frontier)); i++) {
                    reach(rings.item(i));
                }
            }
        }

        private void reach(int point) {
            if (point != Order.EMPTY && !reached.get(point)) {
                reached.set(point);
                points.add(point);
            }
        }
    }
}
