package maquette.api.deform;

import java.util.Arrays;
import maquette.mesh.Bounds;
import maquette.mesh.Points;
import maquette.mesh.Rows;
import org.joml.Vector3f;

/** Sorts points for {@link Binding#layers}. */
final class Layers {
    private static final int CELLS = 1 << 10;
    private static final int EVERY_THIRD_BIT = 0x09249249;

    private Layers() {}

    static Rows of(Points points, Mush mush) {
        Rows layers = Rows.group(layerOfEachPoint(mush), mush.passes().length + 2);
        int[] codes = zOrder(points);
        long[] sorted = new long[codes.length];
        Arrays.setAll(sorted, i -> (long) codes[layers.item(i)] << 32 | layers.item(i));
        for (int layer = 0; layer < layers.count(); layer++) {
            Arrays.sort(sorted, layers.start(layer), layers.end(layer));
        }
        Arrays.setAll(layers.items(), i -> (int) sorted[i]);
        return layers;
    }

    private static int[] layerOfEachPoint(Mush mush) {
        Rows rings = mush.rings();
        int rigid = mush.passes().length + 1;
        int[] layers = new int[rings.count()];
        Arrays.setAll(layers, point -> mush.corrected()[point] ? 0 : rigid);
        for (int layer = 1; layer < rigid; layer++) {
            for (int point = 0; point < layers.length; point++) {
                for (int i = rings.start(point); layers[point] == layer - 1 && i < rings.end(point); i++) {
                    layers[rings.item(i)] = Math.min(layers[rings.item(i)], layer);
                }
            }
        }
        return layers;
    }

    private static int[] zOrder(Points points) {
        Bounds bounds = Bounds.of(points.positions());
        float cellsPerMetre = (CELLS - 1) / Math.max(bounds.size(), Float.MIN_NORMAL * CELLS);
        var cell = new Vector3f();
        int[] codes = new int[points.count()];
        for (int point = 0; point < codes.length; point++) {
            points.position(point, cell).sub(bounds.min()).mul(cellsPerMetre);
            codes[point] = Integer.expand((int) cell.x, EVERY_THIRD_BIT)
                    | Integer.expand((int) cell.z, EVERY_THIRD_BIT) << 1
                    | Integer.expand((int) cell.y, EVERY_THIRD_BIT) << 2;
        }
        return codes;
    }
}
