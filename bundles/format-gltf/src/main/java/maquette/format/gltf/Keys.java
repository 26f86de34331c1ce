package maquette.format.gltf;

import java.util.List;
import java.util.TreeSet;
import maquette.mesh.Curve;
import maquette.mesh.Curve.Interpolation;
import org.joml.Vector4d;

/** Brings animation keys into the form that glTF demands. */
final class Keys {
    /** Where a cubic curve has to become a linear one. */
    private static final int SAMPLES_PER_SPAN = 16;

    private Keys() {}

    static int valuesPerKey(Interpolation interpolation) {
        return interpolation == Interpolation.CUBIC ? 3 : 1;
    }

    /** Mends a quaternion in place. One that is unit already keeps its bits, so round trips do not drift. */
    static void makeUnit(float[] values, int at) {
        var rotation = new Vector4d(values[at], values[at + 1], values[at + 2], values[at + 3]);
        if (Math.abs(rotation.lengthSquared() - 1) > 1e-6
                || rotation.absolute(new Vector4d()).get(rotation.maxComponent()) > 1) {
            rotation = rotation.lengthSquared() > 0 ? rotation.normalize() : new Vector4d(0, 0, 0, 1);
            for (int i = 0; i < 4; i++) {
                values[at + i] = (float) rotation.get(i);
            }
        }
    }

    static void makeRotationsUnit(Interpolation interpolation, float[] values) {
        int step = 4 * valuesPerKey(interpolation);
        for (int at = interpolation == Interpolation.CUBIC ? 4 : 0; at < values.length; at += step) {
            makeUnit(values, at);
        }
    }

    /** Linear curves that follow the given ones on the same keys, none of them before 0 s. */
    static List<Curve> onCommonKeys(List<Curve> curves) {
        var moments = new TreeSet<Float>();
        for (Curve curve : curves) {
            float[] times = curve.times();
            for (int key = 0; key < times.length; key++) {
                moments.add(Math.max(times[key], 0));
                if (key > 0 && curve.interpolation() == Interpolation.STEP) {
                    moments.add(Math.max(Math.nextDown(times[key]), 0));
                }
                for (int i = 1; key > 0 && curve.interpolation() == Interpolation.CUBIC && i < SAMPLES_PER_SPAN; i++) {
                    moments.add(Math.max(times[key - 1] + (times[key] - times[key - 1]) * i / SAMPLES_PER_SPAN, 0));
                }
            }
        }
        float[] times = new float[moments.size()];
        for (int key = 0; key < times.length; key++) {
            times[key] = moments.removeFirst();
        }
        return curves.stream().map(curve -> sampled(curve, times)).toList();
    }

    private static Curve sampled(Curve curve, float[] times) {
        float[] value = new float[curve.width()];
        float[] values = new float[value.length * times.length];
        for (int key = 0; key < times.length; key++) {
            curve.sample(times[key], value);
            System.arraycopy(value, 0, values, key * value.length, value.length);
        }
        return new Curve(Interpolation.LINEAR, value.length, times, values);
    }
}
