package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;

import maquette.generator.clay.Clay;
import org.joml.Vector3fc;

/** A soft, androgynous face with large eyes, a small nose and a tapering jaw. */
final class Human {
    private static final Eye EYE = new Eye(
            at(35, -1, 56.8f), 31, 14, new Eye.Opening(21.5f, 11.5f, 11.6f, 1.5f), new Eye.Iris(13.6f, 6.6f, 6.6f));
    private static final Nose NOSE = new Nose(
            at(0, -31, 74), at(0, -36, 108), 23, 16, 0, 0, new Nose.Nostril(0.38f, -0.62f, 0.22f, 0.13f, 1.2f));
    private static final Mouth MOUTH = new Mouth(
            at(0, -69, 45), 30, 1, 28, new Mouth.Line(4, -0.5f), new Mouth.Lips(5.8f, 7.6f, 2.8f, 1.4f), 12, 10);
    private static final Vector3fc CHEEK = at(58, -42, 78);
    private static final Vector3fc CHIN = at(0, -104, 88);

    private Human() {}

    static Anatomy anatomy() {
        Bust bust = Anatomy.bust(withNose(face()), EYE);
        var coat = new Anatomy.Coat(oval(at(0, -76, 90), 44, 28, 50), 0);
        return new Anatomy(bust, EYE, NOSE, MOUTH, new Anatomy.Bite(6, 0, 0, 15), CHEEK, CHIN, coat, 0);
    }

    private static Clay face() {
        Clay jaw = Clay.pair(ridge(at(41, -68, 18), 21, at(6, -95, 64), 18), 24);
        return Cranium.SKULL
                .add(Clay.of(oval(at(0, -40, 33), 73, 62, 60)).add(jaw, 30), 22)
                .addPair(oval(at(39, -36, 54), 29, 34, 27), 28)
                .add(oval(at(0, -64, 74), 27, 26, 24.5f), 22)
                .add(oval(at(0, -98, 77.5f), 16, 12, 11), 20);
    }

    private static Clay withNose(Clay face) {
        Clay nose = Clay.of(ridge(at(0, 2, 88), 6, at(0, -30, 102), 9))
                .add(oval(at(0, -35, 106), 11.5f, 10, 11), 10)
                .addPair(oval(at(11.5f, -39.5f, 99), 8, 6.5f, 8), 9);
        return face.add(oval(at(0, -16, 84), 15, 26, 11), 20).add(nose, 13);
    }
}
