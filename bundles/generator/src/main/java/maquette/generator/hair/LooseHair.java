package maquette.generator.hair;

import static maquette.generator.hair.Scalp.hanging;
import static maquette.generator.hair.Scalp.over;

import maquette.generator.clay.Ease;
import maquette.generator.clay.Spline;
import org.joml.Vector3f;

/** Styles that fall over the ears. */
final class LooseHair {
    private LooseHair() {}

    /** Cut at the jaw and turned under, with a full fringe. */
    static void bob(Wig wig) {
        Flow fall = Combing.between(44, 188, bearing -> {
            float front = Ease.step(150, 50, bearing);
            return Strand.of(
                    parting(bearing),
                    over(bearing, 52, 13),
                    over(bearing + 4 * front, 16, 15),
                    hanging(bearing + 10 * front, 42, Ease.mix(117, 123, front)),
                    hanging(bearing + 8 * front, Ease.mix(90, 102, front), Ease.mix(107, 120, front)),
                    hanging(bearing - 6 * front, Ease.mix(128, 152, front), Ease.mix(68, 88, front)));
        });
        Flow fringe = Combing.between(
                -58,
                58,
                bearing -> Strand.of(
                        over(0.5f * bearing + 20, 82, 17),
                        over(0.85f * bearing + 10, 54, 13),
                        over(bearing + 3, 27, 14),
                        over(bearing - 7, 3 - Math.abs(bearing) / 14, 8)));
        wig.add(new Cap(9, 0.3f)).layer(fringe, 6, new Cut(7, 0.3f, 0.04f, 0));
        wig.layers(fall, 7, new Cut(10, 0.24f, 0.04f, 0.08f));
    }

    /** Parted to one side, framing the face and falling in waves down the back. */
    static void flowing(Wig wig) {
        Flow back = Combing.between(78, 188, bearing -> {
            float behind = Ease.step(78, 180, bearing);
            float gathered = Ease.mix(130, 186, (bearing - 78) / 110);
            return Strand.of(
                    parting(bearing),
                    over(bearing, 46, 14),
                    over(bearing + 6 * (1 - behind), 2, 16),
                    hanging(Ease.mix(bearing, gathered, 0.35f), 75, Ease.mix(124, 114, behind)),
                    hanging(Ease.mix(bearing, gathered, 0.65f), 150, Ease.mix(116, 100, behind)),
                    hanging(gathered, 222, Ease.mix(148, 122, behind)),
                    hanging(gathered + 6 * (1 - behind), Ease.mix(275, 315, behind), Ease.mix(152, 128, behind)));
        });
        wig.add(new Cap(9, 0.3f)).layers(back, 5, new Cut(13, 0.3f, 0.1f, 0.28f));
        var framing = new Cut(13, 0.3f, 0.08f, 0.15f);
        wig.layer(curtain(22, 13), 3, framing).layer(curtain(-22, 24).mirrored(), 4, framing);
    }

    /** A round cloud of curls. */
    static void curls(Wig wig) {
        Spline margin = Spline.even(38, 35, 16, 8, -20, -36, -40);
        wig.matte().add(new Cap(27, 0.3f));
        for (Vector3f place : Scalp.scattered(124)) {
            float bearing = (float) Math.abs(StrictMath.atan2(place.x, place.z) / Math.PI);
            float within = (float) Math.toDegrees(StrictMath.asin(place.y)) - margin.at(bearing);
            if (within > -3) {
                float lift = wig.vary(Ease.mix(9, 37, Ease.step(-3, 28, within)), 3);
                wig.add(new Curl(
                        over(place, lift),
                        wig.vary(Ease.mix(29, 38, Ease.step(0, 20, within)), 5),
                        Math.copySign(0.3f, wig.vary(0, 1))));
            }
        }
    }

    /** The hair that sweeps from a parting, at a bearing, across the left of the brow and down beside the face. */
    private static Flow curtain(float parting, float volume) {
        float low = parting < 0 ? 9 : 0;
        return Combing.of(
                Strand.of(
                        over(parting - 3, 28, 0),
                        over(24 + 0.6f * parting, 27 - low, 12),
                        over(52, 4 - low, 12),
                        hanging(62, 62, 105),
                        hanging(62, 122, 88),
                        hanging(58, 186, 98)),
                Strand.of(
                        over(parting - 3, 47, 6),
                        over(38 + 0.7f * parting, 47, volume + 3),
                        over(66, 14, 23),
                        hanging(78, 56, 127),
                        hanging(80, 122, 110),
                        hanging(80, 186, 126)),
                Strand.of(
                        over(2 * parting - 8, 80, 21),
                        over(80 + 0.4f * parting, 58, 18),
                        over(98, 18, 20),
                        hanging(104, 54, 127),
                        hanging(108, 122, 116),
                        hanging(112, 186, 128)));
    }

    /** Where the strand at a bearing springs from: the middle of the head, from above the fringe to the crown. */
    private static Vector3f parting(float bearing) {
        return over(new Vector3f(-0.03f, 1, Ease.mix(0.2f, -0.25f, Ease.step(30, 170, bearing))), 18);
    }
}
