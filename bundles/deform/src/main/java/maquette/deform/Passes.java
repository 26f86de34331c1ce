package maquette.deform;

import java.util.Arrays;

/**
 * Finds a few strong smoothing passes that do the work of many half steps.
 *
 * <p>A pass of strength {@code s} scales a ripple of frequency {@code f} by {@code 1 - s f}, so any run of passes is a
 * polynomial in {@code f}, with a root for each. Roots at the Chebyshev nodes of a band damp that band as well as any
 * can. The band's lower edge is set to smooth broad forms exactly as much as the half steps would, and from there the
 * strengths are fitted to the steps by least squares. Ten steps become four passes.
 */
final class Passes {
    private static final double HALF_STEP = 0.5;

    /** No ripple on a surface of triangles is finer: the three corners of one cannot all oppose each other. */
    private static final double HIGHEST_FREQUENCY = 1.5;

    /** How far the passes may differ from the steps at any frequency. */
    private static final double TOLERANCE = 0.1;

    private static final int FREQUENCIES = 200;
    private static final int SWEEPS = 20;

    private Passes() {}

    static float[] standingFor(int steps) {
        double[] wanted = new double[FREQUENCIES];
        Arrays.setAll(wanted, sample -> StrictMath.pow(1 - HALF_STEP * frequency(sample), steps));
        for (int count = 2; count < steps; count++) {
            double[] strengths = matching(steps, count);
            for (int turn = 0; turn < SWEEPS * count; turn++) {
                refit(strengths, turn % count, wanted);
            }
            if (error(strengths, wanted) < TOLERANCE) {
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

    /** Gives one pass the strength that suits the others best. Errors count over their frequency, as fine ripples are low. */
    private static void refit(double[] strengths, int pass, double[] wanted) {
        strengths[pass] = 0;
        double excess = 0;
        double leverage = 0;
        for (int sample = 0; sample < FREQUENCIES; sample++) {
            double others = response(strengths, frequency(sample));
            excess += others * (others - wanted[sample]) / frequency(sample);
            leverage += others * others;
        }
        strengths[pass] = excess / leverage;
    }

    private static double error(double[] strengths, double[] wanted) {
        double worst = 0;
        for (int sample = 0; sample < FREQUENCIES; sample++) {
            worst = Math.max(worst, Math.abs(response(strengths, frequency(sample)) - wanted[sample]));
        }
        return worst;
    }

    private static double response(double[] strengths, double frequency) {
        double response = 1;
        for (double strength : strengths) {
            response *= 1 - strength * frequency;
        }
        return response;
    }

    private static double frequency(int sample) {
        return HIGHEST_FREQUENCY * (sample + 1) / FREQUENCIES;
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
