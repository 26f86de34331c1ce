package maquette.generator.motion;

import static maquette.generator.motion.Side.LEFT;
import static maquette.generator.motion.Side.RIGHT;

import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The upright poses. */
final class Poses {
    static final List<Act> ALL = List.of(
            Act.pose("tPose", Poses::tPose),
            Act.pose("relaxed", Poses::relaxed),
            Act.pose("contrapposto", Poses::contrapposto),
            Act.pose("handsOnHips", Poses::handsOnHips),
            Act.pose("hero", Poses::hero),
            Act.pose("point", Poses::point),
            Act.pose("cheer", Poses::cheer),
            Act.pose("think", Poses::think),
            Act.pose("shrug", Poses::shrug),
            Act.pose("fight", Poses::fight),
            Act.pose("jump", Poses::jump));

    private Poses() {}

    /** A place or a direction. */
    static Vector3f xyz(double x, double y, double z) {
        return LEFT.vector(x, y, z);
    }

    private static void tPose(Actor actor) {
        actor.hips(xyz(0, 0, 0), Turn.of(0, 0, 0));
        actor.feet(Footing.flat(0, 0, 0), Footing.flat(0, 0, 0));
        for (Side side : Side.values()) {
            actor.hindFoot(side, Footing.flat(0, 0, 0));
            List<ArmRig> arms = actor.arms(side);
            for (int pair = 0; pair < arms.size(); pair++) {
                arms.get(pair).raise(0, 90 - 16 * pair, 0, 0).grip(Grip.FLAT);
            }
        }
    }

    private static void relaxed(Actor actor) {
        actor.hips(xyz(-0.025, 0, 0.01), Turn.of(0, -4, -3));
        actor.chest(-1, 2, 2);
        actor.head(1, 5, -3);
        actor.feet(Footing.flat(0.02, 0.05, 16), Footing.flat(-0.01, 0, 7));
        dangle(actor, LEFT, 2, 3, 20);
        dangle(actor, RIGHT, -2, 9, 14);
        trail(actor, 0, 30, 22);
        actor.express(Expression.SMILE, 0.5);
    }

    private static void contrapposto(Actor actor) {
        actor.hips(xyz(0.06, 0, 0.01), Turn.of(1, 9, 9));
        actor.chest(-4, -6, -6);
        actor.head(2, -18, 6);
        actor.feet(Footing.flat(-0.03, 0, 12), Footing.flat(0.05, 0.04, 2).onBall(16));
        onHip(actor, LEFT, 9);
        dangle(actor, RIGHT, -8, 3, 18);
        trail(actor, 10, -55, 22);
        actor.express(Expression.SMIRK, 1);
    }

    private static void handsOnHips(Actor actor) {
        actor.hips(xyz(-0.035, 0, 0.025), Turn.of(0, -5, -4));
        actor.chest(-5, 3, 2);
        actor.head(-2, 10, -5);
        actor.feet(Footing.flat(0.10, 0.05, 20), Footing.flat(0.03, 0, 12));
        onHip(actor, LEFT, -5);
        onHip(actor, RIGHT, -5);
        trail(actor, 15, 45, 14);
        actor.express(Expression.SMILE, 1);
    }

    private static void hero(Actor actor) {
        actor.hips(xyz(0.05, -0.02, 0.04), Turn.of(4, -14, 3));
        actor.chest(-11, -8, -3);
        actor.head(-7, 22, 0);
        actor.feet(Footing.flat(0.14, 0.12, 16), Footing.flat(0.19, -0.10, 30));
        for (Side side : Side.values()) {
            for (ArmRig arm : actor.arms(side)) {
                arm.hang(-22 - 4 * side.sign(), 24, 22, 58 - 8 * side.sign())
                        .wrist(10, 12, 0)
                        .grip(Grip.FIST);
            }
        }
        trail(actor, 35, -40, -5);
        actor.express(Expression.RESOLVE, 0.5);
        actor.express(Expression.SMILE, 0.8);
    }

    private static void point(Actor actor) {
        actor.hips(xyz(-0.04, -0.02, 0.05), Turn.of(3, 4, -3));
        actor.chest(5, 2, -1);
        actor.head(-4, -30, -3);
        actor.feet(Footing.flat(0.09, -0.22, 26).onBall(18), Footing.flat(0.06, 0.17, 24));
        ArmRig arm = actor.highArm(RIGHT);
        arm.reach(arm.shoulder(), xyz(0.34, 0.14, 0.38), xyz(1, -1, -0.5))
                .hand(xyz(0.62, 0.27, 0.72), xyz(-0.5, -1, 0.4))
                .grip(Grip.POINTING);
        dangle(actor, LEFT, -22, 17, 30);
        trail(actor, 30, 40, 16);
        actor.express(Expression.JOY, 0.6);
    }

    private static void cheer(Actor actor) {
        actor.hips(xyz(0.04, 0.04, 0.03), Turn.of(2, 6, 5));
        actor.chest(-10, -5, -5);
        actor.head(-15, -8, -3);
        actor.feet(
                Footing.flat(-0.03, 0, 10).onBall(14),
                Footing.flat(0.07, -0.42, 0).lifted(0.26, 100));
        actor.highArm(LEFT).raise(-24, 112, -100, 62).wrist(-35, 12, 0).grip(Grip.FIST);
        actor.highArm(RIGHT).raise(-10, 152, -80, 12).wrist(-15, 10, 0).grip(Grip.FIST);
        trail(actor, 70, 35, -8);
        actor.express(Expression.JOY, 1);
    }

    private static void think(Actor actor) {
        Side side = actor.freeSide();
        Side bearing = side.other();
        actor.hips(bearing.vector(0.045, 0, 0.015), bearing.mirror(Turn.of(-2, 5, 6)));
        actor.chest(3, 3 * side.sign(), 3 * side.sign());
        actor.head(3, 8 * side.sign(), -9 * side.sign());
        actor.leg(bearing).stand(Footing.flat(-0.02, 0, 10));
        actor.leg(side).stand(Footing.flat(0.02, 0.14, 24).onHeel(14));
        ArmRig arm = actor.highArm(side)
                .reach(actor.carried("head", actor.trunk().chin()), xyz(0.03, -0.125, 0.045), xyz(0.9, -1, 0.9))
                .hand(xyz(-0.22, 1, 0.05), xyz(-0.6, 0, -1))
                .grip(new Grip(0.3, 0.5, 0.75, 0.9, -0.6));
        actor.touch(arm, xyz(0, -0.5, 1), "head", "neck", "chest");
        if (actor.lowArm(bearing).isFull()) {
            dangle(actor, bearing, -6, 9, 16);
        } else {
            onHip(actor, bearing, 5 * bearing.sign());
        }
        trail(actor, 20, -60, 26);
        actor.express(Expression.DOUBT, 1);
    }

    private static void shrug(Actor actor) {
        actor.hips(xyz(-0.03, -0.005, 0.02), Turn.of(-1, -3, -4));
        actor.chest(-4, 4, 4);
        actor.head(3, 6, -12);
        actor.feet(Footing.flat(0.04, 0.06, 22), Footing.flat(0, 0, 10));
        for (Side side : Side.values()) {
            for (ArmRig arm : actor.arms(side)) {
                arm.hang(2, 8, -42, 98 + 8 * side.sign())
                        .hunch(15 + 3 * side.sign())
                        .wrist(-80, -32, 0)
                        .grip(Grip.OPEN.towards(Grip.RELAXED, 0.35));
            }
        }
        trail(actor, 25, 50, 8);
        actor.express(Expression.SMIRK, 1);
    }

    private static void fight(Actor actor) {
        actor.hips(xyz(0, -0.10, 0), Turn.of(6, -28, 0));
        actor.chest(12, -18, 0);
        actor.head(8, -5, 2);
        actor.feet(Footing.flat(0.09, 0.25, -4), Footing.flat(0.13, -0.27, 38).onBall(24));
        ArmRig lead = actor.highArm(LEFT);
        lead.reach(lead.shoulder(), xyz(0.03, 0.08, 0.37), xyz(0.35, -1, 0))
                .wrist(25, 6, -8)
                .grip(Grip.FIST);
        ArmRig rear = actor.highArm(RIGHT);
        rear.reach(rear.shoulder(), rear.isFull() ? xyz(0.06, -0.22, 0.34) : xyz(-0.01, 0.03, 0.24), xyz(0.6, -1, 0))
                .wrist(5, 10, -8)
                .grip(Grip.FIST);
        trail(actor, 45, -50, 10);
        actor.express(Expression.RESOLVE, 1);
    }

    private static void jump(Actor actor) {
        actor.hips(xyz(0, 0.22, 0), Turn.of(6, -6, 8));
        actor.chest(-8, 10, -9);
        actor.head(-14, 0, -2);
        actor.feet(
                Footing.flat(0.05, 0.10, 24).lifted(0.52, 55),
                Footing.flat(0.14, -0.56, 4).lifted(0.36, 105));
        ArmRig high = actor.highArm(RIGHT);
        high.raise(150, 38, 0, 24).wrist(20, 5, high.isFull() ? -40 : 0).grip(Grip.FIST);
        for (ArmRig arm : actor.arms(LEFT)) {
            arm.hang(-36, 40, 10, 30).wrist(10, -14, 0).grip(Grip.OPEN);
        }
        trail(actor, 20, 30, -12);
        actor.express(Expression.JOY, 0.9);
    }

    static void dangle(Actor actor, Side side, double forward, double out, double elbow) {
        for (ArmRig arm : actor.arms(side)) {
            arm.hang(forward, out, 8, elbow).wrist(10, 6, 0).grip(Grip.RELAXED);
        }
    }

    /** Rests a hand on the hip, with the hips turned by {@code yaw}. */
    private static void onHip(Actor actor, Side side, double yaw) {
        Quaternionf turn = side.mirror(Turn.of(0, yaw, 0));
        ArmRig arm = actor.lowArm(side)
                .reach(
                        actor.carried("hips", actor.trunk().waist(side)),
                        xyz(0.04, 0.04, -0.035).rotate(turn),
                        xyz(1, 0, -0.45))
                .hand(xyz(-0.25, -0.55, 0.8).rotate(turn), xyz(-1, -0.2, -0.2).rotate(turn))
                .grip(Grip.RESTING);
        actor.touch(arm, xyz(1, 0, 0.3).rotate(turn), "hips", "spine", "chest", side.joint("upperLeg", 0));
    }

    /** Sets the tail, and the wings, which rise as they open. */
    static void trail(Actor actor, double tailLift, double tailLeft, double wingsBack) {
        actor.appendages().tail(tailLift, tailLeft);
        actor.appendages().wings(wingsBack, _ -> 10 - 0.7 * wingsBack);
    }
}
