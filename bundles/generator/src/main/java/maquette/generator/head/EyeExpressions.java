package maquette.generator.head;

import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;
import static org.joml.Math.cos;
import static org.joml.Math.sin;

import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shapes of ARKit's set that work the eyes, the brows and the tops of the cheeks. */
final class EyeExpressions {
    /** The lids meet this share of the way up the opening. */
    private static final float MEETING = 0.2f;

    private static final Vector3fc ACROSS = at(1, 0, 0);
    private static final Vector3fc UPRIGHT = at(0, 1, 0);

    private final Anatomy anatomy;
    private final Eye eye;

    EyeExpressions(Anatomy anatomy) {
        this.anatomy = anatomy;
        eye = anatomy.eye();
    }

    void addTo(Repertoire shapes) {
        shapes.addPair("eyeBlink", blink());
        shapes.addPair("eyeLookDown", gaze(ACROSS, 17).plus(lids(_ -> -0.27f, _ -> -0.07f, 0.3f)));
        shapes.addPair("eyeLookIn", gaze(UPRIGHT, -20).plus(lids(x -> -0.05f * x, _ -> 0, 0)));
        shapes.addPair("eyeLookOut", gaze(UPRIGHT, 20).plus(lids(x -> 0.05f * x, _ -> 0, 0)));
        shapes.addPair("eyeLookUp", gaze(ACROSS, -14).plus(lids(_ -> 0.12f, _ -> 0.1f, 0)));
        shapes.addPair("eyeSquint", lids(_ -> -0.12f, _ -> 0.3f, 0).plus(cheek(1.5f)));
        shapes.addPair("eyeWide", lids(_ -> 0.19f, _ -> -0.07f, 0).plus(brow(0.5f, 40, at(0, 3, 0))));
        shapes.addPair("browDown", scowl());
        shapes.add("browInnerUp", worry().onBothSides());
        shapes.addPair("browOuterUp", brow(0.75f, 48, at(0, 11, 0.5f)).plus(lids(x -> 0.03f + 0.03f * x, _ -> 0, 0)));
        shapes.addPair("cheekSquint", cheek(6).plus(lids(_ -> 0, x -> 0.17f + 0.05f * x, 0)));
    }

    /**
     * A point that goes straight from open to shut cuts a chord through the ball. So the shut lid stands further out,
     * and the ball draws back, as a real one does.
     */
    private Move blink() {
        return lids(_ -> MEETING - 1.03f, _ -> MEETING + 0.03f, 1)
                .plus(Move.push(at(0, 0, -1.6f), site -> site.at().x() > 0 ? 1 : 0)
                        .on(Tissue.EYEBALL));
    }

    private Move scowl() {
        return brow(0.1f, 50, at(-3.5f, -10, 2))
                .plus(brow(1, 30, at(0, 1.5f, 0)))
                .plus(lids(x -> -0.17f + 0.17f * x, _ -> 0.03f, 0.2f));
    }

    private Move worry() {
        return brow(-0.08f, 42, at(-1, 12, 0.5f))
                .plus(brow(1, 30, at(0, -2, 0)))
                .plus(lids(x -> -0.01f - 0.11f * x, _ -> 0, 0));
    }

    private Move gaze(Vector3fc axis, float degrees) {
        return Move.turn(eye.centre(), axis, degrees)
                .on(Tissue.EYEBALL)
                .by(site -> site.at().x() > 0 ? 1 : 0);
    }

    private Move brow(float along, float reach, Vector3fc way) {
        Vector3f centre = anatomy.brow(along).add(0, 4, 0);
        return Move.push(
                        way,
                        site -> site.within(centre, reach, 55, 60)
                                * step(-14, 14, site.at().x()))
                .by(site -> step(-18, 18, site.at().y() - eye.centre().y()))
                .inFlesh();
    }

    private Move cheek(float lift) {
        Vector3f centre = anatomy.cheek().lerp(eye.front(), 0.25f, new Vector3f());
        return Move.push(at(0.2f, 1, 0.45f).mul(lift), site -> site.within(centre, 46, 42, 46))
                .inCheek();
    }

    /**
     * Slides the left lids over the ball.
     *
     * @param upper how far the upper lid rises, as a share of the opening's height, from -1 at the nose to 1 at the temple
     * @param clearance how much further out the upper lid ends
     */
    private Move lids(DoubleUnaryOperator upper, DoubleUnaryOperator lower, float clearance) {
        Move slide = site -> {
            float angle = site.angle();
            float gap = Math.abs(eye.edge(angle).y - eye.edge(-angle).y);
            float follow = Lids.FOLLOW.at(site.loop());
            float rise = gap * (float) (sin(angle) > 0 ? upper : lower).applyAsDouble(cos(angle));
            // An opening lid folds away under the crease, and so takes the crease along.
            boolean opening = rise * sin(angle) > 0;
            Vector3f own = eye.fromHead(site.at());
            float height = own.length() - eye.radius() + clearance * follow * Math.max(sin(angle), 0);
            float share = opening ? Math.max(follow, step(-2, 7, site.loop()) * step(14, 12, site.loop())) : follow;
            return eye.over(own.x, own.y + share * rise, height).sub(site.at());
        };
        return slide.on(Tissue.LID)
                .by(site -> site.at().x() > 0 && site.loop() > 0 && site.loop() < 2 * Lids.BANDS ? 1 : 0);
    }
}
