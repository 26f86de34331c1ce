package maquette.generator.clay;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import maquette.mesh.FloatList;

/** The natural cubic spline through values at ascending knots. Beyond its ends it is level. */
public final class Spline {
    private final float[] knots;
    private final float[] values;
    private final float[] curvatures;

    private Spline(float[] knots, float[] values) {
        this.knots = knots;
        this.values = values;
        curvatures = new float[knots.length];
        // Thomas's algorithm.
        float[] carried = new float[knots.length];
        for (int i = 1; i < knots.length - 1; i++) {
            float before = knots[i] - knots[i - 1];
            float after = knots[i + 1] - knots[i];
            float bend = (values[i + 1] - values[i]) / after - (values[i] - values[i - 1]) / before;
            float pivot = 2 * (before + after) - before * carried[i - 1];
            carried[i] = after / pivot;
            curvatures[i] = (6 * bend - before * curvatures[i - 1]) / pivot;
        }
        for (int i = knots.length - 2; i > 0; i--) {
            curvatures[i] -= carried[i] * curvatures[i + 1];
        }
    }

    /** Through two columns of a table. */
    public static <T> Spline through(List<T> rows, ToDoubleFunction<T> knot, ToDoubleFunction<T> value) {
        return new Spline(column(rows, knot), column(rows, value));
    }

    /** Through values that are evenly spread from 0 to 1. */
    public static Spline even(float... values) {
        return through(
                IntStream.range(0, values.length).boxed().toList(), i -> i / (values.length - 1.0), i -> values[i]);
    }

    public float at(float where) {
        int i = 0;
        while (i < knots.length - 2 && where > knots[i + 1]) {
            i++;
        }
        float span = knots[i + 1] - knots[i];
        float t = Math.clamp((where - knots[i]) / span, 0, 1);
        float sag = t * (1 - t) * ((2 - t) * curvatures[i] + (1 + t) * curvatures[i + 1]);
        return Ease.mix(values[i], values[i + 1], t) - sag * span * span / 6;
    }

    private static <T> float[] column(List<T> rows, ToDoubleFunction<T> cell) {
        var column = new FloatList();
        rows.forEach(row -> column.add((float) cell.applyAsDouble(row)));
        return column.toArray();
    }
}
