package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;

import maquette.generator.clay.Clay;
import org.joml.Vector3fc;

/** A wide face with a short muzzle of two whisker pads, a small three-cornered nose and slanting eyes. */
final class Feline {
    private static final Eye EYE =
            new Eye(at(35, -1, 56), 33, 17, new Eye.Opening(22.5f, 14, 13.5f, 4), new Eye.Iris(16.5f, 3.8f, 11.5f));
    private static final Nose NOSE = new Nose(
            at(0, -44, 92), at(0, -36, 121), 12, 9, 0.7f, 3, new Nose.Nostril(0.55f, -0.2f, 0.28f, 0.25f, 1.2f));
    private static final Mouth MOUTH =
            new Mouth(at(0, -68, 55), 38, 1, 38, new Mouth.Line(7, 7), new Mouth.Lips(3.5f, 3, 0.6f, 3), 12, 9);
    private static final Vector3fc CHEEK = at(70, -46, 64);
    private static final Vector3fc CHIN = at(0, -90, 102);

    private Feline() {}

    static Anatomy anatomy() {
        Bust bust = Anatomy.bust(face().add(muzzle(), 22), EYE);
        Clay pale = Clay.of(oval(at(0, -68, 100), 46, 31, 46)).addPair(oval(at(50, -82, 56), 50, 32, 44), 20);
        var coat = new Anatomy.Coat(pale, 16);
        return new Anatomy(bust, EYE, NOSE, MOUTH, new Anatomy.Bite(5, 0.7f, 6, 18), CHEEK, CHIN, coat, 0.4f);
    }

    private static Clay face() {

        return Cranium.SKULL.add(oval(at(0, -46, 34), 62, 56, 56), 26).addPair(oval(at(42, -44, 42), 45, 43, 42), 26);
    }

    private static Clay muzzle() {
        return Clay.of(ridge(at(0, -8, 78), 14, at(0, -38, 108), 11))
                .add(Clay.pair(oval(at(14, -55, 97), 22, 17, 22), 5), 14)
                .add(oval(at(0, -75, 86), 26, 22, 26), 8);
    }
}
