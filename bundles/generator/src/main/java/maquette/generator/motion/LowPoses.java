package maquette.generator.motion;

import static maquette.generator.motion.Poses.trail;
import static maquette.generator.motion.Poses.xyz;
import static maquette.generator.motion.Side.LEFT;
import static maquette.generator.motion.Side.RIGHT;

import java.util.List;

/** The poses that fold the body. */
final class LowPoses {
    static final List<Act> ALL = List.of(
            Act.pose("bow", LowPoses::bow),
            Act.pose("crouch", LowPoses::crouch),
            Act.pose("kneel", LowPoses::kneel),
            Act.pose("sit", LowPoses::sit));

    private LowPoses() {}

    private static void bow(Actor actor) {
        actor.hips(xyz(0, -0.04, -0.10), Turn.of(26, 6, 0));
        actor.chest(52, 8, -4);
        actor.head(56, 4, 0);
        actor.feet(Footing.flat(-0.01, -0.10, 22), Footing.flat(-0.04, 0.24, 14).onHeel(16));
        ArmRig arm = actor.lowArm(actor.freeSide())
                .reach(actor.carried("spine", actor.trunk().belly()), xyz(0.06, -0.01, 0.10), xyz(1, -0.5, 0.2))
                .hand(xyz(-1, 0.1, 0), xyz(0, 0.7, -0.7))
                .grip(Grip.RESTING);
        actor.touch(arm, xyz(0, -0.6, 0.8), "hips", "spine", "chest");
        actor.highArm(actor.freeSide().other())
                .raise(-22, 68, -20, 14)
                .wrist(-40, -12, 0)
                .grip(Grip.OPEN);
        trail(actor, 15, 30, 5);
        actor.express(Expression.SMILE, 0.7);
        actor.express(Expression.BLINK, 1);
    }

    private static void crouch(Actor actor) {
        actor.hips(xyz(0, -0.50, -0.09), Turn.of(20, -6, 0));
        actor.chest(36, 4, 0);
        actor.head(2, 10, 2);
        actor.feet(Footing.flat(0.08, 0.07, 22), Footing.flat(0.07, -0.05, 26).onBall(30));
        for (Side side : Side.values()) {
            ArmRig arm = actor.lowArm(side);
            arm.reach(actor.leg(side).knee(), xyz(-0.06, 0.11 + 0.03 * side.sign(), 0.17), xyz(1, -0.6, -0.2))
                    .wrist(arm.isFull() ? -60 : 45, 24, 0)
                    .grip(Grip.RELAXED);
        }
        trail(actor, 20, 50, 20);
        actor.express(Expression.RESOLVE, 0.4);
    }

    private static void kneel(Actor actor) {
        actor.hips(xyz(0, -0.42, 0), Turn.of(2, -6, 3));
        actor.chest(10, 4, 0);
        actor.head(-4, 6, 0);
        actor.feet(Footing.flat(0.02, 0.38, 8), Footing.flat(-0.02, -0.55, 0).onBall(72));
        actor.restOn("upperLeg.R", "lowerLeg.R");
        ArmRig arm = actor.lowArm(LEFT)
                .reach(actor.leg(LEFT).knee(), xyz(0.015, 0.09, -0.07), xyz(1, -0.3, -0.6))
                .hand(xyz(-0.25, -0.15, 1), xyz(0, -1, 0))
                .grip(Grip.RELAXED.towards(Grip.RESTING, 0.5));
        actor.touch(arm, xyz(0, 1, 0), "upperLeg.L", "lowerLeg.L");
        Poses.dangle(actor, RIGHT, 6, 11, 20);
        trail(actor, 10, 50, 26);
        actor.express(Expression.SMILE, 0.5);
    }

    /** On the floor, leaning back on one hand, with the other arm over a raised knee. */
    private static void sit(Actor actor) {
        actor.hips(xyz(0, -0.78, 0), Turn.of(-34, 0, 0), -0.78);
        actor.chest(-14, -12, 10);
        actor.head(-2, 12, -4);
        actor.feet(Footing.flat(0.07, 0.46, 12), Footing.flat(0.12, 0.88, 20).onHeel(52));
        for (Side side : Side.values()) {
            actor.hindFoot(side, Footing.flat(0.24, 0.30, 40));
        }
        actor.restOn("hips", "barrel", "upperLeg.L", "upperLeg.R");
        ArmRig arm = actor.lowArm(LEFT)
                .reach(actor.leg(LEFT).knee(), xyz(0.01, 0.085, -0.02), xyz(1, -0.5, -0.3))
                .hand(xyz(-0.2, -0.45, 1), xyz(0, -1, -0.4))
                .grip(Grip.RELAXED);
        actor.touch(arm, xyz(0, 1, 0), "upperLeg.L", "lowerLeg.L");
        ArmRig prop = actor.lowArm(RIGHT);
        prop.reach(prop.shoulder().mul(1, 0, 1), xyz(0.17, 0.03, -0.14), xyz(0.3, 0, -1))
                .hand(xyz(1, 0, -0.2), xyz(0, -1, 0))
                .grip(Grip.RESTING.towards(Grip.OPEN, 0.7))
                .touchFloor(actor.floor());
        trail(actor, 30, 90, -8);
        actor.express(Expression.SMILE, 0.7);
    }
}
