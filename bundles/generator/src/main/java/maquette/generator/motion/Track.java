package maquette.generator.motion;

import java.util.ArrayList;
import java.util.List;
import maquette.mesh.Curve;
import maquette.mesh.KochanekBartels;

/** A number that loops with the phase of a cycle: a spline that flows through its keys and eases into its extremes. */
final class Track {
    private final Curve curve;

    private Track(Curve curve) {
        this.curve = curve;
    }

    /** Takes a phase, ascending from 0 to under 1, and a value for each key. */
    static Track of(double... keys) {
        int count = keys.length / 2;
        List<KochanekBartels> spline = new ArrayList<>();
        for (int key = -2; key < count + 2; key++) {
            double value = value(keys, key);
            boolean extreme = (value - value(keys, key - 1)) * (value(keys, key + 1) - value) <= 0;
            double phase = keys[2 * Math.floorMod(key, count)] + Math.floorDiv(key, count);
            spline.add(new KochanekBartels((float) phase, new float[] {(float) value}, extreme ? 1 : 0, 0, 0));
        }
        return new Track(KochanekBartels.curve(spline));
    }

    private static double value(double[] keys, int key) {
        return keys[Math.floorMod(2 * key + 1, keys.length)];
    }

    double at(double phase) {
        float[] value = new float[1];
        curve.sample((float) wrap(phase), value);
        return value[0];
    }

    /** A plain oscillation, which is 1 at whole phases. */
    static double swing(double phase) {
        return StrictMath.cos(2 * Math.PI * phase);
    }

    static double wrap(double phase) {
        return phase - Math.floor(phase);
    }
}
