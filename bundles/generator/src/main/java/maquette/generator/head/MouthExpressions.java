package maquette.generator.head;

import static maquette.generator.clay.Ease.bell;
import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;

import maquette.generator.clay.Ease;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shapes of ARKit's set that work the jaw, the lips, the nose and the tongue. */
final class MouthExpressions {
    private final Anatomy anatomy;
    private final Jaw jaw;
    private final Vector3fc middle;
    private final Vector3fc corner;

    /** The level direction in which the left corner slides back over the cheek. */
    private final Vector3fc backward;

    /** How much larger movements are than on a small mouth. */
    private final float scale;

    MouthExpressions(Anatomy anatomy) {
        this.anatomy = anatomy;
        jaw = new Jaw(anatomy);
        middle = anatomy.lips(0);
        corner = anatomy.lips(1);
        backward = anatomy.lips(1.15f).sub(anatomy.lips(0.85f)).mul(1, 0, 1).normalize();
        scale = 1 + 0.35f * anatomy.snout();
    }

    void addTo(Repertoire shapes) {
        addJaw(shapes);
        addLips(shapes);
        addCorners(shapes);
        Vector3fc cheek = anatomy.cheek().lerp(corner, 0.45f, new Vector3f()).add(6, -8, 0);
        Move puff = Move.push(at(9, 0, 6), site -> site.within(cheek, 48, 54, 58));
        shapes.add(
                "cheekPuff",
                puff.onBothSides()
                        .plus(Move.push(at(0, 0, 2), site -> near(site, 28)))
                        .inFlesh());
        shapes.addPair("noseSneer", sneer());
        shapes.add("tongueOut", tongueOut());
    }

    private void addJaw(Repertoire shapes) {
        shapes.add("jawForward", Move.push(at(0, 0, 7), jaw::share));
        shapes.addPair("jaw", Move.push(at(9, 0, 0), jaw::share));
        shapes.add("jawOpen", jaw.swing().by(jaw::share).plus(Move.push(at(0, 1.5f, 0), site -> upper(site, 18))));
        shapes.add("mouthClose", closing().plus(Move.push(at(0, -1.5f, 0), site -> upper(site, 18))));
    }

    /** Brings the lips together over an open jaw. A muzzle has too little lip for that, so its jaw does most of it. */
    private Move closing() {
        float byJaw = 0.75f * step(0, 0.5f, anatomy.snout());
        float meeting = 0.3f + 0.6f * byJaw;
        return jaw.swing()
                .by(site -> (1 - byJaw) * (meeting - jaw.share(site)) * near(site, 34) - byJaw * jaw.share(site));
    }

    private void addLips(Repertoire shapes) {
        Move part = Move.push(at(0, 4.5f, 0), site -> (upper(site, 20) - 1.3f * lower(site, 22)) * central(site));
        shapes.add("mouthFunnel", purse(0.16f, 5).plus(part.by(_ -> 1.25f)));
        shapes.add("mouthPucker", purse(0.42f, 8).plus(part.by(_ -> 0.1f)));
        Move aside = site -> at(10, 1.5f * site.along(), -0.18f * site.at().x()).mul(near(site, 38));
        shapes.addPair("mouth", aside.inFlesh());
        shapes.add("mouthRollLower", roll(-1).by(site -> lower(site, 18)));
        shapes.add("mouthRollUpper", roll(1).by(site -> upper(site, 16)));
        shapes.add(
                "mouthShrugLower",
                Move.push(at(0, 4, 2.5f), site -> near(site, 36) * central(site) * mix(0.7f, 1, site.lower()))
                        .plus(Move.push(at(0, 0, 2), site -> lower(site, 30))));
        shapes.add("mouthShrugUpper", Move.push(at(0, 3.2f, 2), site -> upper(site, 22)));
        shapes.addPair("mouthPress", press().by(MouthExpressions::leftward));
        shapes.addPair("mouthLowerDown", Move.push(at(0.5f, -6.5f, 1), site -> lower(site, 28) * leftward(site)));
        shapes.addPair("mouthUpperUp", Move.push(at(0.5f, 6 * scale, 0.8f), site -> upper(site, 26) * leftward(site)));
    }

    private void addCorners(Repertoire shapes) {
        Vector3fc apple = anatomy.cheek().lerp(corner, 0.25f, new Vector3f());
        Move cheek = Move.push(at(1.6f, 1.5f, 2.6f), site -> site.within(apple, 48, 48, 52))
                .inCheek();
        Move lift =
                Move.push(at(0, 1, -0.4f), site -> (1.4f * near(site, 26) + 0.4f * upper(site, 20)) * leftward(site));
        shapes.addPair("mouthSmile", pull(6.5f, 8.5f).plus(cheek).plus(lift));
        shapes.addPair(
                "mouthFrown", pull(1, -10).plus(pull(0, -9 * anatomy.snout()).by(site -> step(0.5f, 1, site.along()))));
        shapes.addPair(
                "mouthDimple",
                pull(5, 1.5f)
                        .plus(Move.push(at(-1, 0, -3), site -> site.within(corner, 20))
                                .inFlesh()));
        shapes.addPair(
                "mouthStretch", pull(8, -4).plus(Move.push(at(0, -2, 0), site -> lower(site, 26) * leftward(site))));
    }

    /** Draws the left corner back and up, and bends the line of the lips into a parabola behind it. */
    private Move pull(float back, float up) {
        Vector3fc way = backward.mul(back, new Vector3f()).add(0, up, 0).mul(scale);
        return Move.push(way, site -> {
                    float out = Ease.min(Math.max(site.along(), 0), 1.12f, 0.5f);
                    return out * out * near(site, 46);
                })
                .inCheek();
    }

    /** Gathers the corners towards the middle, and pushes the lips out. */
    private Move purse(float narrowing, float push) {
        float share = narrowing * mix(1, 0.45f, anatomy.snout());
        Move gather = site -> {
            float out = Math.min(Math.abs(site.along()), 1);
            return at(-share * site.at().x(), -out * out * 2, push + 0.5f * share * out * (middle.z() - corner.z()));
        };
        return gather.by(site -> near(site, 32)).inFlesh();
    }

    /** Turns the upper lip (1) or the lower (-1) in over the teeth. */
    private Move roll(int side) {
        return site -> anatomy.mouth()
                .outward(site.along())
                .mul(-3.6f)
                .add(0, -side * 0.55f * Math.min(Math.abs(site.above()), 7), 0);
    }

    private Move press() {
        Move thin = site -> at(1.2f * site.along(), -0.45f * Math.clamp(site.above(), -7, 7), -1.2f);
        return thin.by(site -> near(site, 18));
    }

    private Move sneer() {
        Vector3fc wing = anatomy.nose().on(anatomy.bust(), 1, 0.2f);
        float reach = 30 + 22 * anatomy.snout();
        return Move.push(at(0.5f, 5.5f, -1), site -> site.within(wing, 28, 40, reach) * (1 - site.lower()))
                .by(site -> step(-8, 8, site.at().x()))
                .inFlesh();
    }

    /** The tongue comes out over the lower lip, which makes way for it. */
    private Move tongueOut() {
        Move out = site -> {
            float forward = site.loop();
            float over = 6 * step(0, 0.5f, forward) - 8 * step(0.85f, 1.05f, forward);
            return at(0.1f * forward * site.at().x(), over, 34 * forward);
        };
        return out.on(Tissue.TONGUE)
                .plus(Move.push(at(0, -5, 0), site -> lower(site, 24) * central(site)))
                .plus(Move.push(at(0, 2.5f, 0), site -> upper(site, 18) * central(site)))
                .plus(Move.push(at(0, -3.5f, -2.5f), _ -> 1).on(Tissue.LOWER_TEETH));
    }

    private float near(Site site, float reach) {
        return site.nearLips(anatomy.mouth(), reach);
    }

    private float upper(Site site, float reach) {
        return near(site, reach) * step(0.5f, 0, site.lower());
    }

    private float lower(Site site, float reach) {
        return near(site, reach) * step(0.5f, 1, site.lower());
    }

    private static float central(Site site) {
        return bell(0, 1.3f, site.along());
    }

    private static float leftward(Site site) {
        return step(-0.4f, 0.4f, site.along());
    }
}
