package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;

import maquette.generator.clay.Clay;
import org.joml.Vector3fc;

/** A wide face with a short muzzle of two whisker pads, a small three-cornered nose and slanting eyes. */
final class Feline {
    private static final Eye EYE =
            new Eye(at(36.5f, 8, 53.5f), 36, 18, new Eye.Opening(25, 16.8f, 16, 4), new Eye.Iris(19.6f, 5.4f, 14));
    private static final Nose NOSE = new Nose(
            at(0, -39, 96), at(0, -31, 125), 13.5f, 9.5f, 0.75f, 3, new Nose.Nostril(0.62f, -0.25f, 0.24f, 0.2f, 0.8f));
    private static final Mouth MOUTH =
            new Mouth(at(0, -65, 55), 36, 1, 38, new Mouth.Line(7, 6), new Mouth.Lips(3.5f, 3, 0.6f, 2.6f), 12, 9);
    private static final Vector3fc CHEEK = at(66, -38, 72);
    private static final Vector3fc CHIN = at(0, -86, 104);

    private Feline() {}

    static Anatomy anatomy() {
        Bust bust = Anatomy.bust(face().add(muzzle(), 34), EYE);
        Clay pale = Clay.of(oval(at(0, -64, 104), 48, 32, 48)).addPair(oval(at(52, -76, 56), 56, 34, 46), 24);
        var coat = new Anatomy.Coat(pale, 11);
        return new Anatomy(bust, EYE, NOSE, MOUTH, new Anatomy.Bite(6, 0.1f, 4.5f, 18), CHEEK, CHIN, coat, 0.4f);
    }

    private static Clay face() {
        return Cranium.SKULL
                .add(oval(at(0, -44, 34), 62, 56, 56), 26)
                .addPair(ridge(at(45, -36, 32), 40, at(22, -48, 70), 27), 34);
    }

    private static Clay muzzle() {
        return Clay.of(ridge(at(0, 12, 78), 18, at(0, -33, 111), 12))
                .add(Clay.pair(oval(at(14, -50, 100), 23, 18, 23), 6), 16)
                .add(oval(at(0, -71, 88), 26, 22, 26), 9);
    }
}
