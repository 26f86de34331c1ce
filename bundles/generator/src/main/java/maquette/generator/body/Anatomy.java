package maquette.generator.body;

import java.util.List;
import java.util.Map;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Clay;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Ellipsoid;
import maquette.generator.clay.Field;
import maquette.generator.clay.Form;
import maquette.generator.plan.Arm;
import maquette.generator.plan.BodyPlan;
import maquette.generator.plan.Leg;
import maquette.generator.plan.Seams;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** The flesh of one physique on one plan, and the seams on it. */
final class Anatomy {
    /** The edges round the trunk. */
    static final int EDGES = 12;

    static final float WAIST = 1.0f;

    private final BodyPlan plan;
    private final Physique physique;
    private final TrunkForm trunk;
    private final List<ArmForm> arms;
    private final Form bare;
    private final Form biped;

    Anatomy(BodyPlan plan, Physique physique) {
        this.plan = plan;
        this.physique = physique;
        Physique upper = plan.arms() < 6 ? physique : physique.crowded();
        trunk = new TrunkForm(upper);
        arms = Arm.of(plan).stream().map(arm -> new ArmForm(arm, upper)).toList();
        bare = trunk.form();
        biped = standingOn(legs(Feet.SOLES).getFirst());
    }

    BodyPlan plan() {
        return plan;
    }

    TrunkForm trunk() {
        return trunk;
    }

    List<ArmForm> arms() {
        return arms;
    }

    List<LegForm> legs(Feet feet) {
        return Leg.of(plan, feet.stance()).stream()
                .map(leg -> new LegForm(leg, feet, physique))
                .toList();
    }

    /** A place for a cage's point, just off the pelvis. Columns run from the front by the left. */
    Vector3f onPelvis(float y, int column) {
        Vector3f outward = trunk.core().at(0.93f, (double) column / EDGES, 1).mul(1, 0, 1);
        return biped.cast(new Vector3f(0, y, 0), outward).mul(1.04f, 1, 1.04f);
    }

    BarrelForm barrel() {
        return new BarrelForm(physique);
    }

    /** The trunk and all arms but one. */
    Field without(ArmForm missing) {
        return withArms(bare, arms.stream().filter(arm -> arm != missing).toList());
    }

    Field torso() {
        Field collar = new Ellipsoid(Seams.NECK.centre(), new Vector3f(0.045f, 10, 0.046f));
        Field hipped = blend(bare, biped, WAIST + 0.09f, WAIST + 0.06f);
        return blend(withArms(hipped, arms), collar, 1.384f, 1.40f);
    }

    Field lowerBody(Feet feet) {
        List<LegForm> legs = legs(feet);
        Field own = plan.legs() == 2 ? standingOn(legs.getFirst()) : barrel().carrying(bare, legs);
        return blend(own, biped, WAIST - 0.04f, WAIST);
    }

    /** It turns from the front by the left. */
    Seam waist() {
        float spine = Skinning.spine(WAIST);
        return Seam.ellipse(
                        EDGES,
                        new Vector3f(0, WAIST, 0.005f),
                        new Vector3f(0, 0, 0.04f),
                        new Vector3f(0.058f, 0, 0),
                        Map.of("hips", 1 - spine, "spine", spine))
                .around(biped);
    }

    /** It turns from the top by the left, counter-clockwise from behind. */
    Seam tailSocket() {
        var centre = new Vector3f(0, plan.legs() == 2 ? 0.942f : 0.895f, -1.2f);
        return Seam.ellipse(
                        6,
                        centre,
                        new Vector3f(0, 0.036f, 0),
                        new Vector3f(0.042f, 0, 0),
                        Map.of(plan.legs() == 2 ? "hips" : "croup", 1f))
                .onto(lowerBody(Feet.SOLES), new Vector3f(0, 0, 1));
    }

    /** The left one. It turns from the outside by the bottom, counter-clockwise from behind. */
    Seam wingSocket() {
        return Seam.ellipse(
                        6,
                        new Vector3f(0.044f, 1.232f, -0.3f),
                        new Vector3f(0.019f, 0, 0),
                        new Vector3f(0, -0.036f, 0),
                        Map.of("chest", 1f))
                .onto(torso(), new Vector3f(0, 0, 1));
    }

    private Form standingOn(LegForm leg) {
        Form haunch = Clay.of(leg.form()).add(trunk.buttock(), 0.04f);
        return Clay.of(bare).add(haunch.folded(), 0.05f);
    }

    private static Field withArms(Field trunk, List<ArmForm> arms) {
        Form[] forms = arms.stream().map(arm -> arm.form().folded()).toArray(Form[]::new);
        return (x, y, z) -> {
            float distance = trunk.distance(x, y, z);
            for (Form arm : forms) {
                distance = Ease.min(distance, arm.distance(x, y, z), 0.045f);
            }
            return distance;
        };
    }

    /** One solid that becomes another between two heights, near the spine. */
    private static Field blend(Field from, Field to, float fromY, float toY) {
        return (x, y, z) -> {
            float share = Ease.step(fromY, toY, y) * Ease.step(0.28f, 0.25f, Vector2f.length(x, z));
            return share == 0 ? from.distance(x, y, z) : Ease.mix(from.distance(x, y, z), to.distance(x, y, z), share);
        };
    }
}
