package maquette.generator.hair;

import static maquette.generator.hair.Scalp.ridge;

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
            float arc = Ease.mix(42, 192, along);
            float height = heights.at(along);
            float rake = Ease.mix(-4, 20, Ease.step(0, 0.5f, along));
            wig.spike(
                    56,
                    19,
                    SIDEWAYS,
                    ridge(0, arc, -6),
                    ridge(0, arc - 4 + rake / 3, height / 2),
                    ridge(wig.vary(0, 2), arc + rake, height));
            for (int side = -1; side <= 1; side += 2) {
                wig.spike(
                        40,
                        9,
                        SIDEWAYS,
                        ridge(9 * side, arc + 4, -5),
                        ridge(10 * side, arc + 7, 0.3f * height),
                        ridge(11 * side, arc + 13 + rake / 2, 0.62f * height));
            }
        }
    }

    /** A forelock, and shaggy locks that lie back down the nape. */
    static void mane(Wig wig) {
        for (int row = 0; row < 5; row++) {
            float root = 66 + 27 * row;
            float spread = Ease.mix(15, 30, Ease.step(80, 150, root));
            Flow tier = Combing.between(-spread, spread, aside -> {
                float crest = Ease.mix(0.25f, 1.3f, Ease.bell(0, 1.2f * spread, aside));
                return Strand.of(
                        ridge(0.6f * aside, root, -2),
                        ridge(0.9f * aside, root + 19, 19 * crest),
                        ridge(aside, root + 38, 25 * crest),
                        ridge(1.1f * aside, root + 54, 40 * crest));
            });
            wig.layer(tier, row < 2 ? 3 : 4, new Cut(13, 0.6f, 0.18f, 0));
        }
        forelock(wig);
    }

    /** A forelock, and a few locks that flick up between the ears. */
    static void tuft(Wig wig) {
        var back = new Vector3f(0, 0, -1);
        wig.spike(50, 13, back, ridge(2, 92, -6), ridge(1, 80, 34), ridge(-10, 62, 58));
        wig.spike(40, 12, back, ridge(3, 98, -6), ridge(5, 91, 31), ridge(3, 79, 63));
        wig.spike(30, 10, back, ridge(4, 102, -6), ridge(8, 100, 22), ridge(13, 95, 46));
        forelock(wig);
    }

    private static void forelock(Wig wig) {
        Flow flow = Combing.of(
                Strand.of(ridge(-8, 92, -2), ridge(-20, 68, 6), ridge(-32, 44, 6), ridge(-48, 22, 13)),
                Strand.of(ridge(4, 96, -2), ridge(5, 70, 22), ridge(-2, 39, 24), ridge(-18, 7, 14)),
                Strand.of(ridge(12, 92, -2), ridge(23, 68, 6), ridge(30, 44, 7), ridge(29, 19, 11)));
        wig.layer(flow, 5, new Cut(14, 0.6f, 0.14f, 0));
    }
}
