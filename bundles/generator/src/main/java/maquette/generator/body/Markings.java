package maquette.generator.body;

import java.util.function.ToDoubleFunction;
import maquette.generator.cage.Cage;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Field;
import maquette.generator.clay.Spline;
import maquette.generator.plan.Arm;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The regions of the skin. Those that cross a seam are the same function of position on both sides. */
final class Markings {
    private Markings() {}

    /** Adds to a region on both sides, with a brush that knows only the left. */
    static void add(Cage skin, String region, ToDoubleFunction<Vector3fc> brush) {
        float[] weights = skin.channel(Cage.REGION + region);
        var left = new Vector3f();
        for (int point = 0; point < weights.length; point++) {
            left.set(skin.at(point)).x = Math.abs(left.x);
            weights[point] = Math.max(weights[point], (float) brush.applyAsDouble(left));
        }
    }

    /** Adds whatever lies within a solid. */
    static void spot(Cage skin, String region, Field solid) {
        add(skin, region, at -> Ease.step(0.002f, -0.002f, solid.distance(at)));
    }

    static void fill(Cage skin, String region) {
        add(skin, region, _ -> 1);
    }

    static void trunk(Cage skin) {
        Spline width = Spline.even(0.004f, 0.066f, 0.080f, 0.076f, 0.090f, 0.086f, 0.030f);
        ToDoubleFunction<Vector3fc> front = at -> bib(at, width.at((at.y() - 0.80f) / 0.58f))
                * Ease.step(0.78f, 0.82f, at.y())
                * Ease.step(1.395f, 1.36f, at.y());
        add(skin, "underside", front);
        add(
                skin,
                "belly",
                at -> Ease.step(0.17f, 0.08f, at.x())
                        * Ease.step(-0.03f, 0.03f, at.z())
                        * Ease.step(0.86f, 0.95f, at.y())
                        * Ease.step(1.18f, 1.08f, at.y()));
        add(
                skin,
                "chest",
                at -> bib(at, 0.11f * Ease.step(1.08f, 1.27f, at.y()) * Ease.step(1.44f, 1.28f, at.y()) - 0.01f)
                        * Ease.step(1.395f, 1.36f, at.y()));
        add(
                skin,
                "back",
                at -> Ease.step(-0.02f, -0.07f, at.z())
                        * Ease.step(0.14f, 0.05f, at.x())
                        * Ease.step(0.82f, 0.93f, at.y())
                        * Ease.step(1.40f, 1.34f, at.y()));
    }

    static void barrel(Cage skin) {
        add(
                skin,
                "underside",
                at -> Ease.step(0.075f, 0.035f, at.x())
                        * Ease.step(0.90f, 0.80f, at.y())
                        * Ease.step(0.56f, 0.62f, at.y())
                        * Ease.step(-0.62f, -0.50f, at.z()));
    }

    static void arm(Cage skin, Arm arm) {
        Matrix4f toForearm = arm.lower().invertAffine();
        var local = new Vector3f();
        add(skin, "forearms", at -> {
            toForearm.transformPosition(at, local);
            return Vector2f.length(local.y, local.z) < 0.06f ? Ease.step(0.04f, 0.13f, local.x) : 0;
        });
    }

    static void legs(Cage skin) {
        add(skin, "shins", at -> Ease.step(0.38f, 0.26f, at.y()));
        add(skin, "feet", at -> Ease.step(0.14f, 0.09f, at.y()));
    }

    /** The front of the body, within some distance of the middle. */
    private static float bib(Vector3fc at, float halfWidth) {
        return Ease.step(halfWidth + 0.014f, halfWidth - 0.014f, at.x()) * Ease.step(-0.01f, 0.02f, at.z());
    }
}
