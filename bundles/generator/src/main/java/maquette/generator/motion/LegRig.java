package maquette.generator.motion;

import java.util.ArrayList;
import java.util.List;
import maquette.generator.clay.Ease;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A leg that follows its foot, which rolls on the floor from heel to ball to toe tips. */
final class LegRig {
    /** From the floor to the base body's hip joint. */
    private static final float BASE_HEIGHT = 0.875f;

    private final Anatomy anatomy;
    private final Puppet puppet;
    private final Side side;
    private final Limb limb;
    private final int foot;
    private final int toes;
    private final boolean digitigrade;

    /** The outline of the sole from the side, from the back of the heel to the tips of the toes. */
    private final List<Vector3fc> sole = new ArrayList<>();

    private final float floor;
    private final float longest;
    private float shortfall;

    LegRig(Anatomy anatomy, Puppet puppet, Side side, int pair) {
        this.anatomy = anatomy;
        this.puppet = puppet;
        this.side = side;
        foot = anatomy.joint(side.joint("foot", pair));
        toes = anatomy.joint(side.joint("toes", pair));
        limb = new Limb(anatomy, puppet, foot, new Vector3f(0, 0, -1));
        Vector3f instep = anatomy.between(foot, toes);
        digitigrade = -instep.y > 1.4f * instep.z;
        List<Vector3fc> flesh = anatomy.flesh(foot, toes);
        for (int degrees = -40; degrees <= 90; degrees += 10) {
            sole.add(Anatomy.furthest(flesh, new Vector3f(0, -1, 0).rotateX(Turn.radians(-degrees))));
        }
        floor = Anatomy.furthest(sole, new Vector3f(0, -1, 0)).y();
        longest = (digitigrade ? 0.96f : 0.997f) * limb.length();
    }

    /** How much longer the leg is than the base body's. */
    float scale() {
        return (anatomy.at(limb.upper()).y() - floor) / BASE_HEIGHT;
    }

    float floor() {
        return floor;
    }

    boolean digitigrade() {
        return digitigrade;
    }

    Vector3f knee() {
        return puppet.at(limb.lower());
    }

    /** How far the hips would have had to sink for the last footing to be within reach. */
    float shortfall() {
        return shortfall;
    }

    void stand(Footing footing) {
        Vector3fc rest = anatomy.at(toes);
        Quaternionf heading = side.mirror(Turn.of(0, footing.splay(), 0));
        double tip = digitigrade && footing.toes() < 0 ? 0.3 * footing.toes() : footing.toes();
        Vector3f ball = rolled(tip)
                .rotate(heading)
                .add(rest.x(), floor, rest.z())
                .fma(scale(), side.vector(footing.out(), footing.lift(), footing.ahead()));
        Vector3f hip = puppet.at(limb.upper());
        double heel = digitigrade ? hock(ball.sub(hip, new Vector3f()), heading, footing) : footing.heel();
        Quaternionf instep = heading.rotateX(Turn.radians(heel), new Quaternionf());
        Vector3f ankle = anatomy.between(toes, foot).rotate(instep).add(ball);
        Vector3f line = ankle.sub(hip, new Vector3f());
        float across = line.x * line.x + line.z * line.z;
        shortfall = footing.lift() > 0 ? 0 : -line.y - (float) Math.sqrt(Math.max(longest * longest - across, 0));
        limb.reach(ankle, line.cross(new Vector3f(1, 0, 0).rotate(heading)));
        puppet.orient(foot, instep);
        puppet.orient(toes, heading.rotateX(Turn.radians(tip)));
    }

    /** Where the ball is, from its mark on the floor, once the sole has rolled by some degrees without slipping. */
    private Vector3f rolled(double degrees) {
        Vector3fc rest = anatomy.at(toes);
        var ball = new Vector3f(0, rest.y() - floor, 0);
        int steps = 12;
        float step = Turn.radians(degrees) / steps;
        for (int i = 0; degrees != 0 && i < steps; i++) {
            Vector3fc contact = Anatomy.furthest(sole, new Vector3f(0, -1, 0).rotateX(-(i + 0.5f) * step));
            Vector3f spoke = rest.sub(contact, new Vector3f()).rotateX(i * step);
            ball.sub(spoke).add(spoke.rotateX(step));
        }
        return ball;
    }

    /** A hock swings with its leg, folds as the leg shortens, and trails when the foot is in the air. */
    private double hock(Vector3f line, Quaternionfc heading, Footing footing) {
        Vector3f rest = anatomy.between(limb.upper(), toes);
        heading.transformInverse(line);
        double swing = Math.toDegrees(Math.atan2(-line.z, -line.y) - Math.atan2(-rest.z, -rest.y));
        double fold = 70 * (1 - line.length() / rest.length());
        double flick = footing.heel() * Ease.mix(0.25f, 0.8f, Ease.step(0, 0.25f, (float) footing.lift()));
        return Math.max(0.8 * swing - fold + flick, -62);
    }
}
