package maquette.api.deform;

import java.util.Arrays;
import java.util.stream.IntStream;
import maquette.mesh.Rows;

/** The order in which a back end keeps its output: the slot of each point, and of each wedge. */
public record Layout(int[] pointSlots, int[] wedgeSlots) {

    /** The figure's own order. */
    public static Layout natural(Binding binding) {
        return new Layout(
                IntStream.range(0, binding.figure().points().count()).toArray(),
                IntStream.range(0, binding.wedges().count()).toArray());
    }

    /** The given slots for the points, and the wedges in the order of their points. */
    public static Layout following(Binding binding, int[] pointSlots) {
        int[] keys = new int[binding.wedges().count()];
        Arrays.setAll(keys, wedge -> pointSlots[binding.wedges().points()[wedge]]);
        int[] wedges =
                Rows.group(keys, Arrays.stream(pointSlots).max().orElse(0) + 1).items();
        int[] wedgeSlots = new int[wedges.length];
        for (int slot = 0; slot < wedges.length; slot++) {
            wedgeSlots[wedges[slot]] = slot;
        }
        return new Layout(pointSlots, wedgeSlots);
    }

    /** The slots of some points. */
    public int[] slotsOf(int[] points) {
        return IntStream.of(points).map(point -> pointSlots[point]).toArray();
    }
}
