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
                    1.18,
                    0.6,
                    0.29,
                    Track.of(0, -20, 0.12, 0, 0.31, 0, 0.48, 12, 0.6, 47, 0.67, 58, 0.8, 20, 0.92, -12),
                    Track.of(0, -20, 0.12, 0, 0.54, 0, 0.6, 9, 0.69, 46, 0.8, 18, 0.92, -16),
                    Track.of(0, 0, 0.6, 0, 0.72, 0.014, 0.86, 0.008)),
            Track.of(0.06, -0.028, 0.56, 0.002),
            0.018,
            2,
            6,
            new Swing(-3, 18, 22, 11, 6, 8, Grip.RELAXED));

    static final Gait RUN = new Gait(
            "run",
            0.7f,
            new Stride(
                    2.3,
                    0.3,
                    0.21,
                    Track.of(0, -9, 0.06, 0, 0.13, 0, 0.22, 16, 0.3, 48, 0.43, 98, 0.55, 105, 0.72, 48, 0.88, -4),
                    Track.of(0, -9, 0.06, 0, 0.25, 0, 0.3, 14, 0.43, 92, 0.55, 103, 0.72, 46, 0.88, -10),
                    Track.of(0, 0, 0.3, 0, 0.42, 0.11, 0.57, 0.25, 0.74, 0.16, 0.89, 0.085)),
            Track.of(0.26, -0.066, 0.8, 0.012),
            0.008,
            12,
            13,
            new Swing(-7, 38, 98, 14, 13, 20, Grip.LOOSE));

    /**
     * The path of a foot. The tracks give its {@link Footing}.
     *
     * @param length how far the floor moves in a cycle
     * @param planted the share of the cycle that the foot spends on it
     * @param landing how far ahead the foot lands
     */
    record Stride(double length, double planted, double landing, Track heel, Track toes, Track lift) {
        /** The least arch of a step. It is steep at both ends, so that the foot does not skim the floor. */
        private static final double ARCH = 0.012;

        Footing at(double cycle, double out, double middle, double size) {
            double phase = Track.wrap(cycle);
            double ahead = landing - length * phase;
            double height = 0;
            if (phase > planted) {
                double t = (phase - planted) / (1 - planted);
                ahead = landing - length * (planted * Ease.step(1, 0, (float) t) - (1 - planted) * drift(t));
                height = size * lift.at(phase) + ARCH * Math.sqrt(4 * t * (1 - t));
            }
            return new Footing(out, middle + size * ahead, height, 0, heel.at(phase), toes.at(phase));
        }

        /** Gives a foot the floor's speed as it leaves and, late so as not to fling the leg, as it lands. */
        private static double drift(double t) {
            return t * (1 - t) * (t * (0.35 + 0.65 * StrictMath.pow(t, 6)) - (1 - t));
        }
    }

    /** The middle and the reach of an arm's swing, and of its elbow's; how wide it swings, and how far the forearm turns in. */
    record Swing(double forward, double reach, double elbow, double elbowReach, double out, double inward, Grip grip) {

        /** The elbow trails the shoulder, and the wrist the elbow. At phase 0 the arm is furthest forward. */
        void apply(ArmRig arm, double phase) {
            double shoulder = Track.swing(phase);
            arm.hang(
                            forward + reach * shoulder,
                            out - shoulder,
                            inward * (0.25 + shoulder),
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
        actor.express(Expression.SMILE, 0.35);
    }

    /** Four legs trot, with shorter steps, and the hind feet pass outside the forefeet. */
    private void limbs(Actor actor, Side side, double phase) {
        double size = actor.fourLegged() ? 0.75 : 1;
        // Paws rest right under the hips, where soles have their ankles.
        double middle = actor.leg(side).digitigrade() ? 0.06 : 0;
        actor.leg(side).stand(stride.at(phase, -0.04, middle, size));
        actor.hindFoot(side, stride.at(phase + 0.5, 0.05, middle, size));
        List<ArmRig> arms = actor.arms(side);
        for (int pair = 0; pair < arms.size(); pair++) {
            swing.apply(arms.get(pair), phase + 0.48 - 0.05 * pair);
        }
    }
}
