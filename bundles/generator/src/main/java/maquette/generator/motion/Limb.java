package maquette.generator.motion;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Two bones and the hinge between them, which bends one way only. */
final class Limb {
    /** A limb is never quite straight, since its hinge would snap there. */
    private static final float STRAIGHT = 0.9985f;

    private final Puppet puppet;
    private final int upper;
    private final int lower;
    private final float upperLength;
    private final float lowerLength;
    private final Quaternionfc fromUpperRest;
    private final Quaternionfc fromLowerRest;

    /** The limb that leads to a hand or a foot, which at rest its hinge would carry towards {@code flexion}. */
    Limb(Anatomy anatomy, Puppet puppet, int end, Vector3fc flexion) {
        this.puppet = puppet;
        lower = anatomy.parent(end);
        upper = anatomy.parent(lower);
        Vector3f hinge = anatomy.between(upper, end).cross(flexion);
        upperLength = anatomy.between(upper, lower).length();
        lowerLength = anatomy.between(lower, end).length();
        fromUpperRest = Turn.frame(anatomy.between(upper, lower), hinge).conjugate();
        fromLowerRest = Turn.frame(anatomy.between(lower, end), hinge).conjugate();
    }

    int upper() {
        return upper;
    }

    int lower() {
        return lower;
    }

    float length() {
        return upperLength + lowerLength;
    }

    /** Points the upper bone along a direction of the world, and bends the lower by some radians about a hinge. */
    void aim(Vector3fc along, Vector3fc hinge, float bend) {
        Quaternionf frame = Turn.frame(along, hinge);
        puppet.orient(upper, frame.mul(fromUpperRest, new Quaternionf()));
        puppet.orient(lower, frame.rotateY(bend).mul(fromLowerRest));
    }

    /** Brings the end as near to a place as it goes, with the elbow or knee pointing towards {@code pole}. */
    void reach(Vector3fc target, Vector3fc pole) {
        Vector3f line = target.sub(puppet.at(upper), new Vector3f());
        float span =
                Math.clamp(line.length(), Math.abs(upperLength - lowerLength) + 0.1f * length(), STRAIGHT * length());
        Vector3f hinge = pole.cross(line, new Vector3f()).normalize();
        line.rotateAxis(-angle(upperLength, span, lowerLength), hinge.x, hinge.y, hinge.z);
        aim(line, hinge, (float) Math.PI - angle(upperLength, lowerLength, span));
    }

    private static float angle(float side, float otherSide, float opposite) {
        return org.joml.Math.safeAcos(
                (side * side + otherSide * otherSide - opposite * opposite) / (2 * side * otherSide));
    }
}
