package maquette.generator.body;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.clay.Field;
import org.joml.Vector3fc;

/** What the tubes of all parts have in common. */
final class Tubes {
    private Tubes() {}

    /** Bridges each ring to the next with an equal share of the chart, so that UVs do not depend on the anatomy. */
    static void even(Loft loft, List<int[]> rings, Chart chart) {
        for (int band = 1; band < rings.size(); band++) {
            loft.bridge(rings.get(band - 1), rings.get(band), chart.row(band - 1, rings.size() - 1));
        }
    }

    /** The ring with the start and direction that bring it nearest to another. */
    static int[] facing(Cage cage, int[] ring, int[] other) {
        return Loft.aligned(cage, ring, IntStream.of(other).mapToObj(cage::at).toList());
    }

    /** Where a line down a limb comes clear of a body, between two places along it. */
    static float emergence(DoubleFunction<Vector3fc> line, Field body, float from, float to) {
        float along = to;
        while (along > from && body.distance(line.apply(along)) > 0.006f) {
            along -= 0.01f;
        }
        return along;
    }

    /** The whole ring of a row that runs from the middle to the middle, once its cage has been mirrored. */
    static int[] whole(int[] row, int[] twins) {
        int edges = 2 * (row.length - 1);
        return IntStream.range(0, edges)
                .map(i -> i < row.length ? row[i] : twins[row[edges - i]])
                .toArray();
    }
}
