package maquette.generator.motion;

import java.util.Arrays;
import java.util.BitSet;
import maquette.generator.clay.Ease;
import maquette.mesh.Channel;
import maquette.mesh.Curve;
import maquette.mesh.FloatList;
import maquette.mesh.Vectors;

/** One property's value at evenly spaced frames, thinned to the few linear keys that follow it closely. */
final class Keys {
    private final Channel.Property property;
    private final int frames;
    private final float seconds;
    private final FloatList samples = new FloatList();

    Keys(Channel.Property property, int frames, float seconds) {
        this.property = property;
        this.frames = frames;
        this.seconds = seconds;
    }

    void add(float... value) {
        for (float number : value) {
            samples.add(number);
        }
    }

    /** Whether the property ever has another value than this. */
    boolean leaves(float... value) {
        float[] values = samples.toArray();
        for (int i = 0; i < values.length; i++) {
            if (Math.abs(values[i] - value[i % value.length]) > tolerance()) {
                return true;
            }
        }
        return false;
    }

    Channel channel(int target) {
        float[] values = samples.toArray();
        var kept = new BitSet();
        kept.set(0);
        if (leaves(Arrays.copyOf(values, property.width()))) {
            kept.set(frames);
            divide(values, 0, frames, kept);
        }
        int[] keys = kept.stream().toArray();
        float[] times = new float[keys.length];
        for (int key = 1; key < keys.length; key++) {
            times[key] = seconds * ((float) keys[key] / frames);
        }
        float[] chosen = Vectors.select(values, property.width(), keys);
        return new Channel(target, property, new Curve(Curve.Interpolation.LINEAR, property.width(), times, chosen));
    }

    /** Douglas and Peucker's simplification: keeps the frame that strays furthest from the chord, while any strays. */
    private void divide(float[] values, int first, int last, BitSet kept) {
        int width = property.width();
        int worst = first;
        float furthest = tolerance();
        for (int frame = first + 1; frame < last; frame++) {
            float share = (float) (frame - first) / (last - first);
            for (int i = 0; i < width; i++) {
                float chord = Ease.mix(values[width * first + i], values[width * last + i], share);
                float error = Math.abs(values[width * frame + i] - chord);
                if (error > furthest) {
                    furthest = error;
                    worst = frame;
                }
            }
        }
        if (worst != first) {
            kept.set(worst);
            divide(values, first, worst, kept);
            divide(values, worst, last, kept);
        }
    }

    private float tolerance() {
        return switch (property) {
            case TRANSLATION, SCALE -> 0.0003f;
            case ROTATION -> 0.0007f;
            case WEIGHT -> 0.03f;
        };
    }
}
