package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;

import maquette.generator.clay.Clay;
import org.joml.Vector3fc;

/** A broad, long snout with raised nostrils, a wide mouth, and a heavy ridge over each eye. */
final class Reptile {
    private static final Eye EYE =
            new Eye(at(36, 5, 57), 32, 21, new Eye.Opening(21.5f, 13, 13.5f, 3), new Eye.Iris(16.5f, 3, 12));
    private static final Nose NOSE =
            new Nose(at(0, -56, 118), at(0, -30, 152), 33, 14, 0, 0, new Nose.Nostril(0.55f, 0, 0.17f, 0.3f, 4.5f));
    private static final Mouth MOUTH =
            new Mouth(at(0, -68, 40), 66, 1.5f, 108, new Mouth.Line(15, -1), new Mouth.Lips(5, 5, 1.2f, 3), 14, 11);
    private static final Vector3fc CHEEK = at(72, -40, 56);
    private static final Vector3fc CHIN = at(0, -92, 138);

    private Reptile() {}

    static Anatomy anatomy() {
        Bust bust = Anatomy.bust(face().add(snout(), 36), EYE);
        var coat = new Anatomy.Coat(oval(at(0, -105, 70), 75, 36, 90), 0);
        return new Anatomy(bust, EYE, NOSE, MOUTH, new Anatomy.Bite(9, 1, 3, 19), CHEEK, CHIN, coat, 1);
    }

    private static Clay face() {
        Clay browRidge = Clay.of(ridge(at(22, 27, 88), 8, at(46, 36, 82), 13))
                .add(ridge(at(46, 36, 82), 13, at(70, 32, 56), 9), 8);
        return Cranium.SKULL.add(oval(at(0, -54, 28), 78, 54, 58), 26).addPair(browRidge, 20);
    }

    private static Clay snout() {
        return Clay.pair(ridge(at(22, -50, 66), 33, at(14, -54, 140), 23), 24)
                .add(ridge(at(0, -18, 74), 20, at(0, -48, 138), 17), 22)
                .add(Clay.pair(ridge(at(22, -74, 54), 31, at(11, -72, 136), 21), 22), 8)
                .addPair(oval(at(19, -33, 146), 11, 9, 12), 12);
    }
}
