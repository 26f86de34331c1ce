package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;

import maquette.generator.clay.Clay;
import org.joml.Vector3fc;

/** A broad, long snout with raised nostrils, a wide mouth, and a heavy ridge over each eye. */
final class Reptile {
    private static final Eye EYE =
            new Eye(at(36, 10, 56), 34, 22, new Eye.Opening(23, 14, 15, 3), new Eye.Iris(18.5f, 3.6f, 13));
    private static final Nose NOSE =
            new Nose(at(0, -54, 122), at(0, -28, 157), 33, 15, 0, 0, new Nose.Nostril(0.55f, 0, 0.16f, 0.3f, 4));
    private static final Mouth MOUTH =
            new Mouth(at(0, -66, 36), 59, 1.5f, 108, new Mouth.Line(15, -1), new Mouth.Lips(5, 5, 1.2f, 2.6f), 14, 11);
    private static final Vector3fc CHEEK = at(72, -34, 58);
    private static final Vector3fc CHIN = at(0, -90, 142);

    private Reptile() {}

    static Anatomy anatomy() {
        Bust bust = Anatomy.bust(face().add(snout(), 44), EYE);
        var coat = new Anatomy.Coat(oval(at(0, -108, 66), 85, 42, 70), 0);
        return new Anatomy(bust, EYE, NOSE, MOUTH, new Anatomy.Bite(9, 1, 3, 19), CHEEK, CHIN, coat, 1);
    }

    private static Clay face() {
        Clay browRidge = Clay.of(ridge(at(20, 32, 90), 10, at(44, 42, 87), 14))
                .add(ridge(at(44, 42, 87), 14, at(68, 36, 64), 11), 8);
        return Cranium.SKULL.add(oval(at(0, -50, 30), 82, 56, 58), 26).addPair(browRidge, 24);
    }

    private static Clay snout() {
        return Clay.pair(ridge(at(22, -47, 66), 33, at(13, -52, 145), 23), 24)
                .add(ridge(at(0, -10, 74), 21, at(0, -46, 143), 17), 24)
                .add(Clay.pair(ridge(at(22, -72, 54), 31, at(10, -70, 140), 21), 22), 8)
                .addPair(oval(at(19, -31, 151), 11, 9, 12), 14);
    }
}
