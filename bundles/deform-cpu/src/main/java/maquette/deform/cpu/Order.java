package maquette.deform.cpu;

import java.util.Arrays;
import maquette.api.deform.Binding;
import maquette.api.deform.Mush;
import maquette.mesh.Bounds;
import maquette.mesh.IntList;
import maquette.mesh.Points;
import maquette.mesh.Rows;
import org.joml.Vector3f;

/**
 * The slot of each point. Corrected points come first, then ring after ring of those that their smoothing reads, then
 * the rigid rest, so that every stage runs on a prefix of the slots. Each layer follows a Z-order curve, which keeps
 * neighbours in cache and puts points of like joints in one group.
 *
 * @param slots the slot of each point
 * @param points the point in each slot, or {@link #EMPTY} in those that pad a layer to whole groups
 * @param layerEnds how many slots lie within each number of rings of a corrected point
 */
record Order(int[] slots, int[] points, int[] layerEnds) {
    static final int EMPTY = -1;

    /** The slots that a thread takes at a time. */
    static final int PATCH = 512;

    private static final int CELLS = 1 << 10;
    private static final int EVERY_THIRD_BIT = 0x09249249;

    static Order of(Binding binding) {
        int[] layerOfPoint = layers(binding.mush());
        Rows layers = Rows.group(layerOfPoint, binding.mush().passes().length + 2);
        int[] codes = zOrder(binding.figure().points());
        int[] slots = new int[layerOfPoint.length];
        int[] layerEnds = new int[layers.count()];
        var points = new IntList();
        for (int layer = 0; layer < layers.count(); layer++) {
            long[] sorted = new long[layers.size(layer)];
            for (int i = 0; i < sorted.length; i++) {
                int point = layers.item(layers.start(layer) + i);
                sorted[i] = (long) codes[point] << 32 | point;
            }
            Arrays.sort(sorted);
            for (long entry : sorted) {
                slots[(int) entry] = points.size();
                points.add((int) entry);
            }
            while (points.size() % Lanes.GROUP != 0) {
                points.add(EMPTY);
            }
            layerEnds[layer] = points.size();
        }
        return new Order(slots, points.toArray(), layerEnds);
    }

    static int patches(int slots) {
        return Math.ceilDiv(slots, PATCH);
    }

    int size() {
        return points.length;
    }

    /** Where a point's floats start in an array of elements. */
    int offset(int point) {
        return 4 * slots[point];
    }

    /** Spreads three floats a point over an array of elements. */
    void scatter(float[] positions, float[] elements) {
        for (int point = 0; point < slots.length; point++) {
            int offset = offset(point);
            elements[offset] = positions[3 * point];
            elements[offset + 1] = positions[3 * point + 1];
            elements[offset + 2] = positions[3 * point + 2];
        }
    }

    private static int[] layers(Mush mush) {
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
