package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;

import maquette.generator.clay.Clay;
import org.joml.Vector3fc;

/** A long muzzle under a marked stop, with a broad nose pad and a ruff on each cheek. */
final class Canine {
    private static final Eye EYE =
            new Eye(at(35.5f, 11, 57), 34, 17, new Eye.Opening(22.5f, 15, 14.5f, 2), new Eye.Iris(16.8f, 9, 9));
    private static final Nose NOSE = new Nose(
            at(0, -41, 130), at(0, -26, 161), 23, 16, 0.42f, 8, new Nose.Nostril(0.46f, -0.15f, 0.24f, 0.26f, 2.5f));
    private static final Mouth MOUTH =
            new Mouth(at(0, -69, 56), 60, 1.8f, 80, new Mouth.Line(13, 4), new Mouth.Lips(4, 3, 0.6f, 3), 13, 8);
    private static final Vector3fc CHEEK = at(68, -36, 68);
    private static final Vector3fc CHIN = at(0, -87, 128);

    private Canine() {}

    static Anatomy anatomy() {
        Bust bust = Anatomy.bust(face().add(muzzle(), 36), EYE);
        Clay pale = Clay.of(oval(at(0, -66, 125), 62, 35, 85)).addPair(oval(at(60, -58, 54), 62, 40, 50), 30);
        var coat = new Anatomy.Coat(pale, 22);
        return new Anatomy(bust, EYE, NOSE, MOUTH, new Anatomy.Bite(9, 0.3f, 6, 19), CHEEK, CHIN, coat, 1);
    }

    private static Clay face() {
        return Cranium.SKULL
                .add(oval(at(0, -46, 30), 60, 56, 56), 26)
                .addPair(oval(at(41, -36, 40), 38, 45, 41), 28)
                .addPair(oval(at(32, 40, 76), 24, 16, 18), 28);
    }

    private static Clay muzzle() {
        return Clay.of(ridge(at(0, -26, 76), 29, at(0, -37, 140), 20))
                .addPair(ridge(at(15, -47, 76), 27, at(9, -49, 138), 21), 16)
                .add(Clay.pair(ridge(at(10, -74, 62), 27, at(3, -72, 126), 18), 14), 9);
    }
}
