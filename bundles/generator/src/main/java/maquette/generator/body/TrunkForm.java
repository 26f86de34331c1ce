package maquette.generator.body;

import static maquette.generator.body.Trait.*;

import java.util.List;
import maquette.generator.clay.Clay;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Ellipsoid;
import maquette.generator.clay.Form;
import maquette.generator.clay.Relief;
import maquette.generator.clay.RoundCone;
import maquette.generator.clay.Spindle;
import org.joml.Vector3f;

/** The trunk from crotch to neck, without limbs. */
final class TrunkForm {
    /** The base body's outline: a height, half of the width there, and the z of the back and the front. */
    private record Level(float y, float halfWidth, float back, float front) {}

    private static final List<Level> OUTLINE = List.of(
            new Level(0.835f, 0.074f, -0.060f, 0.040f),
            new Level(0.880f, 0.114f, -0.077f, 0.064f),
            new Level(0.940f, 0.127f, -0.081f, 0.079f),
            new Level(1.000f, 0.120f, -0.072f, 0.085f),
            new Level(1.070f, 0.109f, -0.064f, 0.087f),
            new Level(1.140f, 0.117f, -0.076f, 0.093f),
            new Level(1.205f, 0.128f, -0.092f, 0.094f),
            new Level(1.260f, 0.128f, -0.098f, 0.081f),
            new Level(1.305f, 0.113f, -0.092f, 0.059f),
            new Level(1.340f, 0.078f, -0.079f, 0.040f),
            new Level(1.372f, 0.050f, -0.067f, 0.031f),
            new Level(1.400f, 0.045f, -0.061f, 0.031f),
            new Level(1.430f, 0.045f, -0.060f, 0.033f));

    private final Physique physique;
    private final Spindle core;

    TrunkForm(Physique physique) {
        this.physique = physique;
        core = new Spindle(OUTLINE.stream().map(this::section).toList(), 0.03f, 0.12f * (1 - physique.of(ROUNDNESS)));
    }

    Spindle core() {
        return core;
    }

    Form form() {
        return detailed(withChest(Clay.of(core).add(yoke(), 0.03f))).folded();
    }

    /** The left one. */
    Form buttock() {
        float size = physique.of(BUTTOCKS);
        float girth = 1 + physique.of(HIP_GIRTH);
        float back = core.at(0.89f, 0.5, 1).z - 0.014f - size;
        float radius = 0.072f * girth + size / 2;
        return new Ellipsoid(
                0.056f * girth, 0.868f, back + radius, 0.066f * girth, 0.082f * (1 + girth) / 2 + size / 2, radius);
    }

    private Spindle.Section section(Level level) {
        float y = level.y;
        float hips = Ease.step(1.07f, 0.87f, y);
        float ribs = Ease.step(1.05f, 1.25f, y);
        float belowNeck = Ease.step(1.40f, 1.29f, y);
        float girth = belowNeck
                * (hips * physique.of(HIP_GIRTH)
                        + (1 - hips - ribs) * physique.of(WAIST_GIRTH)
                        + ribs * physique.of(RIB_GIRTH));
        float depth = 1 + Ease.step(1.40f, 1.20f, y) * (physique.of(TRUNK_DEPTH) + 0.2f * girth);
        float stoop = physique.of(STOOP) * Ease.bell(1.24f, y < 1.24f ? 0.30f : 0.17f, y) * Ease.step(1.40f, 1.37f, y);
        float belly = physique.of(BELLY) * Ease.bell(1.02f, y < 1.02f ? 0.22f : 0.28f, y);
        float halfWidth = plump(level.halfWidth * (1 + girth), 0.202f, y);
        float back = -plump(stoop - level.back * depth, 0.112f, y);
        return new Spindle.Section(
                y, -halfWidth, halfWidth, back, plump(level.front * depth + belly - 0.6f * stoop, 0.184f, y));
    }

    /** A reach from the spine, filled out towards an egg that has another at its widest. */
    private float plump(float reach, float widest, float y) {
        float fromWidest = (y - 1.0f) / (y < 1 ? 0.205f : 0.36f);
        float egg = widest * (float) Math.pow(Math.max(1 - fromWidest * fromWidest, 0), 0.6);
        return Ease.mix(reach, Ease.max(reach, egg, 0.05f), physique.of(ROUNDNESS));
    }

    private Form yoke() {
        float yoke = physique.of(YOKE);
        return new RoundCone(
                new Vector3f(0.040f + 0.7f * yoke, 1.337f + 0.1f * yoke, -0.028f - 0.3f * physique.of(STOOP)),
                0.034f + 0.5f * yoke,
                new Vector3f(0.116f + 0.6f * physique.of(SPAN), 1.313f + 0.2f * yoke, -0.022f),
                0.031f + 0.4f * yoke);
    }

    private Clay withChest(Clay trunk) {
        float width = 1 + physique.of(RIB_GIRTH);
        float bulk = physique.of(PECTORALS);
        Vector3f pectoral = front(0.066f * width, 1.244f).add(0, 0, 0.002f + bulk - 0.036f);
        Form slab = new Ellipsoid(pectoral, new Vector3f(0.068f * width, 0.058f, 0.036f)).turned(-24, 18, 12);
        Clay chest = trunk.add(slab, 0.030f - 0.003f * physique.of(TONE));
        float bust = physique.of(BUST);
        if (bust == 0) {
            return chest;
        }
        Vector3f breast = front(0.054f, 1.208f).add(0, 0, bust - 0.055f);
        Form drop = new RoundCone(breast, 0.055f, front(0.052f, 1.278f).sub(0, 0, 0.038f), 0.030f);
        return chest.add(Clay.pair(drop, 0.04f), 0.034f);
    }

    private Form detailed(Form trunk) {
        float tone = 1 + physique.of(TONE);
        float bone = 1 + physique.of(BONE);
        float width = 1 + physique.of(RIB_GIRTH);
        float sinew = Math.max(tone - 1.2f, 0);
        Relief relief = Relief.on(trunk)
                .ridge(
                        front(0.026f, 1.328f),
                        new Vector3f(0.120f + physique.of(SPAN), 1.334f, 0.012f),
                        0.020f,
                        0.004f * bone)
                .mound(new Ellipsoid(back(0, 1.14f), new Vector3f(0.042f, 0.22f, 0.12f)), 0, -0.005f - 0.0012f * tone)
                .mound(
                        new Ellipsoid(back(0.078f * width, 1.245f), new Vector3f(0.062f, 0.085f, 0.08f)),
                        0.1f,
                        0.0018f * (bone + tone))
                .mound(new Ellipsoid(front(0, 1.16f), new Vector3f(0.020f, 0.20f, 0.10f)), 0, -0.0014f * sinew)
                .ridge(front(0.076f, 1.13f), front(0.066f, 1.0f), 0.026f, -0.0009f * sinew)
                .ridge(front(0.098f, 0.975f), front(0.050f, 0.89f), 0.028f, -0.0010f * sinew);
        for (float y : new float[] {1.152f, 1.094f, 1.032f}) {
            relief = relief.mound(
                    new Ellipsoid(front(0.034f, y), new Vector3f(0.042f, 0.036f, 0.06f)), 0.4f, 0.0019f * sinew);
        }
        return relief;
    }

    private Vector3f front(float x, float y) {
        return core.cast(new Vector3f(x, y, -0.015f), new Vector3f(0, 0, 1));
    }

    private Vector3f back(float x, float y) {
        return core.cast(new Vector3f(x, y, -0.015f), new Vector3f(0, 0, -1));
    }
}
