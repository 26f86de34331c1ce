package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;

import maquette.generator.clay.Clay;
import org.joml.Vector3fc;

/** A long muzzle under a marked stop, with a broad nose pad and a ruff on each cheek. */
final class Canine {
    private static final Eye EYE =
            new Eye(at(36, 12, 56), 35, 17, new Eye.Opening(23.5f, 16, 15.5f, 2), new Eye.Iris(17.8f, 9.8f, 9.8f));
    private static final Nose NOSE = new Nose(
            at(0, -43, 144), at(0, -28, 177), 26, 18, 0.42f, 9, new Nose.Nostril(0.46f, -0.15f, 0.24f, 0.26f, 2.5f));
    private static final Mouth MOUTH =
            new Mouth(at(0, -73, 56), 62, 1.9f, 92, new Mouth.Line(16, 4), new Mouth.Lips(4, 3, 0.6f, 3), 13, 8);
    private static final Vector3fc CHEEK = at(68, -36, 68);
    private static final Vector3fc CHIN = at(0, -92, 142);

    private Canine() {}

    static Anatomy anatomy() {
        Bust bust = Anatomy.bust(face().add(muzzle(), 36), EYE);
        Clay pale = Clay.of(oval(at(0, -69, 135), 64, 37, 95)).addPair(oval(at(60, -58, 54), 62, 40, 50), 30);
        var coat = new Anatomy.Coat(pale, 13);
        return new Anatomy(bust, EYE, NOSE, MOUTH, new Anatomy.Bite(9, 0.3f, 6, 19), CHEEK, CHIN, coat, 1);
    }

    private static Clay face() {
        return Cranium.SKULL
                .add(oval(at(0, -46, 30), 60, 56, 56), 26)
                .addPair(ridge(at(46, -36, 30), 37, at(24, -48, 78), 24), 34)
                .addPair(oval(at(32, 40, 76), 24, 16, 18), 28);
    }

    private static Clay muzzle() {
        return Clay.of(ridge(at(0, -25, 76), 30, at(0, -39, 154), 22))
                .add(ridge(at(0, 26, 76), 23, at(0, -24, 100), 20), 22)
                .addPair(ridge(at(15, -48, 76), 28, at(10, -52, 152), 23), 16)
                .add(Clay.pair(ridge(at(10, -76, 62), 27, at(4, -76, 140), 19), 14), 9);
    }
}
