package maquette.generator.body;

import static maquette.generator.body.Trait.*;

import java.util.List;
import java.util.Map;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Ellipsoid;
import maquette.generator.clay.Form;
import maquette.generator.clay.Relief;
import maquette.generator.clay.Spindle;
import maquette.generator.plan.Arm;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** A left arm. Its core hangs down y from the elbow's origin, as a leg does, and its outer side is the upper one. */
final class ArmForm {
    static final int EDGES = 8;

    /** Half of the wrist's thickness and width. */
    static final Vector2fc WRIST = new Vector2f(0.020f, 0.026f);

    private static final List<Girth> OUTLINE = List.of(
            new Girth(0.00f, 44, 35, 41, 41),
            new Girth(0.25f, 44, 42, 45, 42),
            new Girth(0.55f, 39, 38, 43, 41),
            new Girth(0.85f, 33, 32, 35, 34),
            new Girth(1.00f, 32, 32, 34, 32),
            new Girth(1.25f, 34, 35, 37, 38),
            new Girth(1.60f, 27, 28, 32, 32),
            new Girth(1.90f, 21, 21, 27, 27),
            new Girth(2.00f, 20, 20, 26, 26),
            new Girth(2.10f, 20, 20, 26, 26));

    private final Arm arm;
    private final Physique physique;
    private final Matrix4f frame;
    private final Spindle core;

    ArmForm(Arm arm, Physique physique) {
        this.arm = arm;
        this.physique = physique;
        frame = arm.lower().rotateZ((float) Math.PI / 2);
        core = new Spindle(OUTLINE.stream().map(this::section).toList(), 0.042f * scale(0), 0);
    }

    /** It turns from the thumb's side by the back of the hand. */
    static Seam wrist(Arm arm) {
        Matrix4f hand = arm.hand();
        return Seam.ellipse(
                EDGES,
                hand.getTranslation(new Vector3f()),
                hand.transformDirection(new Vector3f(0, 0, WRIST.y())),
                hand.transformDirection(new Vector3f(0, WRIST.x(), 0)),
                Map.of(arm.joint("lowerArm"), 0.5f, arm.joint("hand"), 0.5f));
    }

    Arm arm() {
        return arm;
    }

    /** A place on the core, from 0 at the shoulder to 2 at the wrist. Turn 0 is in front, and a quarter on top. */
    Vector3f at(float along, double turn, float scale) {
        return frame.transformPosition(core.at(bone(along).y, turn, scale));
    }

    Form form() {
        float tone = 1 + physique.of(TONE);
        float sinew = Math.max(tone - 1.2f, 0);
        return Relief.on(core)
                .mound(muscle(0.14f, 0.25, 0.085f, 0.085f), 0.25f, arm.pair() == 0 ? 0.001f + 0.0018f * tone : 0)
                .mound(muscle(0.62f, -0.02, 0.040f, 0.075f), 0.2f, 0.0020f * tone)
                .mound(muscle(0.52f, 0.48, 0.040f, 0.075f), 0.2f, 0.0016f * tone)
                .mound(muscle(0.58f, 0.24, 0.022f, 0.070f), 0, -0.0012f * sinew)
                .mound(muscle(1.18f, 0.12, 0.034f, 0.075f), 0, 0.0012f * tone)
                .mound(muscle(1, 0.5, 0.026f, 0.030f), 0, 0.0025f * (1 + physique.of(BONE)))
                .transformed(frame);
    }

    private Ellipsoid muscle(float along, double turn, float radius, float length) {
        float girth = radius * scale(along);
        return new Ellipsoid(core.at(bone(along).y, turn, 1), new Vector3f(girth, length, girth));
    }

    private Spindle.Section section(Girth girth) {
        return girth.around(bone(girth.along()), scale(girth.along()));
    }

    private Vector3f bone(float along) {
        if (along >= 1) {
            return new Vector3f(0, (1 - along) * Arm.LOWER_LENGTH, 0);
        }
        var fromElbow = new Vector3f(0, Arm.UPPER_LENGTH, 0).rotateX(Arm.ELBOW_BEND);
        var outward = new Vector3f(0, -physique.of(SPAN), 0).rotateZ(arm.droop());
        // A thick arm hangs under its joint, and does not hunch the shoulder.
        float hang = 0.020f * Math.max(physique.of(ARM_GIRTH), 0);
        return fromElbow.add(outward).sub(hang, 0, 0).mul(1 - along);
    }

    private float scale(float along) {
        float girth = Ease.mix(physique.of(ARM_GIRTH), physique.of(FOREARM_GIRTH), Ease.step(0.7f, 1.3f, along));
        float elbow = 1 - 0.4f * Ease.bell(0.95f, 0.4f, along);
        // A thin arm keeps its shoulder, which the skeleton holds out.
        float shoulder = girth < 0 ? Ease.step(-0.5f, 0.55f, along) : 1;
        float cuff = 0.7f * physique.of(CUFFS) * Ease.bell(1.7f, along < 1.7f ? 0.6f : 0.3f, along);
        return 1 + cuff + girth * shoulder * elbow * Ease.step(2, 1.3f, along) * (arm.pair() == 0 ? 1 : 0.7f);
    }
}
