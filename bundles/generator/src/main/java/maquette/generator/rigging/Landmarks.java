package maquette.generator.rigging;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where the joints of a person's limbs are. Each is looked for near where human proportions put it, and drawn to where the
 * limb bends or narrows. Every list ends with the tip of the last bone.
 */
final class Landmarks {
    /** Shares of the way from shoulder to fingertip, from shoulder to wrist, and from hip to ankle. */
    private static final double WRIST = 0.75;

    private static final double ELBOW = 0.53;
    private static final double KNEE = 0.5;

    /** How far a joint may be from its usual place, as a share of the same way. */
    private static final double LEEWAY = 0.17;

    /** What a bow counts for against a waist, and what it costs to use all of the leeway. */
    private static final double BOW_SCORE = 6;

    private static final double LEEWAY_COST = 0.2;

    /** How far a foot must stick out to count as one, as a share of the leg. */
    private static final double SHORTEST_FOOT = 0.04;

    private final Solid solid;
    private final Bearing bearing;

    Landmarks(Solid solid, Bearing bearing) {
        this.solid = solid;
        this.bearing = bearing;
    }

    /** Collar bone, shoulder, elbow and wrist, of a limb that starts on the spine. */
    List<Vector3fc> arm(Limb arm, Limb spine) {
        int armpit = arm.pit(0.6 * arm.end());
        Vector3f shoulder = shoulder(arm, armpit, spine);
        double socket = armpit - shoulder.sub(arm.at(armpit), new Vector3f()).dot(inward(arm, armpit));
        double length = arm.end() - socket;
        int wrist = near(arm, socket + WRIST * length, LEEWAY * length / 2, at -> arm.waist(at, 0.1 * length));
        int elbow = hinge(arm, socket, armpit, wrist, ELBOW);
        Vector3f collar = spine.at(spine.level(shoulder.y)).lerp(shoulder, 0.2f);
        return List.of(collar, shoulder, arm.at(elbow), arm.at(wrist), arm.at(arm.end()));
    }

    /** Hip, knee, ankle and the ball of the foot, of a limb that starts in the pelvis. */
    List<Vector3fc> leg(Limb leg) {
        // Thighs that touch hide the crotch, but their axes still part only in the pelvis.
        int crotch = Math.min(leg.pit(0.4 * leg.end()), (int) Math.min(1.7 * leg.girth(0), 0.3 * leg.end()));
        float sunk = 0.45f * leg.girth(crotch + 3);
        Vector3f hip = beyond(leg, crotch, sunk);
        double socket = crotch - sunk;
        // A heel, or the hock of a beast, stands out behind the line from hip to toe.
        IntToDoubleFunction behind =
                station -> -leg.bow(station, crotch, leg.end()).dot(bearing.forward());
        int heel = leg.best(0.6 * leg.end(), 0.95 * leg.end(), behind);
        double ankle = behind.applyAsDouble(heel) > SHORTEST_FOOT * leg.end() ? heel : 0.88 * leg.end();
        int knee = hinge(leg, socket, crotch, ankle, KNEE);
        return List.of(hip, leg.at(knee), leg.at(ankle), leg.at(0.35 * ankle + 0.65 * leg.end()), leg.at(leg.end()));
    }

    boolean pointsBackward(Limb leg) {
        float foot = bearing.ahead(leg.at(leg.end())) - bearing.ahead(leg.at(0.82 * leg.end()));
        return foot < -SHORTEST_FOOT * leg.end();
    }

    /** Hips, spine, chest, neck and head, of a limb from the pelvis to the crown. */
    List<Vector3fc> spine(Limb spine, Vector3fc leftHip, Vector3fc rightHip, Vector3fc shoulder) {
        Vector3f hips = leftHip.lerp(rightHip, 0.5f, new Vector3f()).add(0, 0.27f * leftHip.distance(rightHip), 0);
        while (solid.depthAt(hips) < spine.girth(0) / 2 && hips.y < spine.at(0).y) {
            hips.y++;
        }
        int arms = Math.min(spine.level(shoulder.y()), spine.end() * 4 / 5);
        double above = spine.end() - arms;
        int throat = spine.best(
                arms + 0.15 * above,
                arms + 0.85 * above,
                station -> spine.waist(station, above / 2) - 0.1 * Math.abs((station - arms) / above - 0.5));
        float girth = spine.girth(throat);
        double neck = Math.max(throat - 0.8 * girth, (arms + throat) / 2.0);
        // The axis leans forward into the jaw, but the skull turns above the neck.
        Vector3f head = spine.at(throat).add(0, Math.min(girth, (spine.end() - throat) / 2f), 0);
        Vector3f nape = spine.at(neck);
        return List.of(
                hips,
                vertebra(spine, hips, nape, 0.23f),
                vertebra(spine, hips, nape, 0.54f),
                nape,
                head,
                spine.at(spine.end()));
    }

    /** Where the jaw ends, ahead of the head's joint and a little below. */
    Vector3fc chin(Vector3fc head) {
        var chin = new Vector3f(head);
        while (solid.depthAt(chin) > 1.5f) {
            chin.add(bearing.forward()).sub(0, 0.35f, 0);
        }
        return chin;
    }

    /**
     * Follows the upper arm's line into the trunk, and stops under the top of the shoulder or above the side of the ribs.
     * The lower an arm hangs, the longer it may lie against them.
     */
    private Vector3f shoulder(Limb arm, int armpit, Limb spine) {
        float girth = arm.girth(armpit + 3);
        float ribs = spine.girth(spine.level(arm.at(armpit).y - 2 * girth));
        float hang = Math.max(inward(arm, armpit).y, 0);
        float depth = solid.depthAt(beyond(arm, armpit, -girth));
        float sunk = -girth;
        while (sunk < girth * (0.4f + 3 * hang * hang)
                && solid.depthAt(beyond(arm, armpit, sunk + 1)) > 0.9f * depth
                && Math.abs(bearing.side(beyond(arm, armpit, sunk + 1))) > (1.1f - 0.4f * hang) * ribs) {
            sunk += 0.5f;
        }
        return beyond(arm, armpit, sunk);
    }

    /** A belly draws the middle of the trunk forward, and the backbone follows it only half way. */
    private static Vector3f vertebra(Limb spine, Vector3fc hips, Vector3fc neck, float share) {
        Vector3f straight = hips.lerp(neck, share, new Vector3f());
        return straight.lerp(spine.at(spine.level(straight.y)), 0.5f);
    }

    /** The axis curls towards the spine inside the trunk, so a socket is found by carrying on straight from the pit. */
    private static Vector3f beyond(Limb limb, int pit, float sunk) {
        float girth = limb.girth(pit + 3);
        return limb.at(pit + girth).fma(girth + sunk, inward(limb, pit));
    }

    private static Vector3f inward(Limb limb, int pit) {
        float girth = limb.girth(pit + 3);
        return Vectors.unit(limb.at(pit + girth).sub(limb.at(pit + 3.5 * girth)));
    }

    private static int hinge(Limb limb, double socket, int pit, double to, double share) {
        double length = Math.max(to - socket, 1);
        return near(
                limb,
                socket + share * length,
                LEEWAY * length,
                station ->
                        BOW_SCORE * limb.bow(station, pit, to).length() / length + limb.waist(station, 0.2 * length));
    }

    private static int near(Limb limb, double usual, double leeway, IntToDoubleFunction score) {
        return limb.best(
                usual - leeway,
                usual + leeway,
                station -> score.applyAsDouble(station) - LEEWAY_COST * Math.pow((station - usual) / leeway, 2));
    }
}
