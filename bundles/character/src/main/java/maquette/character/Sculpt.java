package maquette.character;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import maquette.api.shape.Carving;
import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import org.jspecify.annotations.Nullable;

/** Some strokes and the shape that they make. Each keeps what it covered, so taking it back carves nothing. */
final class Sculpt {
    static final Sculpt UNTOUCHED = new Sculpt(List.of(), new float[0], null);

    private final List<Carving> strokes;
    private final float[] offsets;
    private final Offsets shape;
    private final @Nullable Trace last;

    /** @param before the offsets that the points which a stroke moved had until then */
    private record Trace(Offsets before, @Nullable Trace earlier) {}

    private Sculpt(List<Carving> strokes, float[] offsets, @Nullable Trace last) {
        this.strokes = strokes;
        this.offsets = offsets;
        shape = Offsets.of(offsets);
        this.last = last;
    }

    Offsets shape() {
        return shape;
    }

    boolean isOf(List<Carving> others) {
        return strokes.equals(others);
    }

    /** How many strokes it begins with that these do too. */
    int shared(List<Carving> others) {
        int shared = 0;
        while (shared < Math.min(strokes.size(), others.size())
                && Objects.equals(strokes.get(shared), others.get(shared))) {
            shared++;
        }
        return shared;
    }

    /**
     * The sculpt of other strokes, as if they were all carved anew.
     *
     * @param carve adds a stroke to the offsets of all the points
     */
    Sculpt recarved(List<Carving> others, int points, BiConsumer<Carving, float[]> carve) {
        float[] moves = Arrays.copyOf(offsets, 3 * points);
        int shared = shared(others);
        Trace trace = last;
        for (int done = strokes.size(); done > shared; done--) {
            Trace undone = Objects.requireNonNull(trace);
            int[] moved = undone.before.indices();
            for (int i = 0; i < moved.length; i++) {
                System.arraycopy(undone.before.values(), 3 * i, moves, 3 * moved[i], 3);
            }
            trace = undone.earlier;
        }
        for (Carving stroke : others.subList(shared, others.size())) {
            float[] before = moves.clone();
            carve.accept(stroke, moves);
            trace = new Trace(changed(before, moves), trace);
        }
        return new Sculpt(others, moves, trace);
    }

    private static Offsets changed(float[] before, float[] after) {
        int[] points = IntStream.range(0, before.length / 3)
                .filter(point -> before[3 * point] != after[3 * point]
                        || before[3 * point + 1] != after[3 * point + 1]
                        || before[3 * point + 2] != after[3 * point + 2])
                .toArray();
        return new Offsets(points, Vectors.select(before, 3, points));
    }
}
