package maquette.generator.body;

import java.util.ArrayList;
import java.util.List;
import maquette.generator.cage.Armature;
import maquette.generator.plan.BodyPlan;
import maquette.generator.plan.Skeletons;
import maquette.generator.plan.Stance;
import maquette.mesh.Joint;
import maquette.mesh.Skeleton;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The part of the body that a joint belongs to. */
sealed interface Member {
    /** With the neck, the collarbones and a quadruped's barrel. */
    record Trunk() implements Member {}

    record Head() implements Member {}

    /** With its hand. */
    record Arm(Vector3fc shoulder, Vector3fc wrist) implements Member {}

    record Leg(Vector3fc ankle) implements Member {}

    /** A tail or a wing. */
    record Appendage(Vector3fc root) implements Member {}

    /** One for each joint. A part need not have a whole limb, so limbs are measured on the plan. */
    static List<Member> of(Skeleton skeleton, BodyPlan plan) {
        Armature whole = Skeletons.of(plan, Stance.PLANTIGRADE);
        var members = new ArrayList<Member>();
        for (Joint joint : skeleton.joints()) {
            String name = joint.name();
            Member parent = joint.parent() == Joint.NO_PARENT ? new Trunk() : members.get(joint.parent());
            if (name.equals("head")) {
                members.add(new Head());
            } else if (name.startsWith("upperArm")) {
                members.add(new Arm(whole.at(name), whole.at(name.replace("upperArm", "hand"))));
            } else if (name.startsWith("upperLeg")) {
                members.add(new Leg(whole.at(name.replace("upperLeg", "foot"))));
            } else if (name.equals("tail1") || name.startsWith("wing1")) {
                members.add(new Appendage(
                        joint.inverseBind().getTranslation(new Vector3f()).negate()));
            } else {
                members.add(parent);
            }
        }
        return members;
    }
}
