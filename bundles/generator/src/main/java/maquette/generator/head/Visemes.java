package maquette.generator.head;

import java.util.List;

/** The mouth shapes of speech, under the names of Oculus Lipsync's set. Silence is the face at rest. */
final class Visemes {
    static final List<Blend> ALL = List.of(
            viseme("PP", 0)
                    .withPair("mouthPress", 0.8f)
                    .with("mouthRollLower", 0.3f)
                    .with("mouthRollUpper", 0.3f),
            viseme("FF", 0.06f).with("mouthRollLower", 0.9f).withPair("mouthUpperUp", 0.5f),
            viseme("TH", 0.16f).with("tongueOut", 0.45f).withPair("mouthUpperUp", 0.25f),
            viseme("DD", 0.18f)
                    .withPair("mouthUpperUp", 0.35f)
                    .withPair("mouthLowerDown", 0.25f)
                    .with("tongueOut", 0.12f),
            viseme("kk", 0.25f).withPair("mouthStretch", 0.3f).withPair("mouthUpperUp", 0.2f),
            viseme("CH", 0.05f)
                    .with("mouthFunnel", 0.7f)
                    .withPair("mouthUpperUp", 0.3f)
                    .withPair("mouthLowerDown", 0.3f),
            viseme("SS", 0)
                    .withPair("mouthDimple", 0.5f)
                    .withPair("mouthUpperUp", 0.4f)
                    .withPair("mouthLowerDown", 0.6f),
            viseme("nn", 0.14f)
                    .withPair("mouthDimple", 0.3f)
                    .with("mouthShrugUpper", 0.4f)
                    .with("tongueOut", 0.15f),
            viseme("RR", 0.14f)
                    .with("mouthPucker", 0.4f)
                    .with("mouthShrugUpper", 0.5f)
                    .with("jawForward", 0.25f),
            viseme("aa", 0.55f)
                    .withPair("mouthUpperUp", 0.45f)
                    .withPair("mouthLowerDown", 0.45f)
                    .withPair("mouthDimple", 0.35f),
            viseme("E", 0.35f)
                    .withPair("mouthSmile", 0.25f)
                    .withPair("mouthStretch", 0.45f)
                    .withPair("mouthUpperUp", 0.35f),
            viseme("I", 0.13f)
                    .withPair("mouthSmile", 0.45f)
                    .withPair("mouthLowerDown", 0.5f)
                    .withPair("mouthUpperUp", 0.3f),
            viseme("O", 0.45f).with("mouthFunnel", 0.55f).with("mouthPucker", 0.4f),
            viseme("U", 0.14f).with("mouthFunnel", 0.35f).with("mouthPucker", 0.85f));

    private Visemes() {}

    private static Blend viseme(String sound, float jawOpen) {
        return new Blend("viseme_" + sound).with("jawOpen", jawOpen);
    }
}
