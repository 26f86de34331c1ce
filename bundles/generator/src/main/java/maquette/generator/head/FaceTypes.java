package maquette.generator.head;

import java.util.List;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;
import static maquette.generator.clay.Ease.bell;
import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static org.joml.Math.cos;
import static org.joml.Math.sin;
import static org.joml.Math.toRadians;

/** The faces that go with the body types, each good from 0 to 1. */
final class FaceTypes {
    static final List<Blend> ALL = List.of(
            new Blend("faceFeminine")
                    .with("eyeSize", 0.3f).with("eyeTilt", 0.4f).with("browHeight", 0.35f).with("browRidge", -0.2f)
                    .with("noseSize", -0.45f).with("noseTip", 0.25f).with("upperLipFullness", 0.55f)
                    .with("lowerLipFullness", 0.5f).with("mouthWidth", -0.15f).with("jawWidth", -0.3f)
                    .with("chinWidth", -0.25f).with("faceLength", -0.35f).with("cheekbones", 0.25f),
            new Blend("faceMasculine")
                    .with("eyeSize", -0.45f).with("eyeHeight", -0.4f).with("eyeTilt", -0.2f).with("browHeight", -0.45f)
                    .with("browRidge", 0.7f).with("noseSize", 0.55f).with("noseBridge", 0.6f).with("noseTip", -0.3f)
                    .with("upperLipFullness", -0.6f).with("lowerLipFullness", -0.35f).with("mouthWidth", 0.45f)
                    .with("jawWidth", 0.7f).with("jawHeight", 0.8f).with("chinWidth", 0.9f).with("chinDepth", 0.5f)
                    .with("faceLength", 0.4f).with("cheekFullness", -0.25f),
            new Blend("faceMuscular")
                    .with("jawWidth", 0.6f).with("jawHeight", 0.5f).with("cheekbones", 0.4f).with("browRidge", 0.3f)
                    .with("chinDepth", 0.3f),
            new Blend("faceHeavy")
                    .with("cheekFullness", 1).with("jawWidth", 0.7f).with("jawHeight", 0.6f).with("chinWidth", 0.5f)
                    .with("doubleChin", 1).with("noseWidth", 0.3f).with("eyeHeight", -0.2f),
            new Blend("faceSlim")
                    .with("cheekFullness", -0.65f).with("faceWidth", -0.4f).with("cheekbones", 0.4f)
                    .with("noseWidth", -0.25f).with("faceLength", 0.25f),
            new Blend("faceStocky")
                    .with("faceWidth", 0.8f).with("faceLength", -0.45f).with("noseWidth", 0.55f).with("jawWidth", 0.4f)
                    .with("chinWidth", 0.4f),
            new Blend("faceAged")
                    .with("jowls", 1).with("eyeSize", -0.35f).with("eyeHeight", -0.45f).with("eyeTilt", -0.55f)
                    .with("eyeDepth", 0.4f).with("browTilt", -0.5f).with("noseSize", 0.5f).with("noseTip", -0.55f)
                    .with("upperLipFullness", -0.7f).with("lowerLipFullness", -0.6f).with("cheekbones", 0.3f)
                    .with("mouthCurve", -0.3f).with("doubleChin", 0.3f),
            new Blend("faceCartoon")
                    .with("eyeSize", 0.7f).with("eyeHeight", 0.6f).with("irisSize", 0.4f).with("browHeight", 0.5f)
                    .with("noseSize", -0.5f).with("noseBridge", -0.4f).with("cheekFullness", 0.55f)
                    .with("faceLength", -0.8f).with("muzzleLength", -0.4f).with("mouthCurve", 0.4f));

    private FaceTypes() {}
}
