package maquette.generator.plan;

import java.util.List;
import maquette.generator.cage.Armature;
import org.joml.Vector3f;

/** The joints of the base body, which is 1.70 m tall and stands in an A-pose. Heads, tails and wings add their own. */
public final class Skeletons {
    public static final float HEIGHT = 1.70f;

    /** From the root to the head. */
    public static final Armature SPINE = new Armature()
            .with("hips", Armature.ROOT, new Vector3f(0, 0.92f, -0.005f))
            .with("spine", "hips", new Vector3f(0, 1.02f, -0.005f))
            .with("chest", "spine", new Vector3f(0, 1.16f, -0.015f))
            .with("neck", "chest", new Vector3f(0, 1.365f, -0.022f))
            .with("head", "neck", new Vector3f(0, 1.47f, -0.01f));

    private Skeletons() {}

    /** The spine, arms, fingers and legs. With four legs, the hind pair hangs from {@code croup}. */
    public static Armature of(BodyPlan plan, Stance stance) {
        return of(plan, stance, Digit.of(plan));
    }

    /** The same with other digits, such as a paw's. */
    public static Armature of(BodyPlan plan, Stance stance, List<Digit> digits) {
        Armature armature = SPINE;
        for (Arm arm : Arm.of(plan)) {
            armature = withArm(armature, arm, digits);
        }
        if (plan.legs() == 4) {
            armature = armature.with("barrel", "hips", new Vector3f(0, 0.90f, -0.3f * Leg.WHEELBASE))
                    .with("croup", "barrel", new Vector3f(0, 0.92f, -0.8f * Leg.WHEELBASE));
        }
        for (Leg leg : Leg.of(plan, stance)) {
            armature = armature.withPair(leg.joint("upperLeg"), leg.pair() == 0 ? "hips" : "croup", leg.hip())
                    .withPair(leg.joint("lowerLeg"), leg.joint("upperLeg"), leg.knee())
                    .withPair(leg.joint("foot"), leg.joint("lowerLeg"), leg.ankle())
                    .withPair(leg.joint("toes"), leg.joint("foot"), leg.ball());
        }
        return armature;
    }

    static String left(String part, int pair) {
        return part + (pair == 0 ? "" : pair + 1) + ".L";
    }

    private static Armature withArm(Armature trunk, Arm arm, List<Digit> digits) {
        var collar = new Vector3f(0.025f, arm.shoulder().y() + 0.02f, 0);
        Armature armature = trunk.withPair(arm.joint("shoulder"), arm.pair() < 2 ? "chest" : "spine", collar)
                .withPair(arm.joint("upperArm"), arm.joint("shoulder"), arm.shoulder())
                .withPair(
                        arm.joint("lowerArm"),
                        arm.joint("upperArm"),
                        arm.lower().getTranslation(new Vector3f()))
                .withPair(arm.joint("hand"), arm.joint("lowerArm"), arm.hand().getTranslation(new Vector3f()));
        for (Digit digit : digits) {
            String parent = arm.joint("hand");
            for (int bone = 0; bone < 3; bone++) {
                String name = arm.joint(digit.joints().get(bone));
                armature = armature.withPair(
                        name, parent, arm.hand().mul(digit.frame(bone)).getTranslation(new Vector3f()));
                parent = name;
            }
        }
        return armature;
    }
}
