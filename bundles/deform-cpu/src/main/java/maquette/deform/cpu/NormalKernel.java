package maquette.deform.cpu;

import static maquette.deform.cpu.Lanes.GROUP_FLOATS;
import static maquette.deform.cpu.Lanes.ONE;
import static maquette.deform.cpu.Lanes.ONE_YZX;
import static maquette.deform.cpu.Lanes.WIDE;
import static maquette.deform.cpu.Lanes.YZX;
import static maquette.deform.cpu.Lanes.ZXY;

import jdk.incubator.vector.FloatVector;
import maquette.api.deform.Binding;
import maquette.api.deform.Layout;
import maquette.mesh.Normals;
import maquette.mesh.Rows;

/**
 * The normals of the wedges. An outline is cut into a fan of quads round its first corner, and the area of each is the
 * cross product of its diagonals. Corners to spare repeat the first, and add no area.
 */
final class NormalKernel {
    /** Areas are summed as z, x, y, which saves a shuffle on each. */
    private static final float[] BIAS = Lanes.each(Normals.AREA_BIAS, 0, 0, 0);

    private static final float[] UNIT_W = Lanes.each(0, 0, 0, 1);

    private final int[] slots;
    private final Runs runs;

    /** For each patch, the quads that its runs leave: where the area goes, then four corners. */
    private final Rows extras;

    NormalKernel(Binding binding, Order order) {
        slots = Layout.following(binding, order.slots()).wedgeSlots();
        int[] wedgeInSlot = Rows.group(slots, slots.length).items();
        var padded = new Rows.Builder();
        var quads = new Rows.Builder();
        Rows outlines = binding.wedges().outlines();
        for (int slot = 0; slot < slots.length; slot++) {
            int wedge = wedgeInSlot[slot];
            for (int i = 0, width = Runs.width(outlines.size(wedge)); i < width; i++) {
                padded.add(corner(outlines, wedge, i, order));
            }
            padded.endRow();
            for (int second = Runs.WIDEST - 1; second + 1 < outlines.size(wedge); second += 2) {
                quads.add(4 * slot);
                for (int i : new int[] {0, second, second + 1, second + 2}) {
                    quads.add(corner(outlines, wedge, i, order));
                }
            }
            if (Order.endsPatch(slot, slots.length)) {
                quads.endRow();
            }
        }
        runs = Runs.of(padded.build(), new float[slots.length]);
        extras = quads.build();
    }

    /** The slot of each wedge. They lie in the order of their points. */
    int[] slots() {
        return slots;
    }

    int size() {
        return Lanes.wholeGroups(slots.length);
    }

    void find(float[] posed, float[] normals, int fromSlot, int toSlot) {
        int patch = fromSlot / Order.PATCH;
        for (int run = runs.widths().start(patch); run < runs.widths().end(patch); run++) {
            switch (runs.widths().item(run)) {
                case 4 -> measureQuads(run, posed, normals);
                case 6 -> measureHexagons(run, posed, normals);
                default -> measureOctagons(run, posed, normals);
            }
        }
        addExtras(patch, posed, normals);
        makeUnit(normals, 4 * fromSlot, 4 * toSlot);
    }

    private void measureQuads(int run, float[] posed, float[] areas) {
        int[] ring = runs.entries().items();
        for (int i = runs.entries().start(run), end = runs.entries().end(run); i < end; i += 1 + 4) {
            var a = FloatVector.fromArray(ONE, posed, ring[i + 3]).sub(FloatVector.fromArray(ONE, posed, ring[i + 1]));
            var b = FloatVector.fromArray(ONE, posed, ring[i + 4]).sub(FloatVector.fromArray(ONE, posed, ring[i + 2]));
            a.mul(b.rearrange(ONE_YZX)).sub(b.mul(a.rearrange(ONE_YZX))).intoArray(areas, ring[i]);
        }
    }

    private void measureHexagons(int run, float[] posed, float[] areas) {
        int[] ring = runs.entries().items();
        for (int i = runs.entries().start(run), end = runs.entries().end(run); i < end; i += 1 + 6) {
            var first = FloatVector.fromArray(ONE, posed, ring[i + 1]);
            var fourth = FloatVector.fromArray(ONE, posed, ring[i + 4]);
            var a = FloatVector.fromArray(ONE, posed, ring[i + 3]).sub(first);
            var b = fourth.sub(FloatVector.fromArray(ONE, posed, ring[i + 2]));
            var c = FloatVector.fromArray(ONE, posed, ring[i + 5]).sub(first);
            var d = FloatVector.fromArray(ONE, posed, ring[i + 6]).sub(fourth);
            var plus = a.mul(b.rearrange(ONE_YZX)).add(c.mul(d.rearrange(ONE_YZX)));
            var minus = b.mul(a.rearrange(ONE_YZX)).add(d.mul(c.rearrange(ONE_YZX)));
            plus.sub(minus).intoArray(areas, ring[i]);
        }
    }

    private void measureOctagons(int run, float[] posed, float[] areas) {
        int[] ring = runs.entries().items();
        for (int i = runs.entries().start(run), end = runs.entries().end(run); i < end; i += 1 + 8) {
            var first = FloatVector.fromArray(ONE, posed, ring[i + 1]);
            var fourth = FloatVector.fromArray(ONE, posed, ring[i + 4]);
            var sixth = FloatVector.fromArray(ONE, posed, ring[i + 6]);
            var a = FloatVector.fromArray(ONE, posed, ring[i + 3]).sub(first);
            var b = fourth.sub(FloatVector.fromArray(ONE, posed, ring[i + 2]));
            var c = FloatVector.fromArray(ONE, posed, ring[i + 5]).sub(first);
            var d = sixth.sub(fourth);
            var e = FloatVector.fromArray(ONE, posed, ring[i + 7]).sub(first);
            var f = FloatVector.fromArray(ONE, posed, ring[i + 8]).sub(sixth);
            var plus =
                    a.mul(b.rearrange(ONE_YZX)).add(c.mul(d.rearrange(ONE_YZX))).add(e.mul(f.rearrange(ONE_YZX)));
            var minus =
                    b.mul(a.rearrange(ONE_YZX)).add(d.mul(c.rearrange(ONE_YZX))).add(f.mul(e.rearrange(ONE_YZX)));
            plus.sub(minus).intoArray(areas, ring[i]);
        }
    }

    private void addExtras(int patch, float[] posed, float[] areas) {
        int[] ring = extras.items();
        for (int i = extras.start(patch), end = extras.end(patch); i < end; i += 1 + 4) {
            var a = FloatVector.fromArray(ONE, posed, ring[i + 3]).sub(FloatVector.fromArray(ONE, posed, ring[i + 1]));
            var b = FloatVector.fromArray(ONE, posed, ring[i + 4]).sub(FloatVector.fromArray(ONE, posed, ring[i + 2]));
            var area = a.mul(b.rearrange(ONE_YZX)).sub(b.mul(a.rearrange(ONE_YZX)));
            area.add(FloatVector.fromArray(ONE, areas, ring[i])).intoArray(areas, ring[i]);
        }
    }

    private static int corner(Rows outlines, int wedge, int index, Order order) {
        int size = outlines.size(wedge);
        return size == 0 ? 0 : order.offset(outlines.item(outlines.start(wedge) + (index < size ? index : 0)));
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
