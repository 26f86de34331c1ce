package maquette.generator.hair;

import static maquette.generator.hair.Scalp.over;
import static maquette.generator.hair.Scalp.ridge;

import maquette.generator.clay.Ease;
import maquette.generator.clay.Spline;
import org.joml.Vector3f;

/** Styles that leave the ears and the neck bare. */
final class ShortHair {
    private static final Cut CHUNKY = new Cut(10, 0.55f, 0.16f, 0.12f);
    private static final Cut CLOSE = new Cut(6, 0.55f, 0.14f, 0);

    private ShortHair() {}

    /** Parted on the left, with the fringe swept across the brow. */
    static void swept(Wig wig) {
        Flow top = Combing.of(
                Strand.of(over(40, 28, 0), over(24, 29, 12), over(0, 21, 13), over(-28, 11, 11), over(-56, 3, 12)),
                Strand.of(over(40, 40, 2), over(18, 49, 25), over(-18, 41, 28), over(-50, 23, 20), over(-74, 3, 16)),
                Strand.of(over(57, 60, 5), over(5, 74, 22), over(-58, 58, 22), over(-80, 30, 16), over(-92, 0, 11)),
                Strand.of(
                        over(145, 62, 6), over(195, 70, 15), over(232, 50, 15), over(242, 22, 12), over(246, -10, 8)));
        Flow side = Combing.of(
                Strand.of(over(35, 29, 0), over(48, 24, 7), over(62, 9, 8), over(74, -16, 4)),
                Strand.of(over(37, 45, 2), over(62, 41, 14), over(82, 21, 13), over(93, -4, 9)),
                Strand.of(over(48, 68, 5), over(98, 53, 14), over(112, 23, 12), over(118, -14, 7)),
                Strand.of(over(170, 68, 6), over(150, 45, 12), over(148, 15, 12), over(146, -20, 7)));
        Flow back = Combing.between(
                130,
                252,
                bearing -> Strand.of(
                        over(Ease.mix(bearing, 160, 0.7f), 70, 6),
                        over(bearing, 44, 13),
                        over(bearing, 12, 13),
                        over(bearing, -22, 11)));
        nape(wig.add(new Cap(4, 0.35f))).layer(back, 5, CHUNKY).layer(side, 5, CHUNKY);
        wig.layer(top, 6, new Cut(14, 0.55f, 0.14f, 0.1f));
        wig.spike(24, 7, new Vector3f(0, 0, 1), over(160, 70, 4), over(172, 66, 30), over(190, 55, 44));
        wig.spike(18, 6, new Vector3f(0, 0, 1), over(155, 68, 4), over(150, 62, 25), over(150, 51, 34));
    }

    /** A wave that rears up from the brow, over sides that are combed back. */
    static void quiff(Wig wig) {
        Flow wave = Combing.of(
                Strand.of(over(50, 22, -1), over(55, 30, 8), over(72, 41, 13), over(110, 42, 11), over(146, 22, 9)),
                Strand.of(over(24, 28, -1), over(16, 33, 26), over(20, 53, 34), over(92, 69, 20), over(160, 38, 11)),
                Strand.of(over(0, 27, -1), over(-8, 30, 36), over(-18, 50, 46), over(-50, 82, 24), over(182, 44, 11)),
                Strand.of(
                        over(-24, 28, -1), over(-31, 31, 32), over(-46, 47, 40), over(-97, 64, 21), over(204, 37, 11)),
                Strand.of(
                        over(-50, 22, -1), over(-56, 30, 8), over(-73, 41, 13), over(-110, 42, 11), over(214, 22, 9)));
        Flow back = Combing.between(
                140,
                220,
                bearing -> Strand.of(
                        over(bearing, 62, 2), over(bearing, 20, 5), over(Ease.mix(bearing, 180, 0.4f), -30, 8)));
        nape(wig.add(new Cap(3, 0.4f))).layer(back, 3, CLOSE).layers(temple(), 3, CLOSE);
        wig.layer(wave, 6, new Cut(14, 0.4f, 0.16f, 0));
        wig.spike(22, 6, new Vector3f(0, 1, 0), over(-6, 33, 6), over(-8, 27, 27), over(-16, 15, 22), over(-12, 7, 12));
    }

    /** Ranks of points that blow up and back. */
    static void spiky(Wig wig) {
        nape(wig.add(new Cap(4, 0.4f))).layers(temple(), 3, CLOSE);
        int[] locks = {7, 6, 6, 5, 4};
        Spline heights = Spline.even(72, 70, 58, 44, 26);
        for (int rank = 0; rank < locks.length; rank++) {
            float root = 27 + 31 * rank;
            float height = heights.at(rank / 4f);
            float spread = rank < 4 ? 68 : 54;
            Flow blown = Combing.between(-spread, spread, aside -> {
                float crest = Ease.mix(0.45f, 1, Ease.bell(0, 100, aside));
                float run = Ease.mix(46, 36, Ease.step(100, 20, root)) / (crest * crest);
                float start = root - 0.1f * Math.abs(aside) * (2 - crest);
                return Strand.of(
                        ridge(aside, start, -2),
                        ridge(0.98f * aside, start + 0.3f * run, 0.25f * height * crest),
                        ridge(0.95f * aside - 1, start + 0.7f * run, 0.56f * height * crest),
                        ridge(0.92f * aside - 4, start + run, height * crest));
            });
            wig.layer(blown, locks[rank], new Cut(15, 0.72f, 0.2f, 0));
        }
    }

    /** Clipped close at the back and sides, with the top brushed forward to a short, ragged fringe. */
    static void crop(Wig wig) {
        Flow top = Combing.of(
                Strand.of(over(140, 42, 1), over(98, 42, 4), over(64, 34, 6), over(44, 18, 4)),
                Strand.of(over(160, 52, 1), over(105, 67, 9), over(40, 52, 13), over(15, 19, 9)),
                Strand.of(over(180, 54, 1), over(180, 87, 11), over(4, 55, 16), over(-8, 18, 11)),
                Strand.of(over(200, 52, 1), over(-105, 67, 9), over(-33, 52, 14), over(-30, 18, 10)),
                Strand.of(over(220, 42, 1), over(-98, 42, 4), over(-62, 34, 6), over(-50, 15, 5)));
        Flow crown = Combing.between(
                96,
                264,
                bearing -> Strand.of(
                        over(Ease.mix(bearing, 180, 0.6f), 66, 5), over(bearing, 38, 6), over(bearing, 2, 5)));
        wig.matte().add(new Cap(2.5f, 0.55f)).layer(top, 9, new Cut(9, 0.3f, 0.08f, 0.12f));
        Flow sides = Combing.between(70, 184, bearing -> {
            float hem = Ease.mix(-9, -54, Ease.step(100, 138, bearing));
            return Strand.of(
                    over(bearing - 8, 42, 3), over(bearing - 2, Ease.mix(42, hem, 0.5f), 5), over(bearing, hem, 3));
        });
        wig.layer(crown, 7, new Cut(5, 0.5f, 0.3f, 0)).layers(sides, 6, new Cut(3.5f, 0.3f, 0.05f, 0));
    }

    /** Combed back over the left ear. */
    private static Flow temple() {
        return Combing.of(
                Strand.of(over(46, 26, -1), over(76, 42, 7), over(125, 36, 8), over(162, 2, 9)),
                Strand.of(over(57, 9, -1), over(86, 20, 7), over(124, 12, 9), over(156, -20, 9)),
                Strand.of(over(71, -12, -1), over(94, -3, 4), over(120, -14, 7), over(146, -40, 8)));
    }

    private static Wig nape(Wig wig) {
        Flow flow = Combing.between(
                110,
                250,
                bearing -> Strand.of(
                        over(bearing, 8, 2), over(bearing, -26, 5), over(Ease.mix(bearing, 180, 0.25f), -58, 3)));
        return wig.layer(flow, 6, CLOSE);
    }
}
