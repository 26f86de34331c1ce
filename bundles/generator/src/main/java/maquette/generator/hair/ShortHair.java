package maquette.generator.hair;

import static maquette.generator.hair.Scalp.over;

import maquette.generator.clay.Ease;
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
        wig.spike(24, 7, new Vector3f(0, 0, 1), over(160, 68, 0), over(172, 64, 24), over(188, 52, 36));
        wig.spike(18, 6, new Vector3f(0, 0, 1), over(155, 66, 0), over(150, 60, 19), over(150, 49, 26));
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
        Flow side = Combing.of(
                Strand.of(over(46, 26, -1), over(76, 42, 7), over(125, 36, 8), over(162, 2, 9)),
                Strand.of(over(57, 9, -1), over(86, 20, 7), over(124, 12, 9), over(156, -20, 9)),
                Strand.of(over(71, -12, -1), over(94, -3, 4), over(120, -14, 7), over(146, -40, 8)));
        Flow back = Combing.between(
                140,
                220,
                bearing -> Strand.of(
                        over(bearing, 62, 2), over(bearing, 20, 5), over(Ease.mix(bearing, 180, 0.4f), -30, 8)));
        nape(wig.add(new Cap(3, 0.4f))).layer(back, 3, CLOSE).layers(side, 3, CLOSE);
        wig.layer(wave, 6, new Cut(14, 0.4f, 0.16f, 0));
        wig.spike(22, 6, new Vector3f(0, 1, 0), over(-6, 33, 6), over(-8, 27, 27), over(-16, 15, 22), over(-12, 7, 12));
    }

    /** A shaggy mop that whirls out from the crown and flicks up at its ends. */
    static void spiky(Wig wig) {
        var shaggy = new Cut(13, 0.62f, 0.2f, 0);
        Flow fringe = Combing.between(
                -62,
                62,
                bearing -> Strand.of(
                        over(0.6f * bearing + 40, 80, 8),
                        over(0.85f * bearing + 16, 54, 20),
                        over(bearing + 4, 28, 20),
                        over(1.05f * bearing - 10, 2, 15)));
        Flow lower = Combing.between(56, 304, bearing -> {
            float overEar = Ease.bell(88, 34, Math.abs(bearing - 180));
            return Strand.of(
                    over(bearing, 46, 3),
                    over(bearing, 22, 8),
                    over(bearing, -4 + 8 * overEar, 11),
                    over(Ease.mix(bearing, 180, 0.08f), -26 + 16 * overEar, 25));
        });
        Flow upper = Combing.between(
                52,
                308,
                bearing -> Strand.of(
                        over(bearing, 84, 8),
                        over(bearing, 60, 16),
                        over(bearing + 4, 38, 22),
                        over(bearing + 10, 24, 52)));
        nape(wig.add(new Cap(6, 0.35f)))
                .layer(lower, 10, shaggy)
                .layer(upper, 8, shaggy)
                .layer(fringe, 5, shaggy);
        var forward = new Vector3f(0, 0, 1);
        wig.spike(50, 13, forward, over(20, 74, 6), over(-30, 80, 36), over(-75, 66, 62));
        wig.spike(44, 12, forward, over(0, 86, 6), over(130, 80, 34), over(112, 64, 58));
        wig.spike(44, 12, forward, over(180, 84, 6), over(195, 70, 32), over(205, 54, 60));
    }

    /** Clipped close at the back and sides, with the top brushed forward and up. */
    static void crop(Wig wig) {
        Flow top = Combing.of(
                Strand.of(over(140, 42, 0), over(98, 44, 3), over(62, 37, 5), over(42, 26, 5)),
                Strand.of(over(160, 52, 0), over(105, 67, 9), over(36, 54, 12), over(17, 31, 18)),
                Strand.of(over(180, 54, 0), over(180, 87, 11), over(0, 58, 14), over(-7, 33, 26)),
                Strand.of(over(200, 52, 0), over(-105, 67, 9), over(-36, 54, 13), over(-29, 32, 21)),
                Strand.of(over(220, 42, 0), over(-98, 44, 3), over(-62, 37, 5), over(-46, 26, 7)));
        Flow front = Combing.between(-42, 42, bearing -> {
            float height = Ease.mix(8, 25, Ease.bell(-6, 62, bearing));
            return Strand.of(
                    over(bearing, 28, -1), over(bearing - 2, 31, 0.5f * height), over(bearing - 7, 38, height));
        });
        wig.matte().add(new Cap(1.5f, 0.5f)).layer(top, 8, new Cut(8, 0.35f, 0.1f, 0.1f));
        wig.layer(front, 6, new Cut(7, 0.6f, 0.1f, 0));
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
