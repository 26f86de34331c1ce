package maquette.generator.hair;

import static maquette.generator.hair.Scalp.over;

import maquette.generator.clay.Ease;
import maquette.generator.clay.Spline;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Hair along the middle of the head, which passes between any ears and horns. */
final class Crests {
    private static final Vector3fc SIDEWAYS = new Vector3f(1, 0, 0);

    private Crests() {}

    /** A fin of blades from brow to nape. */
    static void mohawk(Wig wig) {
        Spline heights = Spline.even(52, 76, 72, 56, 36);
        int count = 10;
        for (int i = 0; i < count; i++) {
            float along = i / (count - 1f);
            float arc = Ease.mix(42, 205, along);
            float height = heights.at(along);
            float rake = Ease.mix(-4, 20, Ease.step(0, 0.5f, along));
            wig.spike(
                    52,
                    15,
                    SIDEWAYS,
                    ridge(0, arc, -6),
                    ridge(0, arc - 4 + rake / 3, height / 2),
                    ridge(wig.vary(0, 2), arc + rake, height));
            for (int side = -1; side <= 1; side += 2) {
                wig.spike(
                        40,
                        9,
                        SIDEWAYS,
                        ridge(7 * side, arc + 4, -5),
                        ridge(7 * side, arc + 7, 0.3f * height),
                        ridge(7 * side, arc + 13 + rake / 2, 0.62f * height));
            }
        }
    }

    /** A forelock, and shaggy locks that lie back down the nape. */
    static void mane(Wig wig) {
        for (int row = 0; row < 8; row++) {
            float arc = 50 + 21 * row;
            float spread = Ease.mix(6, 15, Ease.step(90, 160, arc));
            for (int side = -1; side <= 1; side++) {
                float start = arc + 8 * Math.abs(side);
                float aside = wig.vary(side * spread, 2);
                float height = wig.vary(side == 0 ? 40 : 26, 4);
                wig.spike(
                        42,
                        12,
                        ridge(2 * aside, start - 30, 0),
                        ridge(0.6f * aside, start, -5),
                        ridge(aside, start + 15, 0.7f * height),
                        ridge(1.3f * aside, start + 40, height));
            }
        }
        forelock(wig);
    }

    /** A few locks that flick up between the ears. */
    static void tuft(Wig wig) {
        var forward = new Vector3f(0, 0, 1);
        wig.spike(38, 13, forward, ridge(0, 76, -6), ridge(1, 66, 24), ridge(-7, 50, 44));
        wig.spike(34, 12, forward, ridge(2, 84, -6), ridge(3, 78, 26), ridge(-3, 69, 54));
        wig.spike(30, 11, forward, ridge(4, 90, -6), ridge(7, 89, 20), ridge(13, 86, 39));
        wig.spike(28, 10, forward, ridge(-3, 92, -6), ridge(-6, 94, 17), ridge(-12, 97, 31));
        forelock(wig);
    }

    private static void forelock(Wig wig) {
        var up = new Vector3f(0, 1, 0);
        wig.spike(36, 11, up, ridge(0, 72, -5), ridge(2, 52, 17), ridge(-4, 28, 17));
        wig.spike(28, 9, up, ridge(2, 68, -5), ridge(7, 52, 11), ridge(9, 34, 12));
        wig.spike(26, 9, up, ridge(-2, 68, -5), ridge(-7, 55, 12), ridge(-12, 40, 15));
    }

    /** A place some degrees to the left of the middle line, which runs from the brows at 0 over the top at 90. */
    private static Vector3f ridge(float aside, float arc, float lift) {
        return over(Scalp.direction(aside, 0).rotateX((float) Math.toRadians(-arc)), lift);
    }
}
