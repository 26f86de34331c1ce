package maquette.generator.motion;

import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Rotations, as an animator gives them. */
final class Turn {
    private Turn() {}

    /**
     * @param pitch bows forward
     * @param yaw turns to the left
     * @param roll lifts the left side
     */
    static Quaternionf of(double pitch, double yaw, double roll) {
        return new Quaternionf().rotateYXZ(radians(yaw), radians(pitch), radians(roll));
    }

    static Quaternionf about(Vector3fc axis, double degrees) {
        return new Quaternionf().rotateAxis(radians(degrees), axis);
    }

    /** Takes x along the first direction, and y as near to the second as it can go. */
    static Quaternionf frame(Vector3fc along, Vector3fc towards) {
        Vector3f x = along.normalize(new Vector3f());
        Vector3f z = x.cross(towards, new Vector3f()).normalize();
        return new Quaternionf().setFromNormalized(new Matrix3f(x, z.cross(x, new Vector3f()), z));
    }

    static float radians(double degrees) {
        return (float) Math.toRadians(degrees);
    }
}
