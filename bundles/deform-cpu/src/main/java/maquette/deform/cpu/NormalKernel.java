package maquette.deform.cpu;

import static maquette.deform.cpu.Lanes.GROUP_FLOATS;
import static maquette.deform.cpu.Lanes.ONE;
import static maquette.deform.cpu.Lanes.ONE_YZX;
import static maquette.deform.cpu.Lanes.WIDE;
import static maquette.deform.cpu.Lanes.YZX;
import static maquette.deform.cpu.Lanes.ZXY;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import maquette.api.deform.Binding;
import maquette.api.deform.Layout;
import maquette.mesh.Normals;
import maquette.mesh.Rows;

/**
 * The normals of the wedges. An outline is cut into hexagons, mostly one, whose area takes two cross products: one of
 * the diagonals of each of its two quads. Corners to spare repeat the first, and add no area.
 */
final class NormalKernel {
    /** Where the hexagon's area goes, then its six corners. */
    private static final int ENTRY = 7;

    /** Areas are summed as z, x, y, which saves a shuffle on each. */
    private static final float[] BIAS = Lanes.each(Normals.AREA_BIAS, 0, 0, 0);

    private static final float[] UNIT_W = Lanes.each(0, 0, 0, 1);

    private final int[] slots;

    /** The entries of each patch of wedges. */
    private final Rows hexagons;

    NormalKernel(Binding binding, Order order) {
        slots = Layout.following(binding, order.slots()).wedgeSlots();
        int[] wedgeInSlot = Rows.group(slots, slots.length).items();
        var entries = new Rows.Builder();
        Rows outlines = binding.wedges().outlines();
        for (int slot = 0; slot < slots.length; slot++) {
            int wedge = wedgeInSlot[slot];
            int first = outlines.start(wedge);
            for (int second = first + 1; second + 1 < outlines.end(wedge); second += 4) {
                entries.add(4 * slot);
                entries.add(order.offset(outlines.item(first)));
                for (int corner = second; corner < second + 5; corner++) {
                    entries.add(order.offset(outlines.item(corner < outlines.end(wedge) ? corner : first)));
                }
            }
            if ((slot + 1) % Order.PATCH == 0 || slot + 1 == slots.length) {
                entries.endRow();
            }
        }
        hexagons = entries.build();
    }

    /** The slot of each wedge. They lie in the order of their points. */
    int[] slots() {
        return slots;
    }

    int size() {
        return Lanes.wholeGroups(slots.length);
    }

    void find(float[] posed, float[] normals, int fromSlot, int toSlot) {
        Arrays.fill(normals, 4 * fromSlot, 4 * toSlot, 0);
        addAreas(posed, normals, fromSlot / Order.PATCH);
        makeUnit(normals, 4 * fromSlot, 4 * toSlot);
    }

    private void addAreas(float[] posed, float[] areas, int patch) {
        int[] entries = hexagons.items();
        for (int i = hexagons.start(patch), end = hexagons.end(patch); i < end; i += ENTRY) {
            var first = FloatVector.fromArray(ONE, posed, entries[i + 1]);
            var opposite = FloatVector.fromArray(ONE, posed, entries[i + 4]);
            var a = FloatVector.fromArray(ONE, posed, entries[i + 3]).sub(first);
            var b = opposite.sub(FloatVector.fromArray(ONE, posed, entries[i + 2]));
            var c = FloatVector.fromArray(ONE, posed, entries[i + 5]).sub(first);
            var d = FloatVector.fromArray(ONE, posed, entries[i + 6]).sub(opposite);
            var plus = a.mul(b.rearrange(ONE_YZX)).add(c.mul(d.rearrange(ONE_YZX)));
            var minus = b.mul(a.rearrange(ONE_YZX)).add(d.mul(c.rearrange(ONE_YZX)));
            plus.sub(minus).add(FloatVector.fromArray(ONE, areas, entries[i])).intoArray(areas, entries[i]);
        }
    }

    private static void makeUnit(float[] normals, int from, int to) {
        var bias = FloatVector.fromArray(WIDE, BIAS, 0);
        var unitW = FloatVector.fromArray(WIDE, UNIT_W, 0);
        for (int i = from; i < to; i += GROUP_FLOATS) {
            var area = FloatVector.fromArray(WIDE, normals, i).add(bias).rearrange(YZX);
            var squares = area.mul(area).add(unitW);
            area.div(squares.add(squares.rearrange(YZX))
                            .add(squares.rearrange(ZXY))
                            .sqrt())
                    .intoArray(normals, i);
        }
    }
}
