package maquette.generator.hair;

import maquette.generator.clay.Ease;

/** The section of a lock: two nearly flat slopes that meet in a crisp ridge, off the middle, over a keel. */
final class Blade {
    static final int CORNERS = 8;

    private static final float[] SIDE = {-1, -0.86f, -0.34f, -0.14f, 0.42f, 0.87f, 1, 0};
    private static final float[] HEIGHT = {0, 0.36f, 0.97f, 1, 0.7f, 0.32f, 0, -0.6f};
    private static final float[] LIGHT = {0.3f, 0.62f, 1, 0.95f, 0.8f, 0.6f, 0.3f, 0.35f};

    private Blade() {}

    /** From -1 at one edge to 1 at the other. */
    static float side(float turn) {
        return between(SIDE, turn);
    }

    /** 1 on the ridge, 0 at the edges and negative underneath. */
    static float height(float turn) {
        return between(HEIGHT, turn);
    }

    /** Grooves are darkest near the roots, where locks crowd. */
    static float light(float along, float turn) {
        return Ease.mix(between(LIGHT, turn), 1, 0.45f * Ease.step(0.6f, 1, along))
                * Ease.mix(0.62f, 1, Ease.step(0, 0.4f, along));
    }

    private static float between(float[] values, float turn) {
        int corner = (int) (turn * CORNERS);
        return Ease.mix(values[corner], values[(corner + 1) % CORNERS], turn * CORNERS - corner);
    }
}
