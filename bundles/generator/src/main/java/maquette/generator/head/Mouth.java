package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;
import static maquette.generator.head.HeadSpace.at;
import static org.joml.Math.cos;
import static org.joml.Math.sin;
import static org.joml.Math.toRadians;

import maquette.generator.clay.Field;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The line where the lips meet, and what lies round it. The line is found by looking out from an upright axis inside the
 * head, so it wraps a long muzzle as readily as it crosses a flat face. Places on it are counted {@code along} from -1
 * at the right corner to 1 at the left.
 *
 * @param axis where the axis passes the height of the line's middle
 * @param spread the bearing of a corner from the axis, in degrees
 * @param length how many times longer than wide the muzzle is, which stretches the bearings
 * @param halfArc about how long half of the line is
 */
record Mouth(Vector3fc axis, float spread, float length, float halfArc, Line line, Lips lips, float roof, float floor) {

    /**
     * The course of the line.
     *
     * @param smile how far the corners are above the middle
     * @param cleft how far the line rises to the nose between two hanging lips
     */
    record Line(float smile, float cleft) {}

    /**
     * The heights of the lips, and their relief.
     *
     * @param pout how far they stand out
     * @param tuck how far they roll in to where they meet
     */
    record Lips(float upper, float lower, float pout, float tuck) {}

    float height(float along) {
        float out = Math.min(Math.abs(along), 1.3f);
        float notch = Math.max(0, 1 - out / 0.42f);
        return axis.y() + line.smile * out * out * mix(0.6f, 1, out) + line.cleft * notch * notch;
    }

    /** The level direction from the axis to a place on the line. */
    Vector3f outward(float along) {
        float bearing = toRadians(spread) * along;
        return at(sin(bearing), 0, length * cos(bearing)).normalize();
    }

    float along(Vector3fc at) {
        return (float) Math.atan2(at.x(), (at.z() - axis.z()) / length) / toRadians(spread);
    }

    /** The place on a head that lies some way above the line. */
    Vector3f on(Field head, float along, float above) {
        return head.cast(at(0, height(along) + above, axis.z()), outward(along));
    }

    /**
     * From 1 above the mouth to -1 below it, with a jump across the line that closes towards the corners. It is the sine
     * of the elliptic coordinate whose foci are the corners, so an opening weighted by it is an oval.
     */
    float side(float along, float above) {
        float rise = above / halfArc;
        float cosine = (Vector2f.length(along + 1, rise) - Vector2f.length(along - 1, rise)) / 2;
        return Math.signum(above) * (float) Math.sqrt(Math.max(1 - cosine * cosine, 0));
    }
}
