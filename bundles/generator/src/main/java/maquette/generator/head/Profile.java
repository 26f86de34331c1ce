package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;

import java.util.List;
import java.util.function.ToDoubleFunction;
import maquette.mesh.FloatList;

/** A quantity that is given at each loop of a patch, runs straight between them, and holds its last value. */
final class Profile {
    private final float[] values;

    private Profile(float[] values) {
        this.values = values;
    }

    /** One column of a table that has a row for each loop. */
    static <T> Profile of(List<T> rows, ToDoubleFunction<T> column) {
        var values = new FloatList();
        rows.forEach(row -> values.add((float) column.applyAsDouble(row)));
        return new Profile(values.toArray());
    }

    float at(float loop) {
        int before = Math.min((int) loop, values.length - 1);
        return mix(values[before], values[Math.min(before + 1, values.length - 1)], loop - before);
    }
}
