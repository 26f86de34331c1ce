package maquette.mesh;

import java.util.List;

/**
 * A key of a spline whose tangents come from its neighbours and three controls, each from -1 to 1. With all three at 0
 * the spline is Catmull-Rom's. See Kochanek and Bartels, "Interpolating Splines with Local Tension, Continuity, and Bias
 * Control" (SIGGRAPH 1984).
 *
 * @param tension 1 stops at the key; -1 swings wide
 * @param continuity 0 is smooth; -1 makes a corner
 * @param bias 1 overshoots the key; -1 anticipates it
 */
public record KochanekBartels(float time, float[] value, float tension, float continuity, float bias) {

    /** The cubic curve through the keys, which is exact and which any exporter can write. */
    public static Curve curve(List<KochanekBartels> keys) {
        int width = keys.getFirst().value.length;
        int last = keys.size() - 1;
        float[][] path = path(keys);
        float[] times = new float[keys.size()];
        float[] values = new float[3 * width * keys.size()];
        for (int k = 0; k <= last; k++) {
            KochanekBartels key = keys.get(k);
            times[k] = key.time;
            System.arraycopy(path[k], 0, values, (3 * k + 1) * width, width);
            if (last == 0) {
                break;
            }
            // An end key has one chord, which stands in for the missing one.
            int before = Math.max(k - 1, 0);
            int after = Math.min(k, last - 1);
            float span =
                    keys.get(before + 1).time - keys.get(before).time + keys.get(after + 1).time - keys.get(after).time;
            for (int i = 0; i < width; i++) {
                float behind = (1 - key.tension) * (1 + key.bias) * (path[before + 1][i] - path[before][i]) / span;
                float ahead = (1 - key.tension) * (1 - key.bias) * (path[after + 1][i] - path[after][i]) / span;
                values[3 * k * width + i] = (1 - key.continuity) * behind + (1 + key.continuity) * ahead;
                values[(3 * k + 2) * width + i] = (1 + key.continuity) * behind + (1 - key.continuity) * ahead;
            }
        }
        return new Curve(Curve.Interpolation.CUBIC, width, times, values);
    }

    /** The keys' values, with each quaternion given the sign that turns the short way from the one before. */
    private static float[][] path(List<KochanekBartels> keys) {
        float[][] path = keys.stream().map(key -> key.value.clone()).toArray(float[][]::new);
        for (int k = 1; k < path.length && path[k].length == 4; k++) {
            float cosine = 0;
            for (int i = 0; i < 4; i++) {
                cosine += path[k - 1][i] * path[k][i];
            }
            for (int i = 0; cosine < 0 && i < 4; i++) {
                path[k][i] = -path[k][i];
            }
        }
        return path;
    }
}
