package maquette.deform;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The few directions in which some long vectors differ most from their mean.
 *
 * @param axes of unit length and at right angles, the strongest first
 */
record PrincipalAxes(float[] mean, List<float[]> axes) {
    private static final int POWER_STEPS = 100;

    /**
     * Works on the small matrix of the samples' products (Sirovich's method of snapshots), and leaves them {@linkplain #centre centred}.
     *
     * @param slack the share of the samples' RMS length that may stay unexplained
     * @param noise a sample's length that is not worth an axis
     */
    static PrincipalAxes of(List<float[]> samples, int most, double slack, double noise) {
        int count = samples.size();
        double energy =
                samples.stream().mapToDouble(sample -> dot(sample, sample)).sum();
        float[] mean = new float[samples.getFirst().length];
        samples.forEach(sample -> add(mean, sample, 1.0 / count));
        samples.forEach(sample -> add(sample, mean, -1));
        float[][] gram = new float[count][count];
        IntStream.range(0, count).parallel().forEach(a -> {
            for (int b = 0; b <= a; b++) {
                gram[a][b] = (float) dot(samples.get(a), samples.get(b));
                gram[b][a] = gram[a][b];
            }
        });
        double enough = Math.max(slack * slack * energy, noise * noise * count);
        List<float[]> axes = new ArrayList<>();
        while (axes.size() < most
                && IntStream.range(0, count).mapToDouble(i -> gram[i][i]).sum() > enough) {
            float[] mix = takeStrongest(gram);
            float[] axis = new float[mean.length];
            IntStream.range(0, count).forEach(i -> add(axis, samples.get(i), mix[i]));
            axes.forEach(earlier -> add(axis, earlier, -dot(axis, earlier)));
            axes.add(unit(axis));
        }
        return new PrincipalAxes(mean, axes);
    }

    /** Takes the mean from a vector, and returns it. */
    float[] centre(float[] vector) {
        add(vector, mean, -1);
        return vector;
    }

    /** How far a centred vector lies along each axis. */
    double[] coordinates(float[] centred) {
        return axes.stream().mapToDouble(axis -> dot(axis, centred)).toArray();
    }

    static void add(float[] sum, float[] vector, double factor) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += (float) factor * vector[i];
        }
    }

    /** Finds the strongest eigenvector by power iteration, and removes it from the matrix. */
    private static float[] takeStrongest(float[][] gram) {
        int start = IntStream.range(0, gram.length)
                .boxed()
                .max(Comparator.comparingDouble(i -> gram[i][i]))
                .orElseThrow();
        float[] vector = unit(gram[start]);
        for (int step = 0; step < POWER_STEPS; step++) {
            vector = unit(product(gram, vector));
        }
        double strength = dot(vector, product(gram, vector));
        for (int row = 0; row < gram.length; row++) {
            add(gram[row], vector, -strength * vector[row]);
        }
        return vector;
    }

    private static float[] product(float[][] symmetric, float[] vector) {
        float[] product = new float[vector.length];
        IntStream.range(0, vector.length).forEach(row -> add(product, symmetric[row], vector[row]));
        return product;
    }

    private static float[] unit(float[] vector) {
        float[] unit = new float[vector.length];
        add(unit, vector, 1 / Math.max(Math.sqrt(dot(vector, vector)), Float.MIN_NORMAL));
        return unit;
    }

    private static double dot(float[] first, float[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += (double) first[i] * second[i];
        }
        return sum;
    }
}
