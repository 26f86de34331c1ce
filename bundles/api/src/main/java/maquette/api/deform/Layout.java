package maquette.api.deform;

import java.util.stream.IntStream;

/** The order in which a back end keeps its output: the slot of each point, and of each wedge. */
public record Layout(int[] pointSlots, int[] wedgeSlots) {

    /** The figure's own order. */
    public static Layout natural(Binding binding) {
        return new Layout(
                IntStream.range(0, binding.figure().points().count()).toArray(),
                IntStream.range(0, binding.wedges().count()).toArray());
    }
}
