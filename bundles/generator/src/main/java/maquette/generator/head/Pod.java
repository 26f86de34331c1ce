package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;
import static org.joml.Math.cos;
import static org.joml.Math.sin;

import java.util.List;
import java.util.stream.IntStream;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import org.joml.Vector3f;

/** A small closed solid made of rings: a tooth, a tongue, a brow. */
final class Pod {
    /** Says where a point goes. The rings run counter-clockwise, seen from the end at 1. */
    interface Layout {
        /** The place at an angle round a ring, from 0 along at the first ring to 1 at the last. */
        Vector3f place(float along, float angle);
    }

    private Pod() {}

    /** Adds one to a cage, and returns its points. A ring has a multiple of 4 points. */
    static int[] add(Loft loft, int ringCount, int around, Chart chart, Layout layout) {
        int first = loft.cage().pointCount();
        List<int[]> rings = IntStream.range(0, ringCount)
                .mapToObj(ring -> loft.cage()
                        .ring(around, i -> layout.place(ring / (ringCount - 1f), (float) (Math.TAU * i / around))))
                .toList();
        loft.tube(rings, chart.part(0, 0, 1, 0.8f));
        loft.cap(Loft.reversed(rings.getFirst()), around / 4, chart.part(0, 0.85f, 0.45f, 1));
        loft.cap(rings.getLast(), around / 4, chart.part(0.55f, 0.85f, 1, 1));
        return IntStream.range(first, loft.cage().pointCount()).toArray();
    }

    /** The width of a round-ended pod, from almost nothing at each end to 1 in the middle. */
    static float girth(float along) {
        return sin(mix(0.06f, 0.94f, along) * (float) Math.PI);
    }

    /** How far along its length that width is reached, from almost 0 to almost 1. */
    static float reach(float along) {
        return (1 - cos(mix(0.06f, 0.94f, along) * (float) Math.PI)) / 2;
    }
}
