package maquette.deform.cpu;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import maquette.api.deform.Binding;
import maquette.mesh.IntList;
import maquette.mesh.Rows;

/**
 * The slot of each point: the {@linkplain Binding#layers layers} of a binding, each padded to whole groups.
 *
 * @param slots the slot of each point
 * @param points the point in each slot, or {@link #EMPTY} in those that pad a layer to whole groups
 * @param layerEnds how many slots lie within each number of rings of a corrected point
 */
record Order(int[] slots, int[] points, int[] layerEnds) {
    static final int EMPTY = -1;

    /** The slots that a thread takes at a time. */
    static final int PATCH = 512;

    /** Whole groups at any width of vector up to 512 bits, so that a patch has the same points on every machine. */
    private static final int PADDING = Math.max(4, Lanes.GROUP);

    static Order of(Binding binding) {
        Rows layers = binding.layers();
        int[] slots = new int[layers.items().length];
        int[] layerEnds = new int[layers.count()];
        var points = new IntList();
        for (int layer = 0; layer < layers.count(); layer++) {
            for (int point : layer == 0 ? byLimb(layers.row(0), binding) : layers.row(layer)) {
                slots[point] = points.size();
                points.add(point);
            }
            while (points.size() % PADDING != 0) {
                points.add(EMPTY);
            }
            layerEnds[layer] = points.size();
        }
        return new Order(slots, points.toArray(), layerEnds);
    }

    /**
     * Gathers the points whose mush sees the same first joint, so that a face or a foot at rest fills patches of its own,
     * which a frame can skip. Those at the rim come first, since the mush of other limbs reads them.
     */
    private static int[] byLimb(int[] points, Binding binding) {
        Rows rings = binding.mush().rings();
        Rows influences = binding.figure().points().influences().joints();
        int passes = binding.mush().passes().length;
        int[] own = new int[rings.count()];
        Arrays.setAll(own, point -> leastOfRow(influences, point, Integer.MAX_VALUE, joint -> joint));
        int[] seen = spread(own, rings, passes + 1);
        int[] beyond = spread(seen, rings, passes);
        int[] keys = IntStream.of(points)
                .map(point -> 2 * seen[point] + (beyond[point] == seen[point] ? 1 : 0))
                .toArray();
        return IntStream.of(
                        Rows.group(keys, 2 * binding.figure().skeleton().size()).items())
                .map(index -> points[index])
                .toArray();
    }

    /** The least value within some rings of each point. */
    private static int[] spread(int[] values, Rows rings, int reach) {
        int[] least = values;
        for (int ring = 0; ring < reach; ring++) {
            int[] before = least;
            least = new int[before.length];
            Arrays.setAll(least, point -> leastOfRow(rings, point, before[point], neighbour -> before[neighbour]));
        }
        return least;
    }

    private static int leastOfRow(Rows rows, int row, int most, IntUnaryOperator valueOfItem) {
        int least = most;
        for (int i = rows.start(row); i < rows.end(row); i++) {
            least = Math.min(least, valueOfItem.applyAsInt(rows.item(i)));
        }
        return least;
    }

    static int patches(int slots) {
        return Math.ceilDiv(slots, PATCH);
    }

    static boolean endsPatch(int slot, int slots) {
        return (slot + 1) % PATCH == 0 || slot + 1 == slots;
    }

    int size() {
        return points.length;
    }

    /** Where a point's floats start in an array of elements. */
    int offset(int point) {
        return 4 * slots[point];
    }

    int[] offsets(int[] points) {
        return IntStream.of(points).map(this::offset).toArray();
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
}
