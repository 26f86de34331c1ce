package maquette.shape;

import java.util.Arrays;
import java.util.stream.IntStream;
import maquette.api.shape.Blend;
import maquette.api.shape.Layer;
import maquette.api.shape.Side;
import maquette.mesh.FloatList;
import maquette.mesh.IntList;
import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * The points that one shape of a layer touches.
 *
 * @param offsets the shape at each
 * @param coverage how much of the layer each gets, through its mask and its side; above 0
 */
record Footprint(int[] points, float[] offsets, float[] coverage) {
    static final Footprint NONE = new Footprint(new int[0], new float[0], new float[0]);

    static Footprint of(Layer layer, Offsets made, Halves halves) {
        Offsets shape = layer.side() == Side.AS_MADE ? made : halves.mirrored(made);
        // Replacing also takes away what lower layers did where this shape does nothing.
        int[] reached = layer.blend() == Blend.REPLACE || layer.blend() == Blend.GRAFT
                ? IntStream.range(0, halves.pointCount()).toArray()
                : shape.indices();
        float[] mask = layer.mask();
        if (mask == null && layer.side() == Side.AS_MADE && reached.length == shape.size()) {
            float[] whole = new float[reached.length];
            Arrays.fill(whole, 1);
            return new Footprint(reached, shape.values(), whole);
        }
        var points = new IntList();
        var offsets = new FloatList();
        var coverage = new FloatList();
        var offset = new Vector3f();
        int next = 0;
        for (int point : reached) {
            offset.zero();
            if (next < shape.size() && shape.indices()[next] == point) {
                Vectors.get(shape.values(), next++, offset);
            }
            float covered = (mask == null ? 1 : mask[point]) * halves.share(layer.side(), point);
            if (covered > 0) {
                points.add(point);
                offsets.add(offset);
                coverage.add(covered);
            }
        }
        return new Footprint(points.toArray(), offsets.toArray(), coverage.toArray());
    }

    void addTo(float[] moves, float amount) {
        for (int i = 0; i < points.length; i++) {
            float share = amount * coverage[i];
            int at = 3 * points[i];
            moves[at] += share * offsets[3 * i];
            moves[at + 1] += share * offsets[3 * i + 1];
            moves[at + 2] += share * offsets[3 * i + 2];
        }
    }
}
