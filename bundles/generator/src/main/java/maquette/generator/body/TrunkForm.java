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
            new Level(0.825f, 0.085f, -0.062f, 0.050f),
            new Level(0.870f, 0.124f, -0.082f, 0.068f),
            new Level(0.930f, 0.134f, -0.086f, 0.080f),
            new Level(1.000f, 0.118f, -0.070f, 0.084f),
            new Level(1.065f, 0.105f, -0.061f, 0.083f),
            new Level(1.135f, 0.114f, -0.073f, 0.090f),
            new Level(1.205f, 0.127f, -0.092f, 0.092f),
            new Level(1.265f, 0.132f, -0.100f, 0.076f),
            new Level(1.305f, 0.128f, -0.094f, 0.052f));

    private final Physique physique;
    private final Spindle core;

    TrunkForm(Physique physique) {
        this.physique = physique;
        core = new Spindle(OUTLINE.stream().map(this::section).toList(), 0.04f, 0.3f);
    }

    Spindle core() {
        return core;
    }

    Form form() {
        return detailed(withChest(Clay.of(core).add(neck(), 0.03f).addPair(yoke(), 0.04f)));
    }

    /** The left one. */
    Form buttock() {
        float size = physique.of(BUTTOCKS);
        float girth = 1 + physique.of(HIP_GIRTH);
        float back = core.at(0.87f, 0.5, 1).z - 0.024f - size;
        float radius = 0.066f * girth + size / 2;
        return new Ellipsoid(0.060f * girth, 0.868f, back + radius, radius, radius * 1.15f, radius);
    }

    private Spindle.Section section(Level level) {
        float y = level.y;
        float hips = Ease.step(1.07f, 0.91f, y);
        float ribs = Ease.step(1.05f, 1.23f, y);
        float girth = hips * physique.of(HIP_GIRTH)
                + (1 - hips - ribs) * physique.of(WAIST_GIRTH)
                + ribs * physique.of(RIB_GIRTH);
        float depth = 1 + Ease.step(1.38f, 1.22f, y) * (physique.of(TRUNK_DEPTH) + 0.2f * girth);
        float stoop = physique.of(STOOP) * Ease.bell(1.25f, 0.26f, y);
        float belly = physique.of(BELLY) * Ease.bell(1.02f, y < 1.02f ? 0.21f : 0.30f, y);
        float halfWidth = level.halfWidth * (1 + girth);
        return new Spindle.Section(
                y, -halfWidth, halfWidth, level.back * depth - stoop, level.front * depth + belly - 0.6f * stoop);
    }

    private static Form neck() {
        return new Spindle(
                List.of(
                        new Spindle.Section(1.31f, -0.052f, 0.052f, -0.082f, 0.030f),
                        new Spindle.Section(1.37f, -0.046f, 0.046f, -0.065f, 0.029f),
                        new Spindle.Section(1.40f, -0.045f, 0.045f, -0.061f, 0.031f),
                        new Spindle.Section(1.43f, -0.045f, 0.045f, -0.060f, 0.033f)),
                0.02f,
                0);
    }

    private Form yoke() {
        float yoke = physique.of(YOKE);
        return new RoundCone(
                new Vector3f(0.030f + yoke, 1.330f + 0.3f * yoke, -0.034f - 0.4f * physique.of(STOOP)),
                0.036f + 0.5f * yoke,
                new Vector3f(0.140f + physique.of(SPAN), 1.305f, -0.022f),
                0.030f + 0.3f * yoke);
    }

    private Clay withChest(Clay trunk) {
        float width = 1 + physique.of(RIB_GIRTH);
        Vector3f pectoral = front(0.062f * width, 1.245f).add(0, 0, 0.005f + physique.of(PECTORALS));
        Clay chest = trunk.addPair(
                new Ellipsoid(pectoral.sub(0, 0, 0.034f), new Vector3f(0.068f * width, 0.056f, 0.034f))
                        .turned(-16, 16, 10),
                0.016f);
        float bust = physique.of(BUST);
        if (bust == 0) {
            return chest;
        }
        Vector3f breast = front(0.060f, 1.205f).add(0.004f, 0, bust - 0.052f);
        return chest.add(
                Clay.pair(new RoundCone(breast, 0.052f, front(0.052f, 1.275f).sub(0, 0, 0.030f), 0.024f), 0.012f),
                0.026f);
    }

    private Form detailed(Form trunk) {
        float tone = 1 + physique.of(TONE);
        float bone = 1 + physique.of(BONE);
        float width = 1 + physique.of(RIB_GIRTH);
        var collarbone = new RoundCone(
                front(0.022f, 1.326f), 0.004f, new Vector3f(0.128f + physique.of(SPAN), 1.334f, 0.004f), 0.003f);
        var spine = new RoundCone(back(0, 1.02f), 0.002f, back(0, 1.13f), 0.003f);
        var upperSpine = new RoundCone(back(0, 1.13f), 0.003f, back(0, 1.27f), 0.002f);
        Relief relief = Relief.on(trunk)
                .raisePair(collarbone, 0.014f, 0.005f * bone)
                .raise(Clay.of(spine).add(upperSpine, 0), 0.026f, -0.005f - 0.002f * tone)
                .raisePair(
                        new Ellipsoid(back(0.075f * width, 1.25f), new Vector3f(0.036f, 0.050f, 0.04f)),
                        0.028f,
                        0.002f * (bone + tone));
        float sinew = Math.max(tone - 1.5f, 0);
        for (float y : new float[] {1.150f, 1.095f, 1.036f}) {
            relief = relief.raisePair(
                    new Ellipsoid(front(0.034f, y), new Vector3f(0.026f, 0.020f, 0.04f)), 0.012f, 0.0022f * sinew);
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
