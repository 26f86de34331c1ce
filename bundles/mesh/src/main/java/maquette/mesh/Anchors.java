package maquette.mesh;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * The points that hang on triangles of other points. Mush never smooths them, nor any triangle that has one.
 *
 * @param cloth points that move by their own weights and shapes, and then by the weighted sum of what mush did to their
 *     three corners. No corner is anchored.
 * @param pins points that keep the place that they have at rest in the {@linkplain SurfaceFrame frame} of their triangle,
 *     whatever shapes, skin and mush do to it. Their own weights give them only a scale, and their own shapes nothing:
 *     both are there for other programs. A corner may be cloth, but no pin.
 */
public record Anchors(Ties cloth, Ties pins) {
    public static final Anchors NONE = new Anchors(Ties.NONE, Ties.NONE);

    /** The new number of a point that is left out. */
    public static final int GONE = -1;

    /**
     * Anchors of one kind.
     *
     * @param corners three points for each, counter-clockwise from outside
     * @param weights one for each corner. A pin's sum to 1; those of cloth that hangs free may sum to less.
     */
    public record Ties(int[] points, int[] corners, float[] weights) {
        public static final Ties NONE = new Ties(new int[0], new int[0], new float[0]);

        public int size() {
            return points.length;
        }

        /** Whether two ties have the same place. */
        public boolean alike(int one, int other) {
            return Arrays.equals(corners, 3 * one, 3 * one + 3, corners, 3 * other, 3 * other + 3)
                    && Arrays.equals(weights, 3 * one, 3 * one + 3, weights, 3 * other, 3 * other + 3);
        }

        /** The given ties, in the given order. */
        public Ties select(int[] ties) {
            int[] chosen = new int[3 * ties.length];
            Arrays.setAll(chosen, i -> corners[3 * ties[i / 3] + i % 3]);
            return new Ties(
                    Arrays.stream(ties).map(tie -> points[tie]).toArray(), chosen, Vectors.select(weights, 3, ties));
        }
    }

    public boolean isEmpty() {
        return cloth.size() + pins.size() == 0;
    }

    /** Every anchored point, in a new set. */
    public BitSet points() {
        BitSet anchored = pinned();
        Arrays.stream(cloth.points).forEach(anchored::set);
        return anchored;
    }

    /** Every pin, in a new set. */
    public BitSet pinned() {
        var pinned = new BitSet();
        Arrays.stream(pins.points).forEach(pinned::set);
        return pinned;
    }

    /** The anchors under new numbers for the points. One whose point or corner is {@link #GONE} goes too. */
    public Anchors renumbered(IntUnaryOperator numbers) {
        return isEmpty() ? NONE : new Builder().add(this, numbers).build();
    }

    /** Collects anchors in any order. A point keeps the first that it is given. */
    public static final class Builder {
        private final Lists cloth = new Lists();
        private final Lists pins = new Lists();
        private final BitSet anchored = new BitSet();

        /**
         * Makes a point cloth.
         *
         * @param triangles three points for each triangle that {@code place} may name
         * @param share how much of the mush there it takes, from 0 to 1
         */
        public Builder cloth(int point, Place place, int[] triangles, float share) {
            return add(cloth, point, place, triangles, share);
        }

        /** Pins a point to a place among triangles of three points each. */
        public Builder pin(int point, Place place, int[] triangles) {
            return add(pins, point, place, triangles, 1);
        }

        /** Adds anchors as {@link #renumbered} gives them. */
        public Builder add(Anchors anchors, IntUnaryOperator numbers) {
            add(cloth, anchors.cloth, numbers);
            add(pins, anchors.pins, numbers);
            return this;
        }

        public Anchors build() {
            return anchored.isEmpty() ? NONE : new Anchors(cloth.build(), pins.build());
        }

        private Builder add(Lists kind, int point, Place place, int[] triangles, float share) {
            if (claim(kind, point)) {
                for (int corner = 0; corner < 3; corner++) {
                    kind.corners.add(triangles[3 * place.triangle() + corner]);
                    kind.weights.add(share * place.weight(corner));
                }
            }
            return this;
        }

        private void add(Lists kind, Ties ties, IntUnaryOperator numbers) {
            for (int tie = 0; tie < ties.size(); tie++) {
                int point = numbers.applyAsInt(ties.points[tie]);
                boolean whole = point != GONE;
                for (int i = 3 * tie; i < 3 * tie + 3; i++) {
                    whole &= numbers.applyAsInt(ties.corners[i]) != GONE;
                }
                if (whole && claim(kind, point)) {
                    for (int i = 3 * tie; i < 3 * tie + 3; i++) {
                        kind.corners.add(numbers.applyAsInt(ties.corners[i]));
                        kind.weights.add(ties.weights[i]);
                    }
                }
            }
        }

        private boolean claim(Lists kind, int point) {
            if (anchored.get(point)) {
                return false;
            }
            anchored.set(point);
            kind.points.add(point);
            return true;
        }

        private static final class Lists {
            final IntList points = new IntList();
            final IntList corners = new IntList();
            final FloatList weights = new FloatList();

            Ties build() {
                return new Ties(points.toArray(), corners.toArray(), weights.toArray());
            }
        }
    }
}
