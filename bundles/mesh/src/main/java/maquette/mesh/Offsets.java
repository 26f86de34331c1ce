package maquette.mesh;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A sparse field of vectors over points or vertices. Whatever it does not list has none.
 *
 * @param indices ascending
 * @param values x, y and z for each index
 */
public record Offsets(int[] indices, float[] values) {
    public static final Offsets NONE = new Offsets(new int[0], new float[0]);

    /** The elements of a dense field that are not zero. */
    public static Offsets of(float[] dense) {
        int[] indices = new int[dense.length / 3];
        int size = 0;
        for (int at = 0; at < dense.length; at += 3) {
            if (Vector3f.lengthSquared(dense[at], dense[at + 1], dense[at + 2]) != 0) {
                indices[size++] = at / 3;
            }
        }
        if (size == indices.length) {
            return new Offsets(indices, dense.clone());
        }
        float[] values = new float[3 * size];
        for (int i = 0; i < size; i++) {
            int at = 3 * indices[i];
            values[3 * i] = dense[at];
            values[3 * i + 1] = dense[at + 1];
            values[3 * i + 2] = dense[at + 2];
        }
        return new Offsets(Arrays.copyOf(indices, size), values);
    }

    public int size() {
        return indices.length;
    }

    /** The vector at an index, or zero. */
    public Vector3f at(int index, Vector3f dest) {
        int place = Arrays.binarySearch(indices, index);
        return place < 0 ? dest.zero() : Vectors.get(values, place, dest);
    }

    /** The same field, listing only what is not zero. */
    public Offsets withoutZeros() {
        Offsets kept = of(values);
        return kept.size() == size()
                ? this
                : new Offsets(
                        Arrays.stream(kept.indices).map(place -> indices[place]).toArray(), kept.values);
    }

    /** Adds a multiple of this field to a dense one. */
    public void addTo(float[] dense, float weight) {
        for (int i = 0; weight != 0 && i < indices.length; i++) {
            for (int axis = 0; axis < 3; axis++) {
                dense[3 * indices[i] + axis] += weight * values[3 * i + axis];
            }
        }
    }

    /** The field whose element {@code i} is this one's element {@code sources[i]}. */
    public Offsets select(int[] sources) {
        var builder = new Builder();
        var value = new Vector3f();
        for (int i = 0; i < sources.length; i++) {
            int place = Arrays.binarySearch(indices, sources[i]);
            if (place >= 0) {
                builder.add(i, Vectors.get(values, place, value));
            }
        }
        return builder.build();
    }

    /** This field and another, all of whose indices are higher. */
    public Offsets plus(Offsets later) {
        return new Offsets(
                IntStream.concat(IntStream.of(indices), IntStream.of(later.indices))
                        .toArray(),
                Vectors.join(values, later.values));
    }

    /** Collects offsets in ascending order of index. */
    public static final class Builder {
        private final IntList indices = new IntList();
        private final FloatList values = new FloatList();

        public void add(int index, Vector3fc value) {
            indices.add(index);
            values.add(value);
        }

        public Offsets build() {
            return new Offsets(indices.toArray(), values.toArray());
        }
    }
}
