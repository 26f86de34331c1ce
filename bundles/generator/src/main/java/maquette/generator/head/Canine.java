package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;

import maquette.generator.clay.Clay;
import org.joml.Vector3fc;

/** A long muzzle under a marked stop, with a broad nose pad and a ruff on each cheek. */
final class Canine {
    private static final Eye EYE =
            new Eye(at(35, 4, 58), 31, 16, new Eye.Opening(20.5f, 13.5f, 13, 2), new Eye.Iris(15, 8, 8));
    private static final Nose NOSE = new Nose(
            at(0, -46, 130), at(0, -31, 161), 21, 15, 0.42f, 6, new Nose.Nostril(0.46f, -0.1f, 0.26f, 0.3f, 3));
    private static final Mouth MOUTH =
            new Mouth(at(0, -72, 60), 60, 1.9f, 80, new Mouth.Line(12, 4), new Mouth.Lips(4, 3, 0.6f, 3.5f), 13, 8);
    private static final Vector3fc CHEEK = at(72, -46, 62);
    private static final Vector3fc CHIN = at(0, -92, 132);

    private Canine() {}

    static Anatomy anatomy() {
        Bust bust = Anatomy.bust(face().add(muzzle(), 34), EYE);
        Clay pale = Clay.of(oval(at(0, -70, 125), 60, 33, 80)).addPair(oval(at(62, -62, 52), 56, 40, 50), 20);
        var coat = new Anatomy.Coat(pale, 20);
        return new Anatomy(bust, EYE, NOSE, MOUTH, new Anatomy.Bite(8, 0.75f, 8, 19), CHEEK, CHIN, coat, 1);
    }

    private static Clay face() {

        return Cranium.SKULL
                .add(oval(at(0, -48, 30), 60, 56, 56), 26)
                .addPair(oval(at(42, -44, 38), 40, 42, 42), 26)
                .addPair(oval(at(34, 34, 74), 24, 16, 18), 26);
    }

    private static Clay muzzle() {
        return Clay.of(ridge(at(0, -32, 76), 29, at(0, -42, 140), 20))
                .addPair(ridge(at(15, -52, 76), 27, at(9, -53, 138), 21), 16)
                .add(Clay.pair(ridge(at(10, -78, 62), 27, at(3, -76, 130), 19), 14), 8);
    }
}
