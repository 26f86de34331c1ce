package maquette.mesh;

import java.util.Arrays;

/** Triangles halved again and again, each node having a run of them. A node's first child follows it. */
final class BoxTree {
    static final int LEAF_TRIANGLES = 4;

    /** Below this depth nodes are halved by count, which bounds the recursion whatever the geometry. */
    private static final int MOST_SPATIAL_DEPTH = 48;

    /** The triangles, in the order of the runs. */
    final int[] order;

    /** Two for each node: where its run is split, and its second child. */
    private int[] splits;

    private int nodeCount;

    BoxTree(float[] positions, int[] triangles) {
        order = new int[triangles.length / 3];
        splits = new int[2 * (order.length + 1)];
        float[] centres = new float[triangles.length];
        for (int triangle = 0; triangle < order.length; triangle++) {
            order[triangle] = triangle;
            int a = 3 * triangles[3 * triangle];
            int b = 3 * triangles[3 * triangle + 1];
            int c = 3 * triangles[3 * triangle + 2];
            for (int axis = 0; axis < 3; axis++) {
                centres[axis * order.length + triangle] =
                        positions[a + axis] / 3 + positions[b + axis] / 3 + positions[c + axis] / 3;
            }
        }
        build(centres, 0, order.length, 0);
    }

    int middle(int node) {
        return splits[2 * node];
    }

    int second(int node) {
        return splits[2 * node + 1];
    }

    /**
     * The least and the greatest corner of each node's box round some vectors.
     *
     * @param elements those of {@code vectors} that each triangle has: three each, or one
     */
    float[] boxes(float[] vectors, int[] elements) {
        float[] boxes = new float[6 * nodeCount];
        fit(boxes, vectors, elements, 0, 0, order.length);
        return boxes;
    }

    private int build(float[] centres, int from, int to, int depth) {
        if (2 * nodeCount == splits.length) {
            splits = Arrays.copyOf(splits, 2 * splits.length);
        }
        int node = nodeCount++;
        if (to - from <= LEAF_TRIANGLES) {
            return node;
        }
        int middle = depth < MOST_SPATIAL_DEPTH ? partition(centres, from, to) : from;
        if (middle == from || middle == to) {
            middle = (from + to) >>> 1;
        }
        build(centres, from, middle, depth + 1);
        int second = build(centres, middle, to, depth + 1);
        splits[2 * node] = middle;
        splits[2 * node + 1] = second;
        return node;
    }

    /** Splits a run across the middle of its longest side, which a few of its centres show well enough. */
    private int partition(float[] centres, int from, int to) {
        int longest = 0;
        float length = -1;
        float plane = 0;
        for (int axis = 0; axis < centres.length; axis += order.length) {
            float least = Float.POSITIVE_INFINITY;
            float greatest = Float.NEGATIVE_INFINITY;
            for (int i = from, step = 1 + (to - from) / 32; i < to; i += step) {
                least = Math.min(least, centres[axis + order[i]]);
                greatest = Math.max(greatest, centres[axis + order[i]]);
            }
            if (greatest - least > length) {
                longest = axis;
                length = greatest - least;
                plane = (least + greatest) / 2;
            }
        }
        int middle = from;
        for (int i = from; i < to; i++) {
            // Every triangle is swapped and the sign bit counted, since a branch here would be a toss of a coin.
            int triangle = order[i];
            order[i] = order[middle];
            order[middle] = triangle;
            middle += Float.floatToRawIntBits(centres[longest + triangle] - plane) >>> 31;
        }
        return middle;
    }

    private void fit(float[] boxes, float[] vectors, int[] elements, int node, int from, int to) {
        if (to - from <= LEAF_TRIANGLES) {
            fitLeaf(boxes, vectors, elements, node, from, to);
            return;
        }
        fit(boxes, vectors, elements, node + 1, from, middle(node));
        fit(boxes, vectors, elements, second(node), middle(node), to);
        for (int at = 6 * node, other = 6 * second(node); at < 6 * node + 3; at++, other++) {
            boxes[at] = Math.min(boxes[at + 6], boxes[other]);
            boxes[at + 3] = Math.max(boxes[at + 9], boxes[other + 3]);
        }
    }

    private void fitLeaf(float[] boxes, float[] vectors, int[] elements, int node, int from, int to) {
        int each = elements.length / Math.max(order.length, 1);
        for (int axis = 0; axis < 3; axis++) {
            float least = Float.POSITIVE_INFINITY;
            float greatest = Float.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                int first = each * order[i];
                float a = vectors[3 * elements[first] + axis];
                float b = vectors[3 * elements[first + each / 2] + axis];
                float c = vectors[3 * elements[first + each - 1] + axis];
                least = Math.min(least, Math.min(a, Math.min(b, c)));
                greatest = Math.max(greatest, Math.max(a, Math.max(b, c)));
            }
            boxes[6 * node + axis] = least;
            boxes[6 * node + 3 + axis] = greatest;
        }
    }
}
