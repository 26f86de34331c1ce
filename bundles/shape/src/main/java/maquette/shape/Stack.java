package maquette.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import maquette.api.shape.Blend;
import maquette.api.shape.Layer;
import maquette.mesh.Figure;
import maquette.mesh.Rows;

/**
 * Layers indexed by point, so that a new strength costs only the points that its layer touches. Each of those is worked
 * out afresh from all the layers on it, so no error builds up however long a slider is dragged.
 */
final class Stack {
    /** An offset, and how much of the layer the point gets. */
    private static final int ENTRY = 4;

    private final float[] base;

    /** Two for each layer: the side of its slider above 0, then the side below. */
    private final List<Footprint> footprints;

    private final Blend[] blends;
    private final float[] amounts;
    private final Rim[] rims;

    /** For each footprint of a graft, the vector that takes its shape to what lies under it. */
    private final float[] shifts;

    /** For each point, the footprints on it, lowest first. Each item has an entry. */
    private final Rows footprintsOfPoint;

    private final float[] entries;
    private float[] positions;

    Stack(Figure figure, List<Layer> layers, Halves halves) {
        base = figure.points().positions();
        positions = base;
        footprints = footprints(layers, halves);
        amounts = new float[footprints.size()];
        blends = new Blend[footprints.size()];
        Arrays.setAll(blends, footprint -> layers.get(footprint / 2).blend());
        rims = new Rim[footprints.size()];
        Arrays.setAll(
                rims,
                footprint -> blends[footprint] == Blend.GRAFT
                        ? Rim.of(footprints.get(footprint), figure.pointTriangles(), base.length / 3)
                        : Rim.NONE);
        shifts = new float[3 * footprints.size()];

        int[] points = footprints.stream()
                .flatMapToInt(footprint -> IntStream.of(footprint.points()))
                .toArray();
        footprintsOfPoint = Rows.group(points, base.length / 3);
        entries = new float[ENTRY * points.length];
        int[] next = footprintsOfPoint.starts().clone();
        for (int index = 0; index < footprints.size(); index++) {
            Footprint footprint = footprints.get(index);
            for (int i = 0; i < footprint.points().length; i++) {
                int entry = next[footprint.points()[i]]++;
                footprintsOfPoint.items()[entry] = index;
                System.arraycopy(footprint.offsets(), 3 * i, entries, ENTRY * entry, 3);
                entries[ENTRY * entry + 3] = footprint.coverage()[i];
            }
        }
    }

    /** What a stack of layers that all add would give, to the bit, without the cost of indexing them. */
    static float[] sum(float[] base, List<Layer> layers, Halves halves) {
        float[] positions = new float[base.length];
        List<Footprint> footprints = footprints(layers, halves);
        for (int index = 0; index < footprints.size(); index++) {
            footprints.get(index).addTo(positions, amount(layers.get(index / 2), index % 2 == 1));
        }
        for (int at = 0; at < base.length; at++) {
            positions[at] += base[at];
        }
        return positions;
    }

    /** The shaped positions, in an array that is never written to again. */
    float[] positions(List<Layer> layers) {
        var stale = new BitSet();
        for (int index = 0; index < amounts.length; index++) {
            float amount = amount(layers.get(index / 2), index % 2 == 1);
            boolean shifted = amount != 0 && shift(index);
            if (shifted || amount != amounts[index]) {
                amounts[index] = amount;
                IntStream.of(footprints.get(index).points()).forEach(stale::set);
            }
        }
        if (!stale.isEmpty()) {
            positions = positions.clone();
            stale.stream().forEach(point -> {
                for (int axis = 0; axis < 3; axis++) {
                    positions[3 * point + axis] = base[3 * point + axis] + offset(point, axis, amounts.length);
                }
            });
        }
        return positions;
    }

    /** Closes the mean gap along a graft's rim, and tells whether that moved it. */
    private boolean shift(int index) {
        Rim rim = rims[index];
        Footprint footprint = footprints.get(index);
        boolean moved = false;
        for (int axis = 0; axis < 3; axis++) {
            float gap = 0;
            for (int i = 0; i < rim.members().length; i++) {
                int member = rim.members()[i];
                gap += rim.weights()[i]
                        * (offset(footprint.points()[member], axis, index)
                                - footprint.offsets()[3 * member + axis]);
            }
            moved |= gap != shifts[3 * index + axis];
            shifts[3 * index + axis] = gap;
        }
        return moved;
    }

    /** What the lowest footprints, so many of them, do to a point. */
    private float offset(int point, int axis, int count) {
        float offset = 0;
        float pooled = 0;
        float poolWeight = 0;
        for (int entry = footprintsOfPoint.start(point); entry < footprintsOfPoint.end(point); entry++) {
            int footprint = footprintsOfPoint.item(entry);
            if (footprint >= count) {
                break;
            }
            float share = amounts[footprint] * entries[ENTRY * entry + 3];
            float move = share * entries[ENTRY * entry + axis];
            switch (blends[footprint]) {
                case ADD -> offset += move;
                case REPLACE, GRAFT -> {
                    offset = (1 - share) * offset + move + share * shifts[3 * footprint + axis];
                    pooled *= (1 - share) * Math.abs(1 - share);
                    poolWeight *= Math.abs(1 - share);
                }
                case AVERAGE -> {
                    pooled += Math.abs(move) * move;
                    poolWeight += Math.abs(move);
                }
            }
        }
        return poolWeight == 0 ? offset : offset + pooled / poolWeight;
    }

    private static float amount(Layer layer, boolean below) {
        return isTwoSided(layer) ? Math.max(below ? -layer.strength() : layer.strength(), 0) : layer.strength();
    }

    private static boolean isTwoSided(Layer layer) {
        return layer.opposite().size() > 0;
    }

    private static List<Footprint> footprints(List<Layer> layers, Halves halves) {
        List<Footprint> footprints = new ArrayList<>();
        for (Layer layer : layers) {
            footprints.add(Footprint.of(layer, layer.shape(), halves));
            footprints.add(isTwoSided(layer) ? Footprint.of(layer, layer.opposite(), halves) : Footprint.NONE);
        }
        return footprints;
    }
}
