package maquette.generator.head;

import static maquette.generator.clay.Ease.bell;
import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;

import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The shapes that make one face differ from another, each good from -1 to 1. All but the lips' and the iris's are smooth
 * warps of space, so that teeth and brows keep their places in the flesh; round the eyeballs they are affine.
 */
final class Sliders {
    private final Anatomy anatomy;
    private final Eye eye;
    private final Vector3fc lips;
    private final Repertoire shapes;

    Sliders(Anatomy anatomy, Repertoire shapes) {
        this.anatomy = anatomy;
        this.shapes = shapes;
        eye = anatomy.eye();
        lips = anatomy.lips(0);
    }

    void addAll() {
        addEyes();
        addBrows();
        addNose();
        addMouth();
        addJaw();
        addOutline();
    }

    private void addEyes() {
        Vector3fc centre = eye.toHead(at(0, 0, eye.radius() - 6));
        addEye("eyeSize", Move.grow(centre, 0.15f, 0.15f, 0.15f));
        addEye("eyeWidth", Move.grow(centre, 0.11f, 0, 0));
        addEye("eyeHeight", Move.grow(centre, 0, 0.17f, 0));
        addEye("eyeSpacing", _ -> at(4, 0, -1.5f));
        addEye("eyeLevel", _ -> at(0, 4.5f, 0));
        addEye("eyeTilt", site -> at(0, 0.17f * (site.at().x() - centre.x()), 0));
        addEye("eyeDepth", _ -> at(0, 0, -3));
        Vector3fc gaze = eye.gaze().transform(at(0, 0, 1));
        Move dilate = site -> {
            Vector3f spoke = site.at().sub(eye.centre(), new Vector3f());
            float share = 0.16f * step(1.2f, 0.55f, spoke.angle(gaze));
            Vector3f aside = new Vector3f(spoke).fma(-spoke.dot(gaze), gaze);
            return spoke.fma(share, aside, aside).normalize(spoke.length()).sub(spoke);
        };
        addEye("irisSize", dilate.on(Tissue.EYEBALL));
    }

    private void addEye(String name, Move left) {
        shapes.add(name, left.by(this::inEye).onBothSides());
    }

    private float inEye(Site site) {
        if (site.tissue() == Tissue.EYEBALL) {
            return site.at().x() > 0 ? 1 : 0;
        }
        return step(34, 4, site.at().distance(eye.centre()) - eye.radius())
                * step(-4, 16, site.at().x());
    }

    private void addBrows() {
        Vector3fc brow = anatomy.brow(0.45f).add(0, 6, 0);
        ToDoubleFunction<Site> zone = site -> step(0, 0.6f, site.within(brow, 75, 38, 70))
                * step(-14, 14, site.at().x());
        addPair("browHeight", Move.push(at(0, 5, 0), zone));
        addPair("browTilt", ((Move) site -> at(0, 0.14f * (site.at().x() - brow.x()), 0)).by(zone));
        addPair("browRidge", Move.push(at(0.5f, 0, 5), zone));
        add("foreheadDepth", Move.push(at(0, 0, 7), site -> site.within(at(0, 56, 100), 75, 40, 60)));
    }

    private void addNose() {
        Vector3fc tip = anatomy.noseTip();
        Vector3fc root = at(0, tip.y(), tip.z() - 18);
        float reach = anatomy.nose().halfWidth() + 22;
        ToDoubleFunction<Site> nose = site -> site.within(root.add(0, 3, 10, new Vector3f()), reach, 40, 48);
        add("noseSize", Move.grow(root, 0.28f, 0.24f, 0.24f).by(nose));
        add("noseWidth", Move.grow(root, 0.36f, 0, 0).by(nose));
        add("noseLength", Move.push(at(0, 0, 6), site -> site.within(tip, reach, 34, 32)));
        add("noseHeight", Move.push(at(0, 4.5f, 0), nose));
        add("noseTip", Move.push(at(0, 4, 0.5f), site -> site.within(tip, 22)));
        Vector3fc bridge = anatomy.bust().project(tip.lerp(at(0, 4, 96), 0.6f, new Vector3f()));
        Vector3fc out = anatomy.bust().normal(bridge, new Vector3f()).mul(5);
        add("noseBridge", Move.push(out, site -> site.within(bridge, 24, 32, 24 + 26 * anatomy.snout())));
    }

    private void addMouth() {
        float snout = anatomy.snout();
        ToDoubleFunction<Site> muzzle =
                site -> step(mix(45, 60, snout), lips.z(), site.at().z())
                        * step(5, -45 + 20 * snout, site.at().y());
        add("muzzleLength", Move.push(at(0, 0, mix(4, 20, snout)), muzzle));
        add("muzzleWidth", Move.grow(lips, mix(0.08f, 0.2f, snout), 0, 0).by(muzzle));
        Vector3fc corner = anatomy.lips(1);
        Vector3fc centre = at(0, lips.y(), mix(lips.z(), corner.z(), 0.7f));
        ToDoubleFunction<Site> mouth =
                site -> step(0, 0.6f, site.within(centre, corner.x() + 38, 40, lips.z() - corner.z() + 55));
        add("mouthWidth", Move.grow(lips, mix(0.2f, 0.09f, snout), 0, 0).by(mouth));
        add("mouthHeight", Move.push(at(0, 4, 0), mouth));
        addPair("mouthCurve", Move.push(at(0, 3.5f, 0), site -> site.within(corner, 30, 34, 34 + 30 * snout)));
        Mouth.Lips lip = anatomy.mouth().lips();
        Move swell = site -> anatomy.mouth()
                .outward(site.along())
                .mul((0.5f + 0.45f * lip.pout()) * step(0, 4, Math.abs(site.above())))
                .add(0, 0.42f * Math.clamp(site.above(), -lip.lower(), lip.upper() + 1), 0)
                .mul(site.nearLips(anatomy.mouth(), 22) * bell(0, 1.5f, site.along()));
        add("upperLipFullness", swell.by(site -> site.above() > 0 ? 1 : 0));
        add("lowerLipFullness", swell.by(site -> site.above() < 0 ? 1 : 0));
    }

    private void addJaw() {
        // Behind a muzzle the cheeks are wide already, and a man's jaw would make a box of them.
        float angular = mix(1, 0.35f, step(0, 0.4f, anatomy.snout()));
        ToDoubleFunction<Site> jaw = site -> angular
                * step(-25, -105, site.at().y())
                * step(-35, 25, site.at().z())
                * (1 - 0.8f * Jaw.neck(site.at()));
        add(
                "jawWidth",
                Move.grow(lips, 0.15f, 0, 0)
                        .by(jaw)
                        .by(site -> step(125, 50, site.at().z())));
        add(
                "jawHeight",
                Move.push(at(0, -6, 0), jaw)
                        .by(site -> step(0, 62, Math.abs(site.at().x()))
                                * step(110, 40, site.at().z())));
        Vector3fc chin = anatomy.chin();
        ToDoubleFunction<Site> zone = site -> site.within(chin, 70, 56, 70)
                * step(lips.y() - 2, chin.y(), site.at().y());
        add("chinLength", Move.push(at(0, -7, 1), zone));
        add("chinDepth", Move.push(at(0, 0, 7), zone));
        add("chinWidth", Move.grow(chin, 0.36f, 0, 0).by(zone));
    }

    private void addOutline() {
        Vector3fc cheek = anatomy.cheek().add(0, -14, -8, new Vector3f());
        Vector3fc swell = at(mix(6.5f, 4.5f, anatomy.snout()), -1, 4);
        addPair("cheekFullness", Move.push(swell, site -> site.within(cheek, 56, 62, 66)));
        Vector3fc bone = at(72, -22, 58);
        addPair("cheekbones", Move.push(at(5, 1, 3), site -> site.within(bone, 46, 40, 54)));
        Vector3fc jowl = at(48, -82, 58);
        Move sag = Move.push(at(3.5f, -5, 2), site -> site.within(jowl, 34, 34, 44));
        addPair("jowls", sag.plus(Move.push(at(-2, -1, -3), site -> site.within(anatomy.cheek(), 32))));
        add("doubleChin", Move.push(at(0, -10, 5), site -> site.within(at(0, -116, 44), 62, 32, 44)));
        add(
                "faceWidth",
                Move.grow(lips, 0.075f, 0, 0).by(site -> step(0, -50, site.at().y()) * (1 - Jaw.neck(site.at()))));
        add(
                "faceLength",
                Move.push(
                        at(0, -8, 0),
                        site -> step(-10, -110, site.at().y())
                                * step(-10, 55, site.at().z())));
        Move lean = site -> at(0, 0.045f * site.at().x(), 0);
        Move drift = Move.push(at(2, 0, 0), site -> step(-10, -100, site.at().y()));
        shapes.add(
                "faceAsymmetry",
                lean.by(site -> mix(-0.35f, 1, step(-30, -65, site.at().y()))).plus(drift));
    }

    private void add(String name, Move move) {
        shapes.add(name, move.by(Site::clearance));
    }

    private void addPair(String name, Move left) {
        add(name, left.onBothSides());
    }
}
