package maquette.generator.motion;

import java.util.ArrayList;
import java.util.List;
import maquette.generator.plan.BodyPlan;
import maquette.generator.plan.Digit;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A wrist and its digits. */
final class HandRig {
    private static final double[] FINGER_CURL = {72, 88, 52};
    private static final double[] THUMB_CURL = {14, 38, 48};
    private static final double THUMB_OPPOSITION = 24;
    private static final int MOST_DIGITS = 6;

    /** A digit's joints, and the axes about which they curl and spread. */
    private record Knuckles(int[] joints, Vector3fc curl, Vector3fc spread) {}

    private final Puppet puppet;
    private final Side side;
    private final int wrist;
    private final int forearm;

    /** The left hand at rest: x along it, y out of its back and z on the thumb's side. */
    private final Quaternionfc rest;

    private final List<Knuckles> digits = new ArrayList<>();

    HandRig(Anatomy anatomy, Puppet puppet, Side side, int pair) {
        this.puppet = puppet;
        this.side = side;
        wrist = anatomy.joint(side.joint("hand", pair));
        forearm = anatomy.parent(wrist);
        Vector3f along = side.mirror(anatomy.between(forearm, wrist));
        rest = Turn.frame(along, new Vector3f(0, 0, 1).cross(along));
        for (Digit digit : Digit.of(new BodyPlan(2, 2, MOST_DIGITS, 1, 1))) {
            List<String> names =
                    digit.joints().stream().map(part -> side.joint(part, pair)).toList();
            if (names.stream().allMatch(anatomy::has)) {
                int[] joints = names.stream().mapToInt(anatomy::joint).toArray();
                Vector3f nail =
                        digit.base().transformDirection(new Vector3f(0, 1, 0)).rotate(rest);
                Vector3f curl = nail.cross(side.mirror(anatomy.between(joints[0], joints[1])), new Vector3f());
                digits.add(new Knuckles(joints, curl.normalize(), nail));
            }
        }
    }

    /**
     * Turns the hand on the forearm.
     *
     * @param twist turns the thumb towards the palm's side
     * @param flex bends the palm towards the forearm
     * @param tilt leans the hand towards the thumb
     */
    void bend(double twist, double flex, double tilt) {
        Quaternionf local = new Quaternionf(rest)
                .rotateX(Turn.radians(twist))
                .rotateZ(Turn.radians(-flex))
                .rotateY(Turn.radians(-tilt));
        puppet.turn(wrist, side.mirror(local.mul(rest.conjugate(new Quaternionf()))));
        shareTwist();
    }

    /** Points the hand along a direction of the world, with its palm facing another. */
    void face(Vector3fc fingers, Vector3fc palm) {
        Quaternionf frame = Turn.frame(side.mirror(fingers), side.mirror(palm).negate());
        puppet.orient(wrist, side.mirror(frame.mul(rest.conjugate(new Quaternionf()))));
        shareTwist();
    }

    /** The forearm takes half of the wrist's twist, so that neither of its ends is wrung. */
    private void shareTwist() {
        Quaternionf hand = puppet.orientation(wrist);
        Vector3f axis = side.mirror(new Vector3f(1, 0, 0).rotate(rest));
        Quaternionfc turn = puppet.turn(wrist);
        float half = (float) Math.atan(axis.dot(turn.x(), turn.y(), turn.z()) / turn.w());
        puppet.turn(forearm, puppet.turn(forearm).rotateAxis(half, axis, new Quaternionf()));
        puppet.orient(wrist, hand);
    }

    void grip(Grip grip) {
        int fingers = digits.size() - 1;
        for (int digit = 0; digit < digits.size(); digit++) {
            Knuckles knuckles = digits.get(digit);
            double curl = digit == 0 ? grip.thumb() : grip.finger(digit - 1, fingers);
            double spread = digit == 0
                    ? THUMB_OPPOSITION * curl
                    : 12 * grip.spread() * (digit - (fingers + 1) / 2.0) / (fingers / 2.0);
            for (int bone = 0; bone < knuckles.joints.length; bone++) {
                Quaternionf turn = Turn.about(knuckles.spread, bone == 0 ? spread : 0)
                        .mul(Turn.about(knuckles.curl, curl * (digit == 0 ? THUMB_CURL : FINGER_CURL)[bone]));
                puppet.turn(knuckles.joints[bone], side.mirror(turn));
            }
        }
    }
}
