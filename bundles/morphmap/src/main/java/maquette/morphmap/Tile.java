package maquette.morphmap;

import org.joml.Vector3f;

/**
 * One image as numbers: a field of vectors over the layout, which is zero outside the crop.
 *
 * @param range the value of {@link #STEPS} steps
 * @param steps x, y and z of each texel in the crop
 */
record Tile(Crop crop, float range, short[] steps) {
    static final int STEPS = Short.MAX_VALUE;

    /** What a PNG holds for no steps. */
    static final int ZERO = 1 << 15;

    /** Rounding leaves half a step where the baker meant nothing, and shapes are to stay sparse. */
    private static final float DEAD_STEPS = 0.75f;

    private static final int GRAIN = 64;

    static Tile of(Crop crop, float[] texels) {
        float range = 0;
        for (float value : texels) {
            if (Math.abs(value) > range) {
                range = Math.abs(value);
            }
        }
        short[] steps = new short[texels.length];
        double scale = (double) STEPS / range;
        for (int i = 0; i < steps.length; i++) {
            if (texels[i] != 0) {
                steps[i] = (short) Math.rint(texels[i] * scale);
            }
        }
        return new Tile(crop, range, steps);
    }

    /** The same field to ten bits. The rest would be noise to PNG's compression, and most of the file. */
    Tile coarse() {
        short[] rounded = new short[steps.length];
        for (int i = 0; i < rounded.length; i++) {
            rounded[i] = (short) (Math.min(steps[i] + GRAIN / 2, STEPS) & -GRAIN);
        }
        return new Tile(crop, range, rounded);
    }

    Vector3f sample(Taps taps, Vector3f dest) {
        dest.zero();
        for (int tap = 0; tap < Taps.COUNT; tap++) {
            if (crop.contains(taps.column(tap), taps.row(tap))) {
                int at = crop.at(taps.column(tap), taps.row(tap));
                float weight = taps.weight(tap);
                dest.add(weight * steps[at], weight * steps[at + 1], weight * steps[at + 2]);
            }
        }
        return Math.abs(dest.get(dest.maxComponent())) < DEAD_STEPS ? dest.zero() : dest.mul(range / STEPS);
    }

    boolean isBlank(int column, int row) {
        int at = crop.at(column, row);
        return !crop.contains(column, row) || (steps[at] | steps[at + 1] | steps[at + 2]) == 0;
    }
}
