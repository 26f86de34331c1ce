package maquette.generator.head;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import org.joml.Vector3f;

/**
 * Concentric loops of points, from the rim of a block inward. They are numbered as at level 2, so that a number means
 * the same place at every level.
 *
 * @param columns the edges along the block's lower side
 * @param middle the chart that the last loop encloses
 */
record Patch(Loft loft, List<int[]> loops, int columns, int fineness, Chart middle) {

    /** Says where a point goes. */
    interface Layout {
        Vector3f place(float loop, float angle);
    }

    /** The number of the loop at an index. */
    float number(int index) {
        return 2f * index / fineness;
    }

    /** The angle of a loop's point: 0 on the left of the head, and a quarter turn at the top. */
    float angle(int point) {
        int count = loops.getFirst().length;
        return (float) (Math.TAU * Math.floorMod(point - columns / 2 - count / 4, count) / count);
    }

    /**
     * Places and marks every loop.
     *
     * @param mirrored whether this is the right one of a pair, and the layout that of the left
     */
    void lay(Tissue tissue, boolean mirrored, Layout layout) {
        for (int index = 0; index < loops.size(); index++) {
            int[] loop = loops.get(index);
            for (int i = 0; i < loop.length; i++) {
                float angle = angle(mirrored ? columns - i : i);
                loft.cage().at(loop[i]).set(layout.place(number(index), angle)).mul(mirrored ? -1 : 1, 1, 1);
                Site.mark(loft.cage(), tissue, number(index), angle, loop[i]);
            }
        }
    }

    /** Closes the last loop with a grid, and returns all the patch's points. */
    int[] close() {
        int[] cap = loft.cap(loops.getLast(), columns, middle);
        return Stream.concat(loops.stream(), Stream.of(cap))
                .flatMapToInt(IntStream::of)
                .toArray();
    }
}
