package maquette.generator.motion;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A half of the body, and the mirror that takes what is said of the left to it. */
enum Side {
    LEFT(".L", 1),
    RIGHT(".R", -1);

    private final String suffix;
    private final int sign;

    Side(String suffix, int sign) {
        this.suffix = suffix;
        this.sign = sign;
    }

    String joint(String part, int pair) {
        return part + (pair == 0 ? "" : pair + 1) + suffix;
    }

    boolean has(String joint) {
        return joint.endsWith(suffix);
    }

    /** The side that a joint's name gives. The middle counts as left. */
    static Side of(String joint) {
        return RIGHT.has(joint) ? RIGHT : LEFT;
    }

    Side other() {
        return this == LEFT ? RIGHT : LEFT;
    }

    int sign() {
        return sign;
    }

    Vector3f vector(double x, double y, double z) {
        return new Vector3f((float) (sign * x), (float) y, (float) z);
    }

    Vector3f mirror(Vector3fc left) {
        return vector(left.x(), left.y(), left.z());
    }

    Quaternionf mirror(Quaternionfc left) {
        return new Quaternionf(left.x(), sign * left.y(), sign * left.z(), left.w());
    }
}
