package maquette.generator.motion;

import java.util.List;
import maquette.generator.clay.Ease;

/**
 * A way of going, in place: the floor passes under the feet at a constant speed. Phase 0 is where the left foot lands.
 *
 * @param seconds for two steps
 * @param bounce the height of the hips over one step
 * @param lean of the chest
 * @param twist of the shoulders, against the hips
 */
record Gait(
        String name, float seconds, Stride stride, Track bounce, double sway, double lean, double twist, Swing swing) {
    static final Gait WALK = new Gait(
            "walk",
            1.05f,
            new Stride(
                    1.16,
                    0.6,
                    0.28,
                    Track.of(0, -19, 0.11, 0, 0.3, 0, 0.48, 15, 0.6, 48, 0.67, 60, 0.8, 22, 0.92, -12),
                    Track.of(0, -19, 0.11, 0, 0.54, 0, 0.6, 9, 0.69, 48, 0.8, 20, 0.92, -16),
                    Track.of(0, 0, 0.6, 0, 0.72, 0.03, 0.84, 0.022, 0.93, 0.024)),
            Track.of(0.1, -0.026, 0.6, 0.004),
            0.018,
            2,
            6,
            new Swing(-1, 19, 22, 13, 8, Grip.RELAXED));

    static final Gait RUN = new Gait(
            "run",
            0.7f,
            new Stride(
                    2.3,
                    0.32,
                    0.2,
                    Track.of(0, -7, 0.06, 0, 0.13, 0, 0.23, 18, 0.32, 52, 0.45, 92, 0.57, 92, 0.72, 42, 0.88, -4),
                    Track.of(0, -7, 0.06, 0, 0.27, 0, 0.32, 10, 0.45, 82, 0.57, 90, 0.72, 40, 0.88, -10),
                    Track.of(0, 0, 0.32, 0, 0.43, 0.11, 0.58, 0.27, 0.74, 0.2, 0.89, 0.1)),
            Track.of(0.28, -0.075, 0.8, 0.008),
            0.008,
            12,
            13,
            new Swing(-10, 38, 88, 16, 14, Grip.LOOSE));

    /**
     * The path of a foot. The tracks give its {@link Footing}.
     *
     * @param length how far the floor moves in a cycle
     * @param planted the share of the cycle that the foot spends on it
     * @param landing how far ahead the foot lands
     */
    record Stride(double length, double planted, double landing, Track heel, Track toes, Track lift) {
        /** How much of the floor's speed a foot has as it leaves and lands. All of it would fling the leg too far. */
        private static final double GROUND_MATCHING = 0.6;

        Footing at(double cycle, double out, double size) {
            double phase = Track.wrap(cycle);
            double ahead = landing - length * phase;
            double height = 0;
            if (phase > planted) {
                double t = (phase - planted) / (1 - planted);
                double drift = -GROUND_MATCHING * length * (1 - planted) * t * (1 - t) * (1 - 2 * t);
                ahead = landing - length * planted * Ease.step(1, 0, (float) t) + drift;
                height = lift.at(phase);
            }
            return new Footing(out, size * ahead, size * height, 0, heel.at(phase), toes.at(phase));
        }
    }

    /** The middle and the reach of an arm's swing, and of its elbow's; and how far the forearm turns in. */
    record Swing(double forward, double reach, double elbow, double elbowReach, double inward, Grip grip) {

        /** The elbow trails the shoulder, and the wrist the elbow. At phase 0 the arm is furthest forward. */
        void apply(ArmRig arm, double phase) {
            double shoulder = Track.swing(phase);
            arm.hang(
                            forward + reach * shoulder,
                            4 - shoulder,
                            inward * (1 + 0.5 * shoulder),
                            elbow + elbowReach * Track.swing(phase - 0.07))
                    .wrist(10, 4, 8 * Track.swing(phase - 0.2))
                    .grip(grip);
        }
    }

    Act act() {
        return new Act(name, seconds, this::perform);
    }

    private void perform(Actor actor, double phase) {
        double reach = Track.swing(phase);
        double weight = Track.swing(phase - stride.planted / 2);
        double rise = bounce.at(2 * phase);
        double jolt = Track.swing(2 * phase - 0.35);
        actor.hips(
                Side.LEFT.vector(sway * weight, rise, 0),
                Turn.of(0.7 * lean, -6 * Track.swing(phase + 0.03), 3.5 * Track.swing(phase - 0.17)),
                rise);
        actor.chest(lean * (1 + 0.1 * jolt) + 0.5 * jolt, twist * reach, -1.6 * Track.swing(phase - 0.22));
        actor.head(0.3 * lean + 0.7 * Track.swing(2 * phase - 0.5), 0.1 * twist * reach, -0.4 * weight);
        for (Side side : Side.values()) {
            limbs(actor, side, side == Side.LEFT ? phase : phase + 0.5);
        }
        actor.appendages()
                .tail(
                        lag -> 2.5 * lean + (5 + lean) * Track.swing(2 * (phase - lag) - 0.3),
                        lag -> 40 * Track.swing(phase - lag - 0.1));
        actor.appendages().wings(22 + lean, lag -> -6 + (2.5 + 0.4 * lean) * Track.swing(2 * (phase - lag) - 0.4));
        actor.express(Expression.SMILE, 0.2);
    }

    /** Four legs trot, with shorter steps, and the hind feet pass outside the forefeet. */
    private void limbs(Actor actor, Side side, double phase) {
        double size = actor.fourLegged() ? 0.75 : 1;
        actor.leg(side).stand(stride.at(phase, -0.04, size));
        actor.hindFoot(side, stride.at(phase + 0.5, 0.05, size));
        List<ArmRig> arms = actor.arms(side);
        for (int pair = 0; pair < arms.size(); pair++) {
            swing.apply(arms.get(pair), phase + 0.48 - 0.05 * pair);
        }
    }
}
