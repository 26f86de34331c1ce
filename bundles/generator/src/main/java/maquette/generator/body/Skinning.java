package maquette.generator.body;

import java.util.function.ToDoubleFunction;
import maquette.generator.cage.Armature;
import maquette.generator.cage.Cage;
import maquette.generator.clay.Ease;
import maquette.generator.plan.Arm;
import maquette.generator.plan.Leg;
import maquette.generator.plan.Stance;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Finishes the weights of a subdivided cage. The cage gave the trunk to the hips and each limb to its first joint; this
 * hands weight on down each chain, by position, so that a joint bends alike at every level.
 */
record Skinning(Cage skin, Armature armature) {

    /** The share of the trunk at some height that the joints above the hips move. */
    static float spine(float y) {
        return Ease.step(0.93f, 1.09f, y);
    }

    void pelvis() {
        handOn("hips", "spine", at -> spine(at.y()));
    }

    void trunk() {
        pelvis();
        handOn("spine", "chest", at -> Ease.step(1.07f, 1.20f, at.y()));
    }

    void barrel() {
        handOn("hips", "barrel", at -> Ease.step(-0.10f, -0.30f, at.z()));
        handOn("barrel", "croup", at -> Ease.step(-0.36f, -0.56f, at.z()));
    }

    void arm(Arm arm) {
        bend(arm.joint("lowerArm"), arm.lower().rotateY(Arm.ELBOW_BEND / 2), 0.036f);
        bend(arm.joint("hand"), arm.hand(), 0.022f);
    }

    void leg(Leg leg, Stance stance) {
        bend(leg.joint("lowerLeg"), leg.ankle().sub(leg.hip(), new Vector3f()), 0.048f);
        boolean flat = stance == Stance.PLANTIGRADE;
        bend(leg.joint("foot"), new Vector3f(0, -1, flat ? 0.35f : 0), flat ? 0.030f : 0.045f);
        bend(leg.joint("toes"), new Vector3f(0, flat ? 0 : -1, flat ? 1 : 0.7f), flat ? 0.025f : 0.045f);
    }

    /** Hands a parent's weight to a joint across the plane that is square to x in a frame. */
    void bend(String joint, Matrix4fc frame, float reach) {
        Vector3f direction = frame.transformDirection(new Vector3f(1, 0, 0));
        bend(joint, direction, reach * direction.length());
    }

    /** Hands a parent's weight to a joint, and its twin's to its twin, across a plane through the joint. */
    void bend(String joint, Vector3fc direction, float reach) {
        Vector3f normal = direction.normalize(new Vector3f());
        float level = normal.dot(armature.at(joint));
        handOn(armature.parent(joint), joint, at -> Ease.step(-reach, reach, normal.dot(at) - level));
    }

    void handOn(String from, String to, ToDoubleFunction<Vector3fc> share) {
        pass(from, to, share);
        if (!to.equals(Armature.twin(to))) {
            var image = new Vector3f();
            pass(Armature.twin(from), Armature.twin(to), at -> share.applyAsDouble(at.mul(-1, 1, 1, image)));
        }
    }

    private void pass(String from, String to, ToDoubleFunction<Vector3fc> share) {
        float[] giver = skin.channel(Cage.JOINT + from);
        float[] taker = skin.channel(Cage.JOINT + to);
        for (int point = 0; point < giver.length; point++) {
            if (giver[point] > 0) {
                float given = giver[point] * (float) share.applyAsDouble(skin.at(point));
                giver[point] -= given;
                taker[point] += given;
            }
        }
    }
}
