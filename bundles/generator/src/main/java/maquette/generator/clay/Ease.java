package maquette.generator.clay;

/** The curves that blend one thing into another. */
public final class Ease {
    private Ease() {}

    public static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    /** Rises smoothly from 0 at {@code from} to 1 at {@code to}, which may be the smaller. */
    public static float step(float from, float to, float value) {
        float t = Math.clamp((value - from) / (to - from), 0, 1);
        return t * t * (3 - 2 * t);
    }

    /** A bell that is 1 at its centre, and 0 from {@code reach} away. */
    public static float bell(float centre, float reach, float value) {
        return step(reach, 0, Math.abs(value - centre));
    }

    /** The smaller of two values, rounded with continuous curvature where they are within {@code blend}. */
    public static float min(float a, float b, float blend) {
        float overlap = blend - Math.abs(a - b);
        return overlap > 0 ? Math.min(a, b) - overlap * overlap * overlap / (6 * blend * blend) : Math.min(a, b);
    }

    public static float max(float a, float b, float blend) {
        return -min(-a, -b, blend);
    }
}
