package maquette.mesh;

import java.util.Arrays;

/**
 * A value that changes with time, laid out and interpolated as glTF 2.0 defines (appendix C). It holds its first and
 * last value outside its keys. A curve four floats wide is a unit quaternion: x, y, z, w.
 *
 * @param times seconds, ascending, at least one
 * @param values {@code width} floats a key; a cubic key is an in-tangent, a value and an out-tangent
 */
public record Curve(Interpolation interpolation, int width, float[] times, float[] values) {
    private static final int QUATERNION = 4;

    /** How a curve gets from one key to the next. Linear rotations are spherical. */
    public enum Interpolation {
        STEP,
        LINEAR,
        CUBIC
    }

    public Curve {
        int floatsPerKey = interpolation == Interpolation.CUBIC ? 3 * width : width;
        if (times.length == 0 || values.length != floatsPerKey * times.length) {
            throw new IllegalArgumentException("A curve needs at least one key, and a value for each");
        }
    }

    public float end() {
        return times[times.length - 1];
    }

    /** Writes the value at a time to the first {@code width} floats of {@code dest}. */
    public void sample(float time, float[] dest) {
        int found = Arrays.binarySearch(times, time);
        int key = found >= 0 ? found : Math.max(-found - 2, 0);
        if (interpolation == Interpolation.STEP || time <= times[key] || key == times.length - 1) {
            System.arraycopy(values, valueAt(key), dest, 0, width);
        } else {
            float span = times[key + 1] - times[key];
            float t = (time - times[key]) / span;
            if (interpolation == Interpolation.CUBIC) {
                hermite(key, t, span, dest);
            } else if (width == QUATERNION) {
                slerp(key, t, dest);
            } else {
                blend(key, 1 - t, t, dest);
            }
        }
    }

    private int valueAt(int key) {
        return width * (interpolation == Interpolation.CUBIC ? 3 * key + 1 : key);
    }

    private void blend(int key, float first, float second, float[] dest) {
        for (int i = 0; i < width; i++) {
            dest[i] = first * values[valueAt(key) + i] + second * values[valueAt(key + 1) + i];
        }
    }

    private void slerp(int key, float t, float[] dest) {
        double cosine = 0;
        for (int i = 0; i < QUATERNION; i++) {
            cosine += (double) values[valueAt(key) + i] * values[valueAt(key + 1) + i];
        }
        float shortWay = cosine < 0 ? -1 : 1;
        if (Math.abs(cosine) > 1 - 1e-6) {
            blend(key, 1 - t, shortWay * t, dest);
        } else {
            double angle = Math.acos(Math.abs(cosine));
            double sine = Math.sqrt(1 - cosine * cosine);
            blend(
                    key,
                    (float) (Math.sin((1 - t) * angle) / sine),
                    (float) (shortWay * Math.sin(t * angle) / sine),
                    dest);
        }
    }

    private void hermite(int key, float t, float span, float[] dest) {
        float ease = t * t * (3 - 2 * t);
        float leaving = span * t * (1 - t) * (1 - t);
        float arriving = span * t * t * (t - 1);
        blend(key, 1 - ease, ease, dest);
        for (int i = 0; i < width; i++) {
            dest[i] += leaving * values[valueAt(key) + width + i] + arriving * values[valueAt(key + 1) - width + i];
        }
    }
}
