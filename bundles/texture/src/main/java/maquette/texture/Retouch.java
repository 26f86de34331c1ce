package maquette.texture;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import maquette.api.mask.Mask;
import maquette.api.mask.Stroke;
import maquette.api.mask.Value;

/**
 * A painted mask as a change to an earlier one, so that a stroke costs the same however many came before it.
 *
 * @param shared how many strokes both begin with
 */
record Retouch(Mask earlier, Mask later, int shared) {
    private static final String PAINTED = "painted";
    private static final String STROKES = "strokes";

    /** From whichever of the earlier masks has most in common with it, if any has a stroke. */
    static Optional<Retouch> of(Mask mask, Collection<Mask> earlier) {
        return strokes(mask).isEmpty()
                ? Optional.empty()
                : earlier.stream()
                        .map(other -> new Retouch(
                                other,
                                mask,
                                Arrays.mismatch(
                                        strokes(other).toArray(), strokes(mask).toArray())))
                        .filter(retouch -> retouch.shared > 0)
                        .max(Comparator.comparingInt(Retouch::shared));
    }

    /** It is above 0 wherever the two may differ. */
    Mask reach() {
        List<Stroke> differing = Stream.of(earlier, later)
                .flatMap(mask -> strokes(mask).stream().skip(shared))
                .map(stroke -> new Stroke(stroke.radius(), stroke.hardness(), 1, stroke.dabs()))
                .toList();
        return Mask.of(PAINTED).with(STROKES, new Value.Strokes(differing));
    }

    private static List<Stroke> strokes(Mask mask) {
        return mask.type().equals(PAINTED) && mask.parameters().get(STROKES) instanceof Value.Strokes(List<Stroke> all)
                ? all
                : List.of();
    }
}
