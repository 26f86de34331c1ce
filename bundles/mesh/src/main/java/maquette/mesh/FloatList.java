package maquette.mesh;

import java.util.Arrays;
import org.joml.Vector3fc;

/** A growing array of floats. */
public final class FloatList {
    private float[] items = new float[16];
    private int size;

    public void add(float item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    public void add(Vector3fc vector) {
        add(vector.x());
        add(vector.y());
        add(vector.z());
    }

    public float get(int index) {
        return items[index];
    }

    public int size() {
        return size;
    }

    public float[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
