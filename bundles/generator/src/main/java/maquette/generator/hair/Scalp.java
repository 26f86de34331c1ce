package maquette.generator.hair;

import java.util.List;
import java.util.stream.IntStream;
import maquette.generator.clay.Ease;
import maquette.generator.head.Cranium;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Places round the skull. A bearing is in degrees from the nose, by way of the left ear at 90; an elevation is in
 * degrees, with the brows at 0 and the top at 90.
 */
final class Scalp {
    static final float MILLIMETRE = 0.001f;
    private static final Vector3fc MIDDLE = new Vector3f(0, 1.59f, -0.01f);

    /** How much deeper than wide the skull is. */
    private static final float DEPTH = 1.1f;

    private Scalp() {}

    static Vector3f toFigure(Vector3fc at) {
        return MIDDLE.fma(MILLIMETRE, at, new Vector3f());
    }

    static Vector3f fromFigure(Vector3fc at) {
        return at.sub(MIDDLE, new Vector3f()).div(MILLIMETRE);
    }

    /** A place some millimetres above the skin. */
    static Vector3f over(float bearing, float elevation, float lift) {
        return over(direction(bearing, elevation), lift);
    }

    static Vector3f over(Vector3fc direction, float lift) {
        float skin = Cranium.FIELD.cast(MIDDLE, direction).distance(MIDDLE) / MILLIMETRE;
        return direction.normalize(skin + lift, new Vector3f());
    }

    /** A place some degrees to the left of the middle line, which runs from the brows at 0 over the top at 90. */
    static Vector3f ridge(float aside, float arc, float lift) {
        return over(direction(aside, 0).rotateX((float) Math.toRadians(-arc)), lift);
    }

    /** A place on a curtain that hangs round the head: the ears are 50 down, the chin 160 and the shoulders 220. */
    static Vector3f hanging(float bearing, float drop, float halfWidth) {
        return direction(bearing, 0).mul(halfWidth, 0, DEPTH * halfWidth).sub(0, drop, 0);
    }

    static Vector3f direction(float bearing, float elevation) {
        return new Vector3f(0, 0, 1).rotateX((float) Math.toRadians(-elevation)).rotateY((float)
                Math.toRadians(bearing));
    }

    /** Unit directions spread evenly over a sphere, as seeds are over a sunflower. */
    static List<Vector3f> scattered(int count) {
        return IntStream.range(0, count)
                .mapToObj(i ->
                        direction(137.508f * i, (float) Math.toDegrees(StrictMath.asin(1 - (2 * i + 1.0) / count))))
                .toList();
    }

    /** The way out of the head and neck. */
    static Vector3f outward(Vector3fc at) {
        return new Vector3f(at.x(), Ease.max(at.y(), 0.15f * at.y(), 60), at.z()).normalize();
    }
}
