package maquette.morphmap;

import java.util.Arrays;
import maquette.mesh.Faces;
import maquette.mesh.IntList;
import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * The vertices at which a map must be exact. Filled triangles are not enough, since a bilinear sample cuts the corner
 * that a field has at each vertex. So the texels get the least change that makes the samples right, by projecting onto
 * one vertex's equation after another (Kaczmarz's method).
 */
final class Pins {
    /** Each pin's element of a field. */
    private final int[] elements;

    private final float damping;
    private final Taps[] taps;

    /** Whether a vertex shares a texel with another. If not, one projection settles it. */
    private final boolean[] crowded;

    /** Where vertices crowd a texel and disagree, {@code damping} keeps the texels from growing to satisfy them all. */
    Pins(int[] elements, Taps[] taps, int size, float damping) {
        this.elements = elements;
        this.taps = taps;
        this.damping = damping;
        crowded = new boolean[taps.length];
        int[] readers = new int[size * size];
        Arrays.fill(readers, Faces.NONE);
        for (int pin = 0; pin < taps.length; pin++) {
            for (int tap = 0; tap < Taps.COUNT; tap++) {
                int texel = taps[pin].row(tap) * size + taps[pin].column(tap);
                if (readers[texel] != Faces.NONE) {
                    crowded[pin] = true;
                    crowded[readers[texel]] = true;
                }
                readers[texel] = pin;
            }
        }
    }

    int count() {
        return taps.length;
    }

    Taps taps(int pin) {
        return taps[pin];
    }

    void fit(float[] field, Crop crop, float[] texels, int sweeps) {
        var unsettled = new IntList();
        float[] multipliers = new float[3 * taps.length];
        for (int pin = 0; pin < taps.length; pin++) {
            Taps at = taps[pin];
            if (crop.contains(at.x(), at.y()) && crop.contains(at.x() + 1, at.y() + 1)) {
                project(pin, field, crop, texels, multipliers);
                if (crowded[pin]) {
                    unsettled.add(pin);
                }
            }
        }
        for (int sweep = 0; sweep < sweeps; sweep++) {
            for (int i = 0; i < unsettled.size(); i++) {
                project(unsettled.get(i), field, crop, texels, multipliers);
            }
        }
    }

    /** What must be added to a tile's sample at each pin to give the field's value, where that is beyond a tolerance. */
    Offsets miss(float[] field, Tile tile, float tolerance) {
        var miss = new Offsets.Builder();
        var sampled = new Vector3f();
        var wanted = new Vector3f();
        for (int pin = 0; pin < taps.length; pin++) {
            if (Vectors.get(field, elements[pin], wanted)
                            .sub(tile.sample(taps[pin], sampled))
                            .length()
                    > tolerance) {
                miss.add(pin, wanted);
            }
        }
        return miss.build();
    }

    private void project(int pin, float[] field, Crop crop, float[] texels, float[] multipliers) {
        Taps at = taps[pin];
        float a = at.weight(0);
        float b = at.weight(1);
        float c = at.weight(2);
        float d = at.weight(3);
        float give = crowded[pin] ? damping : 0;
        float gain = 1 / (a * a + b * b + c * c + d * d + give);
        int top = crop.at(at.x(), at.y());
        int bottom = top + 3 * crop.width();
        for (int axis = 0; axis < 3; axis++, top++, bottom++) {
            float sampled = a * texels[top] + b * texels[top + 3] + c * texels[bottom] + d * texels[bottom + 3];
            float step = gain * (field[3 * elements[pin] + axis] - sampled - give * multipliers[3 * pin + axis]);
            multipliers[3 * pin + axis] += step;
            texels[top] += a * step;
            texels[top + 3] += b * step;
            texels[bottom] += c * step;
            texels[bottom + 3] += d * step;
        }
    }
}
