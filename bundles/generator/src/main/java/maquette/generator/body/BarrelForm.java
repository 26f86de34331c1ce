package maquette.generator.body;

import static maquette.generator.body.Trait.*;

import java.util.List;
import maquette.generator.clay.Clay;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Form;
import maquette.generator.clay.Spindle;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** The level body that four legs carry, with the waist rising from its front. */
final class BarrelForm {
    /** A distance behind the forelegs, half of the width there, and the heights of the belly and the back. */
    private record Hoop(float behind, float halfWidth, float belly, float back) {}

    private static final List<Hoop> OUTLINE = List.of(
            new Hoop(-0.015f, 0.138f, 0.665f, 0.965f),
            new Hoop(0.12f, 0.152f, 0.625f, 0.958f),
            new Hoop(0.28f, 0.152f, 0.635f, 0.940f),
            new Hoop(0.46f, 0.134f, 0.700f, 0.955f),
            new Hoop(0.61f, 0.136f, 0.715f, 0.975f));

    private static final Matrix4fc FRAME = new Matrix4f().rotateX((float) -Math.PI / 2);

    private final Spindle core;

    BarrelForm(Physique physique) {
        float girth = 1 + 0.7f * physique.of(THIGH_GIRTH) + 0.3f * physique.of(HIP_GIRTH);
        float sag = physique.of(BELLY) + 0.08f * physique.of(ROUNDNESS);
        core = new Spindle(
                OUTLINE.stream()
                        .map(hoop -> new Spindle.Section(
                                hoop.behind,
                                -hoop.halfWidth * girth,
                                hoop.halfWidth * girth,
                                hoop.belly - sag * Ease.bell(0.25f, 0.55f, hoop.behind),
                                hoop.back))
                        .toList(),
                0.14f * (1 + girth) / 2,
                0.1f);
    }

    /** A place on the core. Turn 0 is on the back, and a quarter on the left. */
    Vector3f at(float behind, double turn, float scale) {
        return FRAME.transformPosition(core.at(behind, turn, scale));
    }

    Form form() {
        return core.transformed(FRAME);
    }

    Form carrying(Form trunk, List<LegForm> legs) {
        Clay clay = Clay.of(form()).add(trunk, 0.07f);
        for (LegForm leg : legs) {
            clay = clay.add(leg.form().within((_, y, _) -> y - 0.90f, 0.12f).folded(), 0.04f);
        }
        return clay;
    }
}
