package maquette.morphmap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/**
 * The cells of a layout that a detail image shows enlarged, as a road map does its towns. Where a dozen vertices share
 * a texel, as in the corner of a mouth, no values of four texels are right for all of them.
 */
final class Insets {
    static final int MOST = 256;

    // Texels along a side: of a cell in the layout, and of its inset, which has a border of one.
    private static final int CELL = 4;
    private static final int INSET = 32;

    private final List<Vector2ic> cells;
    private final Map<Vector2ic, Integer> numbers = new HashMap<>();
    private final int size;

    /** The insets fill the image row by row, in the order of their cells. */
    Insets(List<Vector2ic> cells, int size) {
        this.cells = cells;
        this.size = size;
        for (int number = cells.size() - 1; number >= 0; number--) {
            numbers.put(cells.get(number), number);
        }
    }

    /** How many insets an image has room for. */
    static int capacity(int size) {
        return Math.min(MOST, (size / INSET) * (size / INSET));
    }

    static Vector2ic cellOf(Taps taps) {
        return new Vector2i(taps.x() / CELL, taps.y() / CELL);
    }

    List<Vector2ic> cells() {
        return cells;
    }

    /** The part of the detail image that shows a sample, if any does. */
    Optional<Crop> around(Taps taps) {
        int perRow = size / INSET;
        return Optional.ofNullable(numbers.get(cellOf(taps)))
                .map(number -> new Crop(number % perRow * INSET, number / perRow * INSET, INSET, INSET));
    }

    /** The same sample in the detail image. */
    Optional<Taps> enlarge(Taps taps) {
        float zoom = (INSET - 2f) / CELL;
        float x = 0.5f + zoom * (taps.x() % CELL + taps.right());
        float y = 0.5f + zoom * (taps.y() % CELL + taps.down());
        return around(taps).map(inset -> new Taps(inset.x() + (int) x, inset.y() + (int) y, x % 1, y % 1));
    }
}
