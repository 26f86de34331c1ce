package maquette.generator.motion;

import java.util.List;
import java.util.Optional;
import maquette.generator.clay.Ease;
import maquette.generator.plan.Arm;
import maquette.mesh.Bounds;
import maquette.mesh.Bvh;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An arm from the collarbone to the fingers, posed by its angles or by where its hand goes. Calls chain. */
final class ArmRig {
    private static final float BASE_LENGTH = Arm.UPPER_LENGTH + Arm.LOWER_LENGTH;

    /** How much further out an arm hangs than the one below it. */
    private static final double FAN = 19;

    private static final float HAND_ROOM = 0.034f;

    // How far a hand slides to come to rest on a surface.
    private static final float MOST_RETREAT = 0.1f;
    private static final float MOST_APPROACH = 0.03f;

    // The wrist of a full hand on a bent arm, in degrees.
    private static final double FULL_TWIST = -34;
    private static final double FULL_TILT = -32;

    private final Anatomy anatomy;
    private final Puppet puppet;
    private final Side side;
    private final boolean full;
    private final Limb limb;
    private final HandRig hand;
    private final int collar;
    private final double hang;
    private final Vector3f pole = new Vector3f();

    /** @param full whether the hand stays closed on something long, which points the way of its thumb */
    ArmRig(Anatomy anatomy, Puppet puppet, Trunk trunk, Side side, int pair, boolean full) {
        this.anatomy = anatomy;
        this.puppet = puppet;
        this.side = side;
        this.full = full;
        int wrist = anatomy.joint(side.joint("hand", pair));
        limb = new Limb(anatomy, puppet, wrist, new Vector3f(0, 0, 1));
        hand = new HandRig(anatomy, puppet, side, pair);
        collar = anatomy.parent(limb.upper());
        int below = anatomy.pairs("hand") - 1 - pair;
        // A thick forearm or a sleeve may brush the body, where a hand must not.
        float margin = HAND_ROOM + 0.4f * anatomy.radius(limb.lower(), wrist);
        hang = trunk.clearance(side, anatomy.at(limb.upper()), limb.length(), margin) + FAN * below;
    }

    boolean isFull() {
        return full;
    }

    /** How much longer the arm is than the base body's. */
    float scale() {
        return limb.length() / BASE_LENGTH;
    }

    /** The angle from the vertical at which the arm just clears the body. */
    double hang() {
        return hang;
    }

    Vector3f shoulder() {
        return puppet.at(limb.upper());
    }

    /** As {@link #raise}, with {@code out} counted from where the arm hangs just clear of the body. */
    ArmRig hang(double forward, double out, double inward, double elbow) {
        return raise(forward, hang + out, inward, elbow);
    }

    /**
     * Poses the arm against the chest, counting from straight down.
     *
     * @param inward turns the forearm, which otherwise bends to the front, across the body
     */
    ArmRig raise(double forward, double out, double inward, double elbow) {
        Quaternionf turn = new Quaternionf()
                .rotateX(Turn.radians(-forward))
                .rotateZ(Turn.radians(out))
                .rotateY(Turn.radians(-inward));
        Vector3f along = new Vector3f(0, -1, 0).rotate(turn);
        Vector3f flexion = side.mirror(new Vector3f(0, 0, 1).rotate(turn)).rotate(chest());
        shrug(along);
        along = side.mirror(along).rotate(chest());
        limb.aim(along, along.cross(flexion, new Vector3f()), Turn.radians(elbow));
        return this;
    }

    /** Puts the wrist at an offset from a place of the world, with the elbow pointing one way. */
    ArmRig reach(Vector3fc place, Vector3fc offset, Vector3fc elbow) {
        Vector3f target = side.mirror(offset).mul(scale()).add(place);
        pole.set(side.mirror(elbow)).normalize();
        Vector3f along = target.sub(shoulder(), new Vector3f()).fma(0.4f * limb.length(), pole);
        shrug(side.mirror(chest().transformInverse(along.normalize())));
        limb.reach(target, pole);
        return this;
    }

    /** See {@link HandRig#bend}. As the elbow bends, a full hand tips what it holds out and forward, clear of the head. */
    ArmRig wrist(double twist, double flex, double tilt) {
        float bent = full ? Ease.step(0.5f, 1.4f, elbow()) : 0;
        hand.bend(full ? Math.min(twist, bent * FULL_TWIST) : twist, flex, tilt + bent * FULL_TILT);
        return this;
    }

    /** Points the fingers and the palm, in the world. */
    ArmRig hand(Vector3fc fingers, Vector3fc palm) {
        hand.face(fingers, palm);
        return this;
    }

    /** Lifts the shoulder, and leaves the arm pointing as it did. */
    ArmRig hunch(double degrees) {
        Quaternionf arm = puppet.orientation(limb.upper());
        puppet.turn(collar, side.mirror(Turn.of(0, 0, degrees)).mul(puppet.turn(collar)));
        puppet.orient(limb.upper(), arm);
        return this;
    }

    ArmRig grip(Grip grip) {
        hand.grip(full ? Grip.HOLDING : grip);
        return this;
    }

    /** Slides the hand that has just reached along a line, one way or the other, until it touches the flesh of some joints. */
    void touch(Vector3fc away, int... joints) {
        Vector3f line = side.mirror(away).normalize();
        Vector3f towards = line.negate(new Vector3f());
        float back = MOST_RETREAT * scale();
        float slide = -MOST_APPROACH * scale();
        List<Vector3fc> flesh = hand.flesh();
        var min = new Vector3f(Float.POSITIVE_INFINITY);
        var max = new Vector3f(Float.NEGATIVE_INFINITY);
        for (Vector3fc point : flesh) {
            for (Vector3fc end :
                    List.of(point.fma(back, line, new Vector3f()), point.fma(slide, line, new Vector3f()))) {
                min.min(end);
                max.max(end);
            }
        }
        Bvh surface = puppet.surface(new Bounds(min, max), joints);
        for (Vector3fc point : flesh) {
            Optional<Bvh.Hit> hit = surface.cast(point.fma(back, line, new Vector3f()), towards, back - slide);
            slide = hit.isPresent() ? back - hit.get().distance() : slide;
        }
        slide(line.mul(slide));
    }

    void touchFloor(float floor) {
        slide(new Vector3f(
                0,
                floor - Anatomy.furthest(hand.flesh(), new Vector3f(0, -1, 0)).y(),
                0));
    }

    private void slide(Vector3fc by) {
        hand.steady(() -> limb.reach(hand.at().add(by), pole));
    }

    /** How far it is bent, in radians. */
    private float elbow() {
        Vector3f elbow = puppet.at(limb.lower());
        return hand.at().sub(elbow).angle(elbow.sub(shoulder()));
    }

    private Quaternionf chest() {
        return puppet.orientation(anatomy.parent(collar));
    }

    /** The collarbone follows the upper arm: a little forward and back, and up once the arm nears the horizontal. */
    private void shrug(Vector3fc along) {
        float lift = -5 + 29 * Ease.step(-0.75f, 1.1f, along.y());
        puppet.turn(collar, side.mirror(Turn.of(0, -10 * along.z(), lift)));
    }
}
