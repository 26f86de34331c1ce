package maquette.generator.body;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import maquette.generator.cage.Armature;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.clay.Clay;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Form;
import maquette.generator.plan.Arm;
import maquette.generator.plan.BodyPlan;
import maquette.generator.plan.Digit;
import maquette.generator.plan.Skeletons;
import maquette.generator.plan.Slot;
import maquette.generator.plan.Stance;
import maquette.mesh.Figure;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds the hands: one pair in the hand's own frame, which every arm then copies. */
final class HandsPart {
    private static final float[] FINGER_STATIONS = {1.1f, 2.1f};
    private static final float[] THUMB_STATIONS = {1.15f, 2.1f};
    private static final Chart CELL = Slot.HANDS.cell();
    private static final Chart PALM = CELL.part(1, 0, 0.52f, 0.42f);
    private static final Chart DIGITS = CELL.part(1, 0.45f, 0.52f, 1);

    private final BodyPlan plan;
    private final HandForm hand;
    private final Cage cage = new Cage();
    private final Loft loft = new Loft(cage, Slot.SKIN);

    HandsPart(BodyPlan plan, Hands kind) {
        this.plan = plan;
        hand = new HandForm(plan, kind);
    }

    Figure figure() {
        Armature armature = Skeletons.of(plan, Stance.PLANTIGRADE, hand.digits());
        List<Arm> arms = Arm.of(plan);
        arms.forEach(this::grow);
        cage.mirror(CELL);
        Form form = hand.form();
        Clay all = Clay.of(form.transformed(arms.getFirst().hand()));
        for (Arm arm : arms.subList(1, arms.size())) {
            all = all.add(form.transformed(arm.hand()), 0);
        }
        Cage skin = Fit.of(cage, all, plan.level());
        for (Arm arm : arms) {
            weigh(new Skinning(skin, armature), arm);
            mark(skin, arm);
        }
        return skin.figure(Slot.HANDS.label(), armature);
    }

    private void grow(Arm arm) {
        int first = cage.pointCount();
        int fingers = hand.digits().size() - 1;
        Knuckles heel = hoop(fingers, 0.022f, Ease.mix(ArmForm.WRIST.y(), hand.halfWidth(), 0.4f), 0.019f);
        Knuckles middle = hoop(fingers, 0.070f, hand.halfWidth(), 0.016f);
        var knuckles = new Knuckles(webs(1), webs(-1));
        loft.bridge(heel.ring(), middle.ring(), PALM.row(1, 3));
        int[] thumbRoot = {heel.top()[0], heel.bottom()[0], middle.bottom()[0], middle.top()[0]};
        loft.open(thumbRoot);
        loft.bridge(middle.ring(), knuckles.ring(), PALM.row(2, 3));
        String palm = arm.joint("lowerArm");
        cage.weigh(Map.of(palm, 1f), cage.pointsFrom(first));
        for (int index = 0; index <= fingers; index++) {
            Digit digit = hand.digits().get(index);
            int[] root = digit.thumb() ? thumbRoot : knuckles.root(index - 1);
            int own = cage.pointCount();
            hand.finger(digit)
                    .loft(
                            loft,
                            root,
                            digit.thumb() ? THUMB_STATIONS : FINGER_STATIONS,
                            DIGITS.column(index, fingers + 1).inset(0.002f));
            String joint = arm.joint(digit.joints().getFirst());
            cage.weigh(Map.of(joint, 1f), cage.pointsFrom(own));
            cage.set(Cage.JOINT + joint, digit.thumb() ? 0.8f : 2.5f, root);
        }
        Matrix4f frame = arm.hand();
        IntStream.range(first, cage.pointCount()).forEach(point -> frame.transformPosition(cage.at(point)));
        int[] wrist = Loft.rotated(Loft.reversed(cage.ring(ArmForm.wrist(arm))), -2);
        cage.weigh(Map.of(palm, 1f), wrist);
        loft.bridge(wrist, heel.ring(), PALM.row(0, 3));
    }

    private Knuckles hoop(int fingers, float x, float halfWidth, float halfThickness) {
        IntFunction<int[]> row = side -> cage.ring(fingers + 1, i -> {
            // The ball of the thumb takes the first half of the palm's side.
            float across = Ease.mix(side > 0 ? 1 : 0.5f, -1, (float) i / fingers);
            float depth = side < 0 && i == 0 ? 1.35f : 1 - 0.4f * across * across;
            return new Vector3f(x, side * halfThickness * depth, across * halfWidth);
        });
        return new Knuckles(row.apply(1), row.apply(-1));
    }

    /** Between the fingers and beside the outer ones: above them for side 1, and below for -1. */
    private int[] webs(int side) {
        List<Digit> fingers = hand.digits().subList(1, hand.digits().size());
        return cage.ring(fingers.size() + 1, i -> {
            Vector3f before = web(fingers.get(Math.max(i - 1, 0)), side, i == 0 ? 1.2f : -1);
            Vector3f after = web(fingers.get(Math.min(i, fingers.size() - 1)), side, i == fingers.size() ? -1.2f : 1);
            return before.lerp(after, 0.5f);
        });
    }

    private static Vector3f web(Digit finger, int side, float across) {
        return finger.base()
                .transformPosition(new Vector3f(
                        side > 0 ? 0.008f : 0.014f, 1.15f * side * finger.radius(), across * finger.radius()));
    }

    private void weigh(Skinning skinning, Arm arm) {
        skinning.bend(arm.joint("hand"), arm.hand(), 0.022f);
        for (Digit digit : hand.digits()) {
            for (int bone = 1; bone < 3; bone++) {
                skinning.bend(arm.joint(digit.joints().get(bone)), arm.hand().mul(digit.frame(bone)), 0.008f);
            }
        }
    }

    private void mark(Cage skin, Arm arm) {
        Matrix4f toHand = arm.hand().invertAffine();
        BiConsumer<String, ToDoubleFunction<Vector3fc>> paint = (region, brush) -> Markings.add(skin, region, at -> {
            Vector3f local = toHand.transformPosition(at, new Vector3f());
            return Math.abs(local.y) < 0.09f ? brush.applyAsDouble(local) : 0;
        });
        Markings.fill(skin, "forearms");
        paint.accept("hands", at -> Ease.step(0, 0.02f, at.x()));
        paint.accept(
                "palms",
                at -> Ease.step(0.005f, 0.025f, at.x())
                        * Ease.step(0.11f, 0.09f, at.x())
                        * Ease.step(-0.002f, -0.011f, at.y()));
        for (Finger finger : hand.nailed()) {
            paint.accept("nails", finger::nail);
        }
        for (Form pad : hand.pads()) {
            paint.accept("pads", at -> Ease.step(0, -0.003f, pad.distance(at)));
        }
    }
}
