package maquette.generator.motion;

import static maquette.generator.motion.Side.LEFT;

/** The loops in which the feet stay where they are. They share one stance, so they blend without a slide. */
final class Standing {
    static final Act IDLE = new Act("idle", 6, Standing::idle);
    static final Act WAVE = new Act("wave", 3, Standing::wave);

    private static final Footing LEFT_FOOT = Footing.flat(0.005, -0.005, 8);
    private static final Footing RIGHT_FOOT = Footing.flat(0.025, 0.05, 14);

    private static final Track WEIGHT = Track.of(0.05, 1, 0.3, 0.8, 0.56, -0.55, 0.76, -0.4);
    private static final Track BREATH = Track.of(0, -1, 0.42, 1);
    private static final Track GLANCE = Track.of(0.05, 0, 0.3, 1.5, 0.39, -11, 0.62, -13, 0.73, 2);
    private static final Track IDLE_BLINKS = Track.of(0.3, 0, 0.3167, 1, 0.35, 0, 0.7833, 0, 0.8, 1, 0.8333, 0);

    private static final Track RAISE = Track.of(0.02, 0, 0.2, 1.03, 0.28, 1, 0.72, 1, 0.95, 0);
    private static final Track WAVING = Track.of(0.12, 0, 0.26, 1, 0.64, 1, 0.78, 0);
    private static final Track WAVE_BLINK = Track.of(0.8, 0, 0.8333, 1, 0.9, 0);

    private Standing() {}

    private static void idle(Actor actor, double phase) {
        double breath = BREATH.at(2 * phase);
        double glance = GLANCE.at(phase);
        stand(actor, WEIGHT.at(phase), WEIGHT.at(phase - 0.04), breath, 0.25 * GLANCE.at(phase - 0.03));
        actor.head(0.5 - 0.7 * BREATH.at(2 * phase - 0.1), glance, 1.5 * WEIGHT.at(phase - 0.08));
        for (Side side : Side.values()) {
            dangle(actor, side, WEIGHT.at(phase - 0.07), BREATH.at(2 * phase - 0.08));
        }
        actor.appendages().tail(lag -> 4 * Track.swing(phase - lag), lag -> 30 * Track.swing(2 * phase - lag));
        actor.appendages().wings(22, lag -> -6 + 2.5 * BREATH.at(2 * phase - lag - 0.1));
        actor.express(Expression.SMILE, 0.35 - 0.025 * Math.min(glance, 0));
        // The eyes get there before the head does.
        double lead = (GLANCE.at(phase + 0.04) - glance) / 16;
        actor.express(lead > 0 ? Expression.LOOK_LEFT : Expression.LOOK_RIGHT, Math.abs(lead));
        actor.express(Expression.BLINK, IDLE_BLINKS.at(phase));
    }

    private static void wave(Actor actor, double phase) {
        double raise = RAISE.at(phase);
        double late = RAISE.at(phase - 0.03);
        double beat = beat(phase);
        Side side = actor.freeSide();
        // The body leans away from the hand.
        double away = -side.sign();
        stand(actor, 1 + away * 0.25 * raise, 1 + away * (0.8 * late + 0.2 * beat), -1 + 2 * raise, -6 * away * raise);
        actor.head(1 - 3 * late, -2 * away * late, 1.5 + 5 * away * late);
        dangle(actor, side.other(), 1, -1 + 2 * late);
        dangle(actor, side, 1, -1);
        // The elbow bends before the arm has risen, so that the hand comes up close to the body.
        double fold = Math.max(RAISE.at(phase + 0.02), RAISE.at(phase - 0.03));
        ArmRig arm = actor.arms(side).getFirst();
        double hanging = 4.8 + 2.6 * side.sign();
        arm.hang(
                        -1 + 26 * raise,
                        hanging + raise * (69.2 - hanging - arm.hang() + 4 * beat(phase + 0.02)),
                        8 - 82 * raise,
                        18.5 + fold * (75 + 19 * beat))
                .wrist(10 + 4 * late, 5 - 15 * late, 16 * beat(phase - 0.035))
                .grip(Grip.RELAXED.towards(Grip.OPEN, late));
        actor.appendages().tail(_ -> 25 * late, lag -> 35 * Track.swing(3 * phase - lag));
        actor.appendages().wings(22 - 8 * late, lag -> -8 + 12 * RAISE.at(phase - 0.3 * lag));
        actor.express(Expression.SMILE, 0.35 + 0.65 * Math.min(fold, 1));
        actor.express(Expression.JOY, 0.6 * Math.max(late, 0));
        actor.express(Expression.BLINK, WAVE_BLINK.at(phase));
    }

    private static double beat(double phase) {
        return WAVING.at(phase) * Track.swing(6 * phase);
    }

    /** The hips go over the leg that bears the weight, which is 1 on the left, and the shoulders tilt against them. */
    private static void stand(Actor actor, double weight, double tilt, double breath, double yaw) {
        actor.hips(LEFT.vector(0.032 * weight, -0.003 * weight * weight, 0.005), Turn.of(0, 3 * weight, 3.8 * weight));
        actor.chest(-1 - 1.3 * breath, yaw, -2.2 * tilt);
        actor.feet(LEFT_FOOT, RIGHT_FOOT);
    }

    private static void dangle(Actor actor, Side side, double weight, double breath) {
        for (ArmRig arm : actor.arms(side)) {
            arm.hang(-2 - breath, 5.5 + 2.6 * side.sign() * weight + 0.7 * breath, 8, 20 + 1.5 * breath)
                    .wrist(10, 5, 0)
                    .grip(Grip.RELAXED);
        }
    }
}
