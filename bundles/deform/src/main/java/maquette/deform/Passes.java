package maquette.deform;

import java.util.Arrays;

/**
 * Finds a few strong smoothing passes that do the work of many half steps.
 *
 * <p>A pass of strength {@code s} scales a ripple of frequency {@code f} by {@code 1 - s f}, so any run of passes is a
 * polynomial in {@code f}, with a root for each. Roots at the Chebyshev nodes of a band damp that band as well as any
 * can. The band's lower edge is set to smooth broad forms exactly as much as the half steps would. Ten steps become four
 * passes, and two hundred become nineteen.
 */
final class Passes {
    private static final double HALF_STEP = 0.5;

    /** No ripple on a surface of triangles is finer: the three corners of one cannot all oppose each other. */
    private static final double HIGHEST_FREQUENCY = 1.5;

    /** How far the passes may differ from the steps at any frequency. */
    private static final double TOLERANCE = 0.08;

    private Passes() {}

    static float[] standingFor(int steps) {
        for (int count = 2; count < steps; count++) {
            double[] strengths = matching(steps, count);
            if (error(steps, strengths) < TOLERANCE) {
                return inStableOrder(strengths);
            }
        }
        float[] plain = new float[steps];
        Arrays.fill(plain, (float) HALF_STEP);
        return plain;
    }

    /** Bisects for the band whose strengths add up to those of the steps. */
    private static double[] matching(int steps, int count) {
        double low = 0;
        double high = HIGHEST_FREQUENCY;
        double[] strengths = new double[count];
        for (int round = 0; round < 40; round++) {
            double edge = (low + high) / 2;
            double sum = 0;
            for (int pass = 0; pass < count; pass++) {
                double node = StrictMath.cos(Math.PI * (pass + 0.5) / count);
                strengths[pass] = 2 / (HIGHEST_FREQUENCY + edge + (HIGHEST_FREQUENCY - edge) * node);
                sum += strengths[pass];
            }
            if (sum > steps * HALF_STEP) {
                low = edge;
            } else {
                high = edge;
            }
        }
        return strengths;
    }

    private static double error(int steps, double[] strengths) {
        double worst = 0;
        for (int sample = 0; sample <= 200; sample++) {
            double frequency = HIGHEST_FREQUENCY * sample / 200;
            double response = 1;
            for (double strength : strengths) {
                response *= 1 - strength * frequency;
            }
            worst = Math.max(worst, Math.abs(response - StrictMath.pow(1 - HALF_STEP * frequency, steps)));
        }
        return worst;
    }

    /** Leja's order: each next root is the farthest from those before it, so that rounding errors do not grow. */
    private static float[] inStableOrder(double[] strengths) {
        double[] distances = new double[strengths.length];
        Arrays.fill(distances, 1);
        float[] ordered = new float[strengths.length];
        for (int pass = 0; pass < ordered.length; pass++) {
            int farthest = 0;
            for (int i = 1; i < distances.length; i++) {
                farthest = distances[i] > distances[farthest] ? i : farthest;
            }
            ordered[pass] = (float) strengths[farthest];
            for (int i = 0; i < distances.length; i++) {
                distances[i] *= Math.abs(1 / strengths[i] - 1 / strengths[farthest]);
            }
        }
        return ordered;
    }
}
