package maquette.morphmap;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import org.joml.Vector2ic;
import org.joml.Vector3f;

/** Bakes what position images miss at their pins into {@link Insets}, which go where the misses are worst. */
final class Details {
    private static final int SWEEPS = 100;
    private static final float DAMPING = 1e-3f;

    private final Pins pins;
    private final Insets insets;
    private final Pins enlarged;

    /** For maps that each miss by some offsets over the pins. */
    Details(Pins pins, List<Offsets> misses, int size) {
        this.pins = pins;
        insets = new Insets(worstCells(pins, misses, Insets.capacity(size)), size);
        int[] shown = IntStream.range(0, pins.count())
                .filter(pin -> insets.around(pins.taps(pin)).isPresent())
                .toArray();
        Taps[] taps = IntStream.of(shown)
                .mapToObj(pin -> insets.enlarge(pins.taps(pin)).orElseThrow())
                .toArray(Taps[]::new);
        enlarged = new Pins(shown, taps, size, DAMPING);
    }

    Insets insets() {
        return insets;
    }

    /** One map's detail, unless it needs none. */
    Optional<Tile> paint(Offsets miss) {
        return IntStream.of(miss.indices())
                .mapToObj(pin -> insets.around(pins.taps(pin)))
                .flatMap(Optional::stream)
                .reduce(Crop::union)
                .map(crop -> {
                    float[] field = new float[3 * pins.count()];
                    miss.addTo(field, 1);
                    float[] texels = new float[3 * crop.width() * crop.height()];
                    enlarged.fit(field, crop, texels, SWEEPS);
                    return Tile.of(crop, texels);
                });
    }

    /** The furthest that a map misses any pin by, once its detail is added. */
    float worstError(Offsets miss, Optional<Tile> detail) {
        float worst = 0;
        for (int i = 0; i < miss.size(); i++) {
            Vector3f error = Vectors.get(miss.values(), i, new Vector3f());
            Optional<Taps> taps = insets.enlarge(pins.taps(miss.indices()[i]));
            detail.ifPresent(tile -> taps.ifPresent(at -> error.sub(tile.sample(at, new Vector3f()))));
            worst = Math.max(worst, error.length());
        }
        return worst;
    }

    /** In the order of the layout's rows, so that a local shape's insets are near each other. */
    private static List<Vector2ic> worstCells(Pins pins, List<Offsets> misses, int most) {
        Map<Vector2ic, Float> worst = new LinkedHashMap<>();
        var error = new Vector3f();
        for (Offsets miss : misses) {
            for (int i = 0; i < miss.size(); i++) {
                Vectors.get(miss.values(), i, error);
                worst.merge(Insets.cellOf(pins.taps(miss.indices()[i])), error.length(), Math::max);
            }
        }
        return worst.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(most)
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparingInt(Vector2ic::y).thenComparingInt(Vector2ic::x))
                .toList();
    }
}
