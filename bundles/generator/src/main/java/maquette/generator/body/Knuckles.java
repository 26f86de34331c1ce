package maquette.generator.body;

import java.util.stream.IntStream;
import maquette.generator.cage.Loft;

/**
 * A flat ring from which digits grow side by side. Its two rows run from the side at +z to the other.
 *
 * @param top a point more than there are digits
 */
record Knuckles(int[] top, int[] bottom) {

    /** From the middle of the top, by the side at +z. */
    int[] ring() {
        int[] ring = IntStream.concat(
                        IntStream.range(0, top.length).map(i -> top[top.length - 1 - i]), IntStream.of(bottom))
                .toArray();
        return Loft.rotated(ring, top.length / 2);
    }

    int[] root(int digit) {
        return new int[] {top[digit], bottom[digit], bottom[digit + 1], top[digit + 1]};
    }
}
