package maquette.mesh;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Moves vectors in and out of flat arrays. Unless a width is given, an element is three floats. */
public final class Vectors {
    private Vectors() {}

    public static Vector3f get(float[] array, int element, Vector3f dest) {
        return dest.set(array[3 * element], array[3 * element + 1], array[3 * element + 2]);
    }

    public static void set(float[] array, int element, Vector3fc value) {
        array[3 * element] = value.x();
        array[3 * element + 1] = value.y();
        array[3 * element + 2] = value.z();
    }

    public static void add(float[] array, int element, Vector3fc value) {
        array[3 * element] += value.x();
        array[3 * element + 1] += value.y();
        array[3 * element + 2] += value.z();
    }

    /** The given elements, in the given order. */
    public static float[] select(float[] array, int width, int[] elements) {
        float[] selected = new float[width * elements.length];
        for (int component = 0; component < width; component++) {
            for (int i = 0; i < elements.length; i++) {
                selected[width * i + component] = array[width * elements[i] + component];
            }
        }
        return selected;
    }

    /** One array and then another, in a new one. */
    public static float[] join(float[] first, float[] second) {
        float[] joined = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, joined, first.length, second.length);
        return joined;
    }

    /** Makes a vector unit in place. One too short to have a direction becomes +Z. */
    public static Vector3f unit(Vector3f vector) {
        return vector.lengthSquared() >= Float.MIN_NORMAL ? vector.normalize() : vector.set(0, 0, 1);
    }

    /** Makes a vector unit and perpendicular to a unit normal, in place (Gram-Schmidt). Any will do if it has to. */
    public static Vector3f across(Vector3f vector, Vector3fc normal) {
        float before = vector.lengthSquared();
        vector.fma(-vector.dot(normal), normal);
        if (vector.lengthSquared() <= Math.max(1e-8f * before, Float.MIN_NORMAL)) {
            boolean upright = Math.abs(normal.y()) > 0.7f;
            vector.set(upright ? 1 : 0, upright ? 0 : 1, 0).cross(normal);
        }
        return vector.normalize();
    }
}
