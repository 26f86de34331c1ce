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
            new Girth(-0.18, 40, 31, 42, 42),
            new Girth(0.00, 62, 58, 62, 62),
            new Girth(0.16, 73, 67, 72, 73),
            new Girth(0.36, 76, 67, 74, 78),
            new Girth(0.62, 65, 60, 64, 69),
            new Girth(0.87, 51, 47, 51, 53),
            new Girth(1.00, 47, 44, 47, 47),
            new Girth(1.13, 45, 46, 53, 42),
            new Girth(1.32, 48, 50, 63, 40),
            new Girth(1.54, 40, 42, 50, 36),
            new Girth(1.77, 30, 30, 35, 32),
            new Girth(1.92, 27, 27, 31, 33),
            new Girth(2.04, 28, 27, 32, 38));

    private static final List<Girth> DIGITIGRADE = List.of(
            new Girth(-0.21, 40, 31, 30, 52),
            new Girth(0.00, 62, 58, 62, 62),
            new Girth(0.18, 73, 71, 82, 76),
            new Girth(0.42, 76, 73, 96, 82),
            new Girth(0.72, 66, 63, 96, 70),
            new Girth(1.00, 53, 52, 86, 46),
            new Girth(1.28, 48, 49, 74, 50),
            new Girth(1.62, 38, 38, 50, 46),
            new Girth(1.88, 32, 32, 42, 43),
            new Girth(2.06, 31, 31, 40, 38),
            new Girth(2.40, 31, 31, 32, 33),
            new Girth(2.70, 36, 36, 33, 38),
            new Girth(2.92, 42, 42, 32, 44));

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
                        .map(girth -> girth.towards(
                                hose((float) girth.along()),
                                physique.of(HOSE)
                                        * Ease.step(-0.1f, 0.15f, (float) girth.along())
                                        * Ease.step(1.95f, 1.75f, (float) girth.along())))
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
                .mound(muscle(0.98f, 0, 0.042f, 0.048f), 0.15f, 0.0005f + 0.003f * bone)
                .mound(muscle(0.46f, 0.02, 0.046f, 0.14f), 0.1f, 0.0018f * tone)
                .mound(muscle(0.56f, 0.20, 0.042f, 0.13f), 0.1f, 0.0014f * tone)
                .mound(muscle(0.79f, -0.13, 0.036f, 0.065f), 0.2f, 0.0018f * tone)
                .mound(muscle(1.32f, 0.62, 0.038f, 0.085f), 0.2f, 0.0014f * tone)
                .mound(muscle(1.28f, 0.38, 0.036f, 0.075f), 0.2f, 0.0010f * tone);
        return foot.under(limb).within((x, _, _) -> THIGH_GAP - x, 0.02f);
    }

    /** The radius, in millimetres, of a leg with no anatomy. */
    private static float hose(float along) {
        return 34 + 36 * (float) Math.exp(-2 * along);
    }

    private Ellipsoid muscle(float along, double turn, float radius, float length) {
        float girth = radius * scale(along);
        return new Ellipsoid(at(along, turn, 1), new Vector3f(girth, length, girth));
    }

    private Vector3f bone(float along) {
        List<Vector3fc> joints = List.of(leg.hip(), leg.knee(), leg.ankle(), leg.ball());
        int bone = Math.clamp((int) along, 0, along > 2.05f ? 2 : 1);
        float hips = (0.09f * physique.of(HIP_GIRTH)
                        + 0.012f * physique.of(ROUNDNESS)
                        - 0.05f * Math.max(physique.of(THIGH_GIRTH), 0)
                        + 0.03f * Math.min(physique.of(THIGH_GIRTH), 0)
                        - 0.012f * physique.of(HOSE))
                * Ease.step(1.2f, -0.1f, along);
        return joints.get(bone)
                .lerp(joints.get(bone + 1), along - bone, new Vector3f())
                .add(hips, 0, 0);
    }

    private float scale(float along) {
        float thigh = Ease.mix(physique.of(HIP_GIRTH), physique.of(THIGH_GIRTH), Ease.step(-0.2f, 0.3f, along));
        float girth = Ease.mix(thigh, physique.of(CALF_GIRTH), Ease.step(0.6f, 1.3f, along));
        float knee = 1 - 0.3f * Ease.bell(1, 0.3f, along);
        return 1 + girth * knee * Ease.step(2.0f, 1.3f, along);
    }
}
