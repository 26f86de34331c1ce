package maquette.deform.cpu;

import static maquette.deform.cpu.Lanes.ALL_W;
import static maquette.deform.cpu.Lanes.ALL_X;
import static maquette.deform.cpu.Lanes.ALL_Y;
import static maquette.deform.cpu.Lanes.ALL_Z;
import static maquette.deform.cpu.Lanes.GROUP_FLOATS;
import static maquette.deform.cpu.Lanes.ONE;
import static maquette.deform.cpu.Lanes.WIDE;
import static maquette.deform.cpu.Lanes.YZX;
import static maquette.deform.cpu.Lanes.ZXY;

import jdk.incubator.vector.FloatVector;
import maquette.api.deform.Mush;

/** Builds the frames of a patch of the smoothed surface, and takes detail into them or out of them. */
final class DetailKernel {
    private static final float[] X = Lanes.each(1, 0, 0, 0);
    private static final float[] Y = Lanes.each(0, 1, 0, 0);
    private static final float[] Z = Lanes.each(0, 0, 1, 0);

    private final int[] crosses;

    /** One thread's room for the frames of a patch. Before they are frames, two of the arrays hold the chords. */
    record Frames(float[] tangents, float[] bitangents, float[] normals) {
        Frames() {
            this(new float[4 * Order.PATCH], new float[4 * Order.PATCH], new float[4 * Order.PATCH]);
        }
    }

    DetailKernel(Mush mush, Order order) {
        crosses = new int[4 * order.layerEnds()[0]];
        for (int i = 0; i < crosses.length; i++) {
            int point = order.points()[i / 4];
            crosses[i] = point == Order.EMPTY ? 0 : order.offset(mush.crosses()[4 * point + i % 4]);
        }
    }

    void frame(float[] smoothed, Frames frames, int fromSlot, int toSlot) {
        gatherChords(smoothed, frames.tangents, frames.bitangents, 4 * fromSlot, 4 * (toSlot - fromSlot));
        findNormals(frames, 4 * (toSlot - fromSlot));
        findTangents(frames, 4 * (toSlot - fromSlot));
    }

    static void capture(float[] shaped, float[] smoothed, Frames frames, float[] detail, int fromSlot, int toSlot) {
        var onlyX = FloatVector.fromArray(WIDE, X, 0);
        var onlyY = FloatVector.fromArray(WIDE, Y, 0);
        var onlyZ = FloatVector.fromArray(WIDE, Z, 0);
        for (int i = 0, at = 4 * fromSlot; at < 4 * toSlot; i += GROUP_FLOATS, at += GROUP_FLOATS) {
            var offset = FloatVector.fromArray(WIDE, shaped, at).sub(FloatVector.fromArray(WIDE, smoothed, at));
            var x = offset.mul(FloatVector.fromArray(WIDE, frames.tangents, i));
            var y = offset.mul(FloatVector.fromArray(WIDE, frames.bitangents, i));
            var z = offset.mul(FloatVector.fromArray(WIDE, frames.normals, i));
            // Three dot products at once: each lane sums its own term and the two that the shuffles bring it.
            var own = x.mul(onlyX).add(y.mul(onlyY).add(z.mul(onlyZ)));
            var next = x.mul(onlyY).add(y.mul(onlyZ).add(z.mul(onlyX)));
            var last = x.mul(onlyZ).add(y.mul(onlyX).add(z.mul(onlyY)));
            own.add(next.rearrange(YZX)).add(last.rearrange(ZXY)).intoArray(detail, at);
        }
    }

    static void restore(float[] detail, float[] smoothed, Frames frames, float[] posed, int fromSlot, int toSlot) {
        for (int i = 0, at = 4 * fromSlot; at < 4 * toSlot; i += GROUP_FLOATS, at += GROUP_FLOATS) {
            var here = FloatVector.fromArray(WIDE, smoothed, at);
            var offset = FloatVector.fromArray(WIDE, detail, at);
            var scale = here.rearrange(ALL_W);
            var along = offset.rearrange(ALL_X).mul(FloatVector.fromArray(WIDE, frames.tangents, i));
            along = offset.rearrange(ALL_Y)
                    .mul(FloatVector.fromArray(WIDE, frames.bitangents, i))
                    .add(along);
            var out = offset.rearrange(ALL_Z).mul(FloatVector.fromArray(WIDE, frames.normals, i));
            along.mul(scale.abs()).add(out.mul(scale).add(here)).intoArray(posed, at);
        }
    }

    private void gatherChords(float[] smoothed, float[] firsts, float[] seconds, int from, int floats) {
        int[] ends = crosses;
        var xyz = FloatVector.fromArray(ONE, Lanes.XYZ, 0);
        for (int i = 0; i < floats; i += 4) {
            FloatVector.fromArray(ONE, smoothed, ends[from + i + 2])
                    .sub(FloatVector.fromArray(ONE, smoothed, ends[from + i]))
                    .mul(xyz)
                    .intoArray(firsts, i);
            FloatVector.fromArray(ONE, smoothed, ends[from + i + 3])
                    .sub(FloatVector.fromArray(ONE, smoothed, ends[from + i + 1]))
                    .mul(xyz)
                    .intoArray(seconds, i);
        }
    }

    private static void findNormals(Frames frames, int floats) {
        var least = FloatVector.broadcast(WIDE, Mush.LEAST_SQUARE);
        for (int i = 0; i < floats; i += GROUP_FLOATS) {
            var first = FloatVector.fromArray(WIDE, frames.tangents, i);
            var second = FloatVector.fromArray(WIDE, frames.bitangents, i);
            var area = first.mul(second.rearrange(YZX))
                    .sub(first.rearrange(YZX).mul(second))
                    .rearrange(YZX);
            var squares = area.mul(area).add(least);
            area.div(squares.add(squares.rearrange(YZX))
                            .add(squares.rearrange(ZXY))
                            .sqrt())
                    .intoArray(frames.normals, i);
        }
    }

    private static void findTangents(Frames frames, int floats) {
        var least = FloatVector.broadcast(WIDE, Mush.LEAST_SQUARE);
        for (int i = 0; i < floats; i += GROUP_FLOATS) {
            var second = FloatVector.fromArray(WIDE, frames.bitangents, i);
            var normal = FloatVector.fromArray(WIDE, frames.normals, i);
            var normalYzx = normal.rearrange(YZX);
            var sum = second.mul(normalYzx)
                    .sub(second.rearrange(YZX).mul(normal))
                    .rearrange(YZX)
                    .add(FloatVector.fromArray(WIDE, frames.tangents, i));
            var squares = sum.mul(sum).add(least);
            var tangent = sum.div(squares.add(squares.rearrange(YZX))
                    .add(squares.rearrange(ZXY))
                    .sqrt());
            tangent.intoArray(frames.tangents, i);
            normal.mul(tangent.rearrange(YZX))
                    .sub(normalYzx.mul(tangent))
                    .rearrange(YZX)
                    .intoArray(frames.bitangents, i);
        }
    }
}
