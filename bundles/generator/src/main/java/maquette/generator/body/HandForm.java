package maquette.generator.body;

import java.util.List;
import java.util.stream.Stream;
import maquette.generator.clay.Clay;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Ellipsoid;
import maquette.generator.clay.Form;
import maquette.generator.clay.Relief;
import maquette.generator.clay.Spindle;
import maquette.generator.plan.BodyPlan;
import maquette.generator.plan.Digit;
import org.joml.Matrix4f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** A left hand, in its own frame: x to the fingers, y out of its back and z to the thumb. */
final class HandForm {
    private final Hands kind;
    private final float halfWidth;
    private final List<Digit> digits;

    HandForm(BodyPlan plan, Hands kind) {
        this.kind = kind;
        halfWidth = kind.breadth * Digit.palmWidth(plan) / 2;
        digits = Digit.of(plan).stream().map(this::styled).toList();
    }

    List<Digit> digits() {
        return digits;
    }

    float halfWidth() {
        return halfWidth;
    }

    Finger finger(Digit digit) {
        float tip = digit.radius() * (digit.thumb() ? 0.94f * kind.taper : kind.taper);
        Matrix4f end = digit.frame(2).translate(digit.length(2) - 0.8f * tip, 0, 0);
        float base = digit.radius() * (digit.thumb() ? 1.15f : 1);
        float[] radii = {base, Ease.mix(digit.radius(), tip, 0.3f), Ease.mix(digit.radius(), tip, 0.7f), tip};
        return new Finger(List.of(digit.frame(0), digit.frame(1), digit.frame(2), end), radii, kind.claw);
    }

    Form form() {
        Clay fingers = Clay.of(finger(digits.get(1)).form());
        for (Digit digit : digits.subList(2, digits.size())) {
            fingers = fingers.add(finger(digit).form(), 0);
        }
        Digit thumb = digits.getFirst();
        Form ballOfThumb = new Ellipsoid(0.018f, -0.002f, -0.006f, 0.026f, 0.014f, 0.016f).transformed(thumb.base());
        Form heel = new Ellipsoid(0.054f, -0.007f, 0.019f - halfWidth, 0.032f, 0.011f, 0.014f);
        Relief hand = Relief.on(Clay.of(palm())
                .add(heel, 0.010f)
                .add(fingers, 0.010f)
                .add(Clay.of(finger(thumb).form()).add(ballOfThumb, 0.008f), 0.012f));
        if (kind != Hands.PAWS) {
            hand = hand.mound(new Ellipsoid(0.060f, -0.018f, 0, 0.028f, 0.018f, 0.026f), 0, -0.003f);
        }
        for (Ellipsoid pad : pads()) {
            hand = hand.mound(pad, 0.4f, 0.0025f);
        }
        return hand;
    }

    /** The fingers that show a nail or a claw. */
    List<Finger> nailed() {
        return kind == Hands.PAWS
                ? List.of()
                : digits.stream().map(this::finger).toList();
    }

    List<Ellipsoid> pads() {
        if (kind != Hands.PAWS) {
            return List.of();
        }
        Stream<Ellipsoid> tips = digits.stream()
                .map(this::finger)
                .map(finger -> new Ellipsoid(finger.pad(), new Vector3f(0.95f * finger.tipRadius())));
        return Stream.concat(
                        tips, Stream.of(new Ellipsoid(0.070f, -0.019f, -0.005f, 0.021f, 0.016f, 0.62f * halfWidth)))
                .toList();
    }

    private Form palm() {
        Vector2fc wrist = ArmForm.WRIST;
        float thick = 0.0125f * kind.breadth;
        var outline = List.of(
                new Spindle.Section(0.02f, -wrist.x(), wrist.x(), -wrist.y(), wrist.y()),
                new Spindle.Section(0, -wrist.x(), wrist.x(), -wrist.y(), wrist.y()),
                new Spindle.Section(
                        -0.025f,
                        -0.0185f,
                        0.018f,
                        -Ease.mix(wrist.y(), halfWidth, 0.35f),
                        Ease.mix(wrist.y(), halfWidth, 0.3f)),
                new Spindle.Section(-0.055f, -thick - 0.001f, thick + 0.003f, -halfWidth, 0.92f * halfWidth),
                new Spindle.Section(-0.082f, -thick, thick + 0.001f, -0.98f * halfWidth, halfWidth));
        return new Spindle(outline, 0.016f, 0).transformed(new Matrix4f().rotateZ((float) Math.PI / 2));
    }

    private Digit styled(Digit digit) {
        Matrix4f base = new Matrix4f(digit.base()).m32(digit.base().m32() * kind.breadth);
        float reach = digit.thumb() ? (3 + kind.reach) / 4 : kind.reach;
        return new Digit(
                digit.name(),
                base,
                digit.length() * reach,
                digit.radius() * (digit.thumb() ? (1 + kind.breadth) / 2 : kind.breadth));
    }
}
