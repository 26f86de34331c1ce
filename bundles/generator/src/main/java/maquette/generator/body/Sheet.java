package maquette.generator.body;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.mesh.IntList;
import org.joml.Vector3f;

/**
 * The left half of a tube, as rows of points that run from the middle to the middle, with windows for limbs. Each row
 * runs counter-clockwise, seen from the next.
 */
final class Sheet {
    static final int COLUMNS = Anatomy.EDGES / 2;

    private final int[][] rows;
    private final boolean[][] open;

    Sheet(List<int[]> rows) {
        this.rows = rows.toArray(int[][]::new);
        open = new boolean[rows.size() - 1][COLUMNS];
    }

    static int[] row(Cage cage, IntFunction<Vector3f> places) {
        return cage.ring(COLUMNS + 1, places);
    }

    /** Below 0, it counts from the end. */
    int[] row(int row) {
        return rows[Math.floorMod(row, rows.length)];
    }

    /** Leaves out a block of faces, and returns its rim: counter-clockwise from outside, from its first corner. */
    int[] window(int row, int column, int height, int width) {
        var rim = new IntList();
        IntStream.range(0, width).forEach(i -> rim.add(rows[row][column + i]));
        IntStream.range(0, height).forEach(i -> rim.add(rows[row + i][column + width]));
        IntStream.range(0, width).forEach(i -> rim.add(rows[row + height][column + width - i]));
        IntStream.range(0, height).forEach(i -> rim.add(rows[row + height - i][column]));
        for (int band = row; band < row + height; band++) {
            Arrays.fill(open[band], column, column + width, true);
        }
        return rim.toArray();
    }

    /** Adds the faces. Each row lies at its own share of the chart's height. */
    void loft(Loft loft, IntToDoubleFunction shares, Chart chart) {
        for (int band = 0; band < open.length; band++) {
            Chart strip = chart.part(0, (float) shares.applyAsDouble(band), 1, (float) shares.applyAsDouble(band + 1));
            for (int column = 0; column < COLUMNS; column++) {
                if (!open[band][column]) {
                    loft.quad(
                            rows[band][column],
                            rows[band][column + 1],
                            rows[band + 1][column + 1],
                            rows[band + 1][column],
                            strip.column(column, COLUMNS));
                }
            }
        }
    }
}
