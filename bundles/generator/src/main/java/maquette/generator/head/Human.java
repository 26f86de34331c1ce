package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;

import maquette.generator.clay.Clay;
import org.joml.Vector3fc;

/** A soft, androgynous face with large eyes, a small nose and a tapering jaw. */
final class Human {
    private static final Eye EYE =
            new Eye(at(35, -1, 57), 31, 15, new Eye.Opening(21.5f, 12, 12, 1.6f), new Eye.Iris(13.6f, 6.6f, 6.6f));
    private static final Nose NOSE = new Nose(
            at(0, -32, 72), at(0, -37, 104), 20, 15, 0, 0, new Nose.Nostril(0.38f, -0.62f, 0.22f, 0.13f, 1.2f));
    private static final Mouth MOUTH = new Mouth(
            at(0, -70, 45), 31, 1, 28, new Mouth.Line(3.4f, -0.4f), new Mouth.Lips(5, 7.4f, 2.2f, 1.8f), 12, 10);
    private static final Vector3fc CHEEK = at(58, -42, 78);
    private static final Vector3fc CHIN = at(0, -106, 84);

    private Human() {}

    static Anatomy anatomy() {
        Bust bust = Anatomy.bust(withNose(face()), EYE);
        var coat = new Anatomy.Coat(oval(at(0, -76, 90), 44, 28, 50), 0);
        return new Anatomy(bust, EYE, NOSE, MOUTH, new Anatomy.Bite(6, 0, 0, 15), CHEEK, CHIN, coat, 0);
    }

    private static Clay face() {
        Clay jaw = Clay.pair(ridge(at(38, -64, 20), 22, at(3, -96, 62), 17), 24);
        return Cranium.SKULL
                .add(Clay.of(oval(at(0, -42, 33), 72, 62, 60)).add(jaw, 30), 26)
                .addPair(oval(at(37, -42, 56), 28, 28, 26), 26)
                .add(oval(at(0, -66, 70), 26, 24, 23), 20)
                .add(oval(at(0, -100, 74), 14, 11, 11), 18);
    }

    private static Clay withNose(Clay face) {
        Clay nose = Clay.of(ridge(at(0, -8, 84), 6.5f, at(0, -33, 99), 8))
                .add(oval(at(0, -37, 102), 10, 8.5f, 9.5f), 8)
                .addPair(oval(at(9.5f, -40.5f, 96), 7, 6, 7), 7);
        return face.add(nose, 12);
    }
}
