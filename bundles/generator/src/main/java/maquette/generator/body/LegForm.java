package maquette.generator.body;

import static maquette.generator.body.Trait.*;

import java.util.List;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Ellipsoid;
import maquette.generator.clay.Form;
import maquette.generator.clay.Relief;
import maquette.generator.clay.Spindle;
import maquette.generator.plan.Leg;
import maquette.generator.plan.Stance;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A left leg with its foot. */
final class LegForm {
    static final int EDGES = 8;

    /** Thighs flatten against each other this far from the middle. */
    private static final float THIGH_GAP = 0.006f;

    private static final List<Girth> PLANTIGRADE = List.of(
            new Girth(-0.05, 58, 52, 58, 56),
            new Girth(0.12, 70, 68, 72, 70),
            new Girth(0.35, 74, 68, 73, 77),
            new Girth(0.62, 62, 58, 62, 68),
            new Girth(0.87, 48, 44, 48, 50),
            new Girth(1.00, 45, 40, 44, 45),
            new Girth(1.12, 42, 42, 49, 39),
            new Girth(1.32, 46, 48, 62, 37),
            new Girth(1.53, 37, 39, 48, 33),
            new Girth(1.77, 27, 27, 32, 29),
            new Girth(1.93, 25, 24, 28, 29),
            new Girth(2.04, 26, 25, 29, 31));

    private static final List<Girth> DIGITIGRADE = List.of(
            new Girth(-0.05, 58, 52, 58, 56),
            new Girth(0.14, 70, 70, 78, 72),
            new Girth(0.40, 74, 72, 90, 82),
            new Girth(0.70, 64, 60, 88, 72),
            new Girth(1.00, 48, 46, 76, 46),
            new Girth(1.28, 44, 45, 68, 46),
            new Girth(1.62, 33, 33, 44, 40),
            new Girth(1.88, 27, 27, 38, 36),
            new Girth(2.06, 27, 27, 36, 32),
            new Girth(2.40, 26, 26, 27, 27),
            new Girth(2.72, 31, 31, 29, 30),
            new Girth(2.95, 36, 36, 32, 36));

    private final Leg leg;
    private final Physique physique;
    private final Foot foot;
    private final Spindle core;

    LegForm(Leg leg, Feet feet, Physique physique) {
        this.leg = leg;
        this.physique = physique;
        foot = feet == Feet.SOLES ? new Sole(leg) : new Paw(leg, feet == Feet.TALONS);
        List<Girth> outline = feet.stance() == Stance.PLANTIGRADE ? PLANTIGRADE : DIGITIGRADE;
        core = new Spindle(
                outline.stream()
                        .map(girth -> girth.around(bone((float) girth.along()), scale((float) girth.along())))
                        .toList(),
                0.04f,
                0);
    }

    Leg leg() {
        return leg;
    }

    Foot foot() {
        return foot;
    }

    /** A place on the core, from 0 at the hip to 2 at the ankle. Turn 0 is in front, and a quarter outside. */
    Vector3f at(float along, double turn, float scale) {
        Vector3f at = core.at(bone(along).y, turn, scale);
        at.x = Math.max(at.x, THIGH_GAP);
        return at;
    }

    Form form() {
        float tone = 1 + physique.of(TONE);
        float bone = 1 + physique.of(BONE);
        Form limb = Relief.on(core)
                .raise(muscle(0.98f, 0, 0.014f, 0.018f), 0.020f, 0.002f + 0.003f * bone)
                .raise(muscle(0.46f, 0.04, 0.026f, 0.10f), 0.026f, 0.0016f * tone)
                .raise(muscle(0.55f, 0.22, 0.022f, 0.09f), 0.024f, 0.0014f * tone)
                .raise(muscle(0.80f, -0.13, 0.016f, 0.036f), 0.020f, 0.0018f * tone)
                .raise(muscle(1.32f, 0.62, 0.020f, 0.052f), 0.020f, 0.0016f * tone)
                .raise(muscle(1.28f, 0.38, 0.018f, 0.046f), 0.020f, 0.0012f * tone);
        return foot.under(limb).within((x, _, _) -> THIGH_GAP - x, 0.02f);
    }

    private Form muscle(float along, double turn, float radius, float length) {
        float girth = radius * scale(along);
        return new Ellipsoid(at(along, turn, 1), new Vector3f(girth, length, girth));
    }

    private Vector3f bone(float along) {
        List<Vector3fc> joints = List.of(leg.hip(), leg.knee(), leg.ankle(), leg.ball());
        int bone = Math.clamp((int) along, 0, along > 2.05f ? 2 : 1);
        float hips = 0.055f * physique.of(HIP_GIRTH) * Ease.step(1.1f, 0, along);
        return joints.get(bone)
                .lerp(joints.get(bone + 1), along - bone, new Vector3f())
                .add(hips, 0, 0);
    }

    private float scale(float along) {
        float thigh = Ease.mix(
                Math.max(physique.of(THIGH_GIRTH), 0.5f * physique.of(HIP_GIRTH) - 0.1f),
                physique.of(THIGH_GIRTH),
                Ease.step(0, 0.5f, along));
        float girth = Ease.mix(thigh, physique.of(CALF_GIRTH), Ease.step(0.6f, 1.3f, along));
        float knee = 1 - 0.3f * Ease.bell(1, 0.3f, along);
        return 1 + girth * knee * Ease.step(1.93f, 1.45f, along);
    }
}
