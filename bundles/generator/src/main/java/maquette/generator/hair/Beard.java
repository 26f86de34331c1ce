package maquette.generator.hair;

import maquette.generator.cage.Cage;
import maquette.generator.head.Heads;
import maquette.generator.head.Species;
import maquette.generator.plan.Slot;
import maquette.mesh.Figure;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Hair for the human face, in the material of {@link Hair}. It has the head's shapes, so it talks and ages with it. */
public enum Beard {
    MOUSTACHE,
    GOATEE,
    FULL;

    private static final Vector3fc FORWARD = new Vector3f(0, 0, 1);

    /** The part at level 1, 2 or 3. */
    public Figure part(int level) {
        var jaw = new Jaw(Heads.head(Species.HUMAN, Math.min(level, 2)));
        var wig = new Wig();
        switch (this) {
            case MOUSTACHE -> moustache(wig, jaw, 8);
            case GOATEE -> goatee(moustache(wig, jaw, -1), jaw);
            case FULL -> whiskers(moustache(wig, jaw, -10), jaw);
        }
        Cage cage = wig.cage(Slot.BEARD, level);
        cage.paint(Cage.JOINT + "head", at -> 1);
        jaw.bind(cage);
        return wig.figure(Slot.BEARD, cage);
    }

    /** The tips end some millimetres higher than the mouth. */
    private static Wig moustache(Wig wig, Jaw jaw, float tips) {
        for (int side = -1; side <= 1; side += 2) {
            wig.spike(
                    16,
                    6.5f,
                    FORWARD,
                    jaw.over(-0.5f * side, 16, -1),
                    jaw.over(7 * side, 13, 3),
                    jaw.over(15 * side, 8.5f, 4),
                    jaw.over(24 * side, tips, 7));
            wig.spike(
                    11,
                    5,
                    FORWARD,
                    jaw.over(3 * side, 19, -1),
                    jaw.over(10 * side, 16, 2),
                    jaw.over(18 * side, 12, 3),
                    jaw.over(24 * side, 8 + tips / 2, 4));
        }
        return wig;
    }

    private static void goatee(Wig wig, Jaw jaw) {
        Flow chin = Combing.between(
                -17,
                17,
                bearing -> Strand.of(
                        jaw.over(bearing, -20 + Math.abs(bearing) / 5, -1),
                        jaw.over(bearing, -32, 4),
                        jaw.free(bearing, -50, 104 - 0.9f * Math.abs(bearing)),
                        jaw.free(0.1f * bearing, -74, 102)));
        wig.layer(chin, 4, new Cut(7, 0.4f, 0.15f, 0));
        wig.spike(34, 11, FORWARD, jaw.free(0, -34, 76), jaw.free(0, -52, 86), jaw.free(0, -70, 99));
    }

    private static void whiskers(Wig wig, Jaw jaw) {
        Flow cheek = Combing.of(
                Strand.of(jaw.over(-3, -15, -1), jaw.over(-3, -30, 7), jaw.free(-5, -54, 108), jaw.free(-3, -84, 98)),
                Strand.of(jaw.over(16, -11, -1), jaw.over(18, -26, 8), jaw.free(27, -51, 96), jaw.free(10, -80, 92)),
                Strand.of(jaw.over(34, 5, -1), jaw.over(36, -15, 8), jaw.free(49, -44, 74), jaw.free(26, -71, 76)),
                Strand.of(jaw.over(56, 20, -1), jaw.over(57, -4, 7), jaw.free(64, -32, 48), jaw.free(42, -59, 56)),
                Strand.of(jaw.over(71, 66, -1), jaw.over(72, 28, 5), jaw.free(76, -10, 26), jaw.free(53, -45, 38)),
                Strand.of(jaw.over(80, 66, -1), jaw.over(82, 28, 3), jaw.free(70, -8, 10), jaw.free(50, -38, 24)));
        wig.layers(cheek, 7, new Cut(7, 0.28f, 0.1f, 0.08f));
        wig.spike(84, 18, FORWARD, jaw.free(0, -28, 50), jaw.free(0, -52, 66), jaw.free(0, -80, 93));
    }
}
