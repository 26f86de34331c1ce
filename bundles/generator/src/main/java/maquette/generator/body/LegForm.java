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

    private static final List<Girth> PLANTIGRADE = List.of(
            new Girth(-0.18f, 40, 31, 42, 42),
            new Girth(0.00f, 62, 58, 62, 62),
            new Girth(0.16f, 73, 67, 72, 73),
            new Girth(0.36f, 76, 67, 74, 78),
            new Girth(0.62f, 65, 60, 64, 69),
            new Girth(0.87f, 51, 47, 51, 53),
            new Girth(1.00f, 47, 44, 47, 47),
            new Girth(1.13f, 45, 46, 53, 42),
            new Girth(1.32f, 48, 50, 63, 40),
            new Girth(1.54f, 40, 42, 50, 36),
            new Girth(1.77f, 30, 30, 35, 32),
            new Girth(1.92f, 27, 27, 30, 35),
            new Girth(2.04f, 27, 26, 30, 46));

    private static final List<Girth> DIGITIGRADE = List.of(
            new Girth(-0.21f, 40, 31, 30, 52),
            new Girth(0.00f, 62, 58, 62, 62),
            new Girth(0.18f, 73, 71, 82, 76),
            new Girth(0.42f, 76, 73, 96, 82),
            new Girth(0.72f, 66, 63, 96, 70),
            new Girth(1.00f, 53, 52, 86, 46),
            new Girth(1.28f, 48, 49, 74, 50),
            new Girth(1.62f, 38, 38, 50, 46),
            new Girth(1.88f, 32, 32, 42, 43),
            new Girth(2.06f, 31, 31, 40, 38),
            new Girth(2.40f, 31, 31, 32, 33),
            new Girth(2.70f, 36, 36, 33, 38),
            new Girth(2.92f, 42, 42, 32, 44));

    private final Leg leg;
    private final Physique physique;
    private final Foot foot;
    private final Spindle core;

    LegForm(Leg leg, Feet feet, Physique physique) {
        this.leg = leg;
        this.physique = physique;
        foot = feet == Feet.SOLES ? new Sole(leg) : new Paw(leg, feet == Feet.TALONS);
        List<Girth> outline = feet.stance() == Stance.PLANTIGRADE ? PLANTIGRADE : DIGITIGRADE;
        core = new Spindle(outline.stream().map(this::section).toList(), 0.04f, 0);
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
        at.x = Math.max(at.x, gap(at.y));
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
        return foot.under(limb).within((x, y, _) -> gap(y) - x, 0.02f);
    }

    /** How far from the middle thick legs flatten against each other. It leaves room for types to be added. */
    private static float gap(float y) {
        return Ease.mix(0.006f, 0.018f, Ease.step(0.76f, 0.52f, y));
    }

    private Spindle.Section section(Girth girth) {
        return girth.around(bone(girth.along()), scale(girth.along()));
    }

    private Ellipsoid muscle(float along, double turn, float radius, float length) {
        float girth = radius * scale(along);
        return new Ellipsoid(at(along, turn, 1), new Vector3f(girth, length, girth));
    }

    private Vector3f bone(float along) {
        List<Vector3fc> joints = List.of(leg.hip(), leg.knee(), leg.ankle(), leg.ball());
        int bone = Math.clamp((int) along, 0, along > 2.05f ? 2 : 1);
        // Thick thighs close the gap between them, and thin ones stay under the hips.
        float thighs = physique.of(THIGH_GIRTH);
        float spread = 0.09f * physique.of(HIP_GIRTH)
                + 0.012f * physique.of(ROUNDNESS)
                - Math.max(0.05f * thighs, -0.03f * thighs);
        float hips = spread * Ease.step(1.2f, -0.1f, along);
        return joints.get(bone)
                .lerp(joints.get(bone + 1), along - bone, new Vector3f())
                .add(hips, 0, 0);
    }

    private float scale(float along) {
        float thigh = Ease.mix(physique.of(HIP_GIRTH), physique.of(THIGH_GIRTH), Ease.step(-0.2f, 0.3f, along));
        float girth = Ease.mix(thigh, physique.of(CALF_GIRTH), Ease.step(0.6f, 1.3f, along));
        float knee = 1 - 0.3f * Ease.bell(1, 0.3f, along);
        float cuff = 0.75f * physique.of(CUFFS) * Ease.bell(1.66f, along < 1.66f ? 0.45f : 0.34f, along);
        return 1 + cuff + girth * knee * Ease.step(2.0f, 1.3f, along);
    }
}
