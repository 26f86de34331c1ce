package maquette.mesh;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3f;

/**
 * The places that deformation moves.
 *
 * @param positions x, y and z of each point in the bind pose
 * @param regions parts of the surface such as the nose, in order of name, each as a weight from 0 to 1 for every point
 */
public record Points(float[] positions, Influences influences, Map<String, float[]> regions) {

    public Points {
        if (positions.length != 3 * influences.pointCount()) {
            throw new IllegalArgumentException("Every point needs a position and influences");
        }
        regions = Collections.unmodifiableMap(new TreeMap<>(regions));
        for (float[] weights : regions.values()) {
            if (weights.length != influences.pointCount()) {
                throw new IllegalArgumentException("A region needs a weight for every point");
            }
        }
    }

    /** Points with no regions. */
    public Points(float[] positions, Influences influences) {
        this(positions, influences, Map.of());
    }

    public int count() {
        return positions.length / 3;
    }

    public Vector3f position(int point, Vector3f dest) {
        return Vectors.get(positions, point, dest);
    }

    public Points withPositions(float[] positions) {
        return new Points(positions, influences, regions);
    }

    public Points withRegions(Map<String, float[]> regions) {
        return new Points(positions, influences, regions);
    }

    /** The given points, in the given order. */
    public Points select(int[] points) {
        var selected = new TreeMap<>(regions);
        selected.replaceAll((_, weights) -> Vectors.select(weights, 1, points));
        return new Points(Vectors.select(positions, 3, points), influences.select(points), selected);
    }
}
