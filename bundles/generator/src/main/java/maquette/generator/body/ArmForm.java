package maquette.generator.body;

import static maquette.generator.body.Trait.*;

import java.util.List;
import java.util.Map;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Clay;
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
    static final Vector2fc WRIST = new Vector2f(0.0185f, 0.025f);

    private static final List<Girth> OUTLINE = List.of(
            new Girth(0.00, 38, 38, 42, 42),
            new Girth(0.25, 39, 41, 44, 40),
            new Girth(0.55, 36, 35, 41, 39),
            new Girth(0.85, 30, 29, 32, 31),
            new Girth(1.00, 29, 29, 31, 29),
            new Girth(1.25, 31, 33, 35, 36),
            new Girth(1.60, 24, 25, 29, 29),
            new Girth(1.90, 19, 19, 25, 25),
            new Girth(2.00, 18.5, 18.5, 25, 25),
            new Girth(2.10, 18.5, 18.5, 25, 25));

    private final Arm arm;
    private final Physique physique;
    private final Matrix4f frame;
    private final Spindle core;

    ArmForm(Arm arm, Physique physique) {
        this.arm = arm;
        this.physique = physique;
        frame = arm.lower().rotateZ((float) Math.PI / 2);
        core = new Spindle(
                OUTLINE.stream()
                        .map(girth -> girth.around(bone((float) girth.along()), scale((float) girth.along())))
                        .toList(),
                0.03f,
                0);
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
        float size = scale(0);
        Vector3f cap = bone(0.10f).add(0.008f * size, 0, 0);
        Form deltoid = new Ellipsoid(
                cap,
                new Vector3f(0.039f + 0.001f * tone, 0.066f, 0.044f + 0.001f * tone).mul(size, (1 + size) / 2, size));
        return Relief.on(Clay.of(core).add(deltoid, 0.012f))
                .raise(muscle(0.60f, 0, 0.022f, 0.045f), 0.018f, 0.0022f * tone)
                .raise(muscle(0.48f, 0.48, 0.022f, 0.050f), 0.020f, 0.0018f * tone)
                .raise(muscle(1.18f, 0.12, 0.016f, 0.045f), 0.018f, 0.0012f * tone)
                .raise(muscle(1, 0.5, 0.006f, 0.008f), 0.018f, 0.004f * (1 + physique.of(BONE)))
                .transformed(frame);
    }

    private Form muscle(float along, double turn, float radius, float length) {
        float girth = radius * scale(along);
        return new Ellipsoid(core.at(bone(along).y, turn, 1), new Vector3f(girth, length, girth));
    }

    private Vector3f bone(float along) {
        if (along >= 1) {
            return new Vector3f(0, (1 - along) * Arm.LOWER_LENGTH, 0);
        }
        var fromElbow = new Vector3f(0, Arm.UPPER_LENGTH, 0).rotateX(Arm.ELBOW_BEND);
        var outward = new Vector3f(0, -physique.of(SPAN), 0).rotateZ(arm.droop());
        return fromElbow.add(outward).mul(1 - along);
    }

    private float scale(float along) {
        float girth = Ease.mix(physique.of(ARM_GIRTH), physique.of(FOREARM_GIRTH), Ease.step(0.7f, 1.3f, along));
        float elbow = 1 - 0.3f * Ease.bell(0.95f, 0.3f, along);
        return 1 + girth * elbow * Ease.step(2, 1.4f, along) * (arm.pair() == 0 ? 1 : 0.7f);
    }
}
