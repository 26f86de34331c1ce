package maquette.generator.hair;

import static maquette.generator.hair.Scalp.hanging;
import static maquette.generator.hair.Scalp.over;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.generator.clay.Curve;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Spline;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Styles that are drawn up from the hairline into a tie. */
final class TiedHair {
    private static final Cut DRAWN = new Cut(7, 0.1f, 0, 0);

    /** The elevation at which strands set out, from the brow to the nape. */
    private static final Spline ROOTS = Spline.even(28, 29, 22, 0, -8, -14, -40, -49, -52);

    private TiedHair() {}

    /** A high tail, and a fringe swept to one side. */
    static void ponytail(Wig wig) {
        Vector3f knot = Scalp.direction(180, 40);
        wig.add(new Cap(2, 0.4f)).layers(drawn(-3, 183, knot), 7, DRAWN);
        Curve spine = Curve.through(List.of(
                over(knot, 0),
                new Vector3f(0, 116, -134),
                new Vector3f(8, 82, -180),
                new Vector3f(20, 5, -184),
                new Vector3f(22, -70, -160),
                new Vector3f(2, -150, -172)));
        wig.layer(new Rope(spine, Spline.even(10, 24, 38, 37, 24, 7), 0.12f), 6, new Cut(12, 0.4f, 0.2f, 0));
        wig.add(new Tie(spine.at(0.065f), spine.heading(0.065f), 25));
        Flow fringe = Combing.of(
                Strand.of(over(26, 30, 1), over(8, 24, 11), over(-22, 11, 10), over(-52, 0, 9), over(-66, -24, 10)),
                Strand.of(over(28, 42, 5), over(2, 42, 22), over(-30, 29, 21), over(-58, 11, 16), over(-73, -12, 12)),
                Strand.of(over(30, 58, 5), over(-12, 59, 17), over(-48, 43, 16), over(-70, 23, 12), over(-82, 2, 8)));
        wig.layer(fringe, 3, new Cut(10, 0.55f, 0.15f, 0)).layer(tendril(), 2, new Cut(7, 0.6f, 0.25f, 0));
    }

    /** A topknot, with the front parted and swept back over the ears. */
    static void bun(Wig wig) {
        Vector3f knot = Scalp.direction(180, 62);
        wig.add(new Cap(2, 0.4f)).layers(drawn(-3, 183, knot), 6, DRAWN);
        coil(wig, knot, 52, 6);
        Flow swag = Combing.of(
                Strand.of(over(-2, 30, 1), over(20, 23, 9), over(48, 6, 9), over(76, -5, 8), over(112, -6, 5)),
                Strand.of(over(-3, 42, 8), over(28, 37, 21), over(58, 19, 20), over(86, 8, 15), over(120, 6, 7)),
                Strand.of(over(-4, 58, 10), over(42, 53, 18), over(74, 35, 16), over(102, 23, 12), over(132, 20, 7)));
        wig.layers(swag, 3, new Cut(9, 0.35f, 0.05f, 0)).layers(tendril(), 1, new Cut(5, 0.7f, 0.1f, 0));
    }

    /** A knot on each side, and a parted fringe. */
    static void buns(Wig wig) {
        Vector3f knot = Scalp.direction(105, 47);
        Flow top = Combing.of(IntStream.rangeClosed(0, 8)
                .mapToObj(i -> drawn(Scalp.direction(0, 28 + 25.5f * i).sub(0.02f, 0, 0), knot))
                .toArray(Strand[]::new));
        wig.add(new Cap(2, 0.4f)).layers(top, 4, DRAWN).layers(drawn(0, 180, knot), 5, DRAWN);
        coil(wig, knot, 40, 5);
        coil(wig, knot.mul(-1, 1, 1), 40, 5);
        Flow fringe = Combing.of(
                Strand.of(over(-4, 52, 10), over(-1, 30, 16), over(7, 5, 8)),
                Strand.of(over(-3, 62, 12), over(27, 36, 21), over(39, 2, 11)),
                Strand.of(over(0, 72, 11), over(53, 33, 17), over(68, -24, 9)));
        wig.layers(fringe, 3, new Cut(9, 0.42f, 0.08f, 0));
    }

    private static void coil(Wig wig, Vector3fc knot, float radius, int locks) {
        Curve spine = Curve.through(Stream.of(0f, 0.25f, 0.75f, 1.25f, 1.35f)
                .map(rise -> over(knot, 13 + rise * radius))
                .toList());
        Spline girth = Spline.even(0.35f * radius, 0.8f * radius, radius, 0.68f * radius, 1);
        wig.layer(new Rope(spine, girth, 0.22f), locks, new Cut(8, 0.1f, 0, 0));
        wig.add(new Tie(over(knot, 17), new Vector3f(knot), 0.78f * radius));
    }

    private static Flow tendril() {
        return Combing.of(
                Strand.of(over(32, 36, 2), over(48, 19, 9), over(64, -8, 8), hanging(67, 62, 99), hanging(60, 108, 90)),
                Strand.of(
                        over(38, 44, 4),
                        over(60, 24, 11),
                        over(73, -5, 10),
                        hanging(72, 62, 103),
                        hanging(64, 108, 94)));
    }

    private static Flow drawn(float from, float to, Vector3fc knot) {
        return Combing.between(
                from, to, bearing -> drawn(Scalp.direction(bearing, ROOTS.at(Math.abs(bearing) / 180)), knot));
    }

    /** The shortest way from a root to the knot, fullest above the brow. */
    private static Strand drawn(Vector3fc root, Vector3fc knot) {
        float volume = Ease.mix(5, 13, Ease.step(-0.2f, 0.5f, root.y()));
        float[] lifts = {-1, 0.85f * volume, volume, 0.8f * volume, 5};
        var whole = new Quaternionf().rotationTo(root, knot);
        return Strand.of(IntStream.range(0, lifts.length)
                .mapToObj(i -> over(new Quaternionf().slerp(whole, i / 4f).transform(root, new Vector3f()), lifts[i]))
                .toList());
    }
}
