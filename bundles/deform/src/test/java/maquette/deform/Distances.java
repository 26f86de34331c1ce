package maquette.deform;

import java.util.function.UnaryOperator;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/** Measures on arrays of three floats an element. A NaN anywhere makes the measure NaN. */
public final class Distances {
    private Distances() {}

    /** The largest distance between matching elements. */
    public static float between(float[] some, float[] others) {
        if (some.length != others.length) {
            throw new AssertionError(some.length / 3 + " elements against " + others.length / 3);
        }
        float largest = 0;
        for (int i = 0; i < some.length / 3; i++) {
            largest = Math.max(largest, at(some, i).distance(at(others, i)));
        }
        return largest;
    }

    /** How far the sharpest point of a change stands out from its ring's, in lengths of that ring's longest edge. */
    public static float spike(float[] before, float[] after, Rows rings) {
        float sharpest = 0;
        for (int point = 0; point < rings.count(); point++) {
            Vector3f standsOut = new Vector3f();
            float edge = Float.MIN_NORMAL;
            for (int neighbour : rings.row(point)) {
                standsOut.add(at(after, point)
                        .sub(at(before, point))
                        .sub(at(after, neighbour))
                        .add(at(before, neighbour)));
                edge = Math.max(edge, at(before, point).distance(at(before, neighbour)));
            }
            sharpest = Math.max(sharpest, standsOut.length() / Math.max(1, rings.size(point)) / edge);
        }
        return sharpest;
    }

    public static float[] map(float[] vectors, UnaryOperator<Vector3f> function) {
        float[] mapped = new float[vectors.length];
        for (int i = 0; i < vectors.length / 3; i++) {
            Vectors.set(mapped, i, function.apply(at(vectors, i)));
        }
        return mapped;
    }

    public static Vector3f at(float[] vectors, int index) {
        return Vectors.get(vectors, index, new Vector3f());
    }
}
