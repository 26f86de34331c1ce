package maquette.mask;

/** The soft edge that every mask shares. */
final class Ramp {
    private Ramp() {}

    /** Exactly 0 up to {@code from}, exactly 1 from {@code to} on, and a smoothstep between. They may be equal. */
    static float up(float from, float to, float value) {
        if (value >= to) {
            return 1;
        }
        if (value <= from) {
            return 0;
        }
        float share = (value - from) / (to - from);
        return share * share * (3 - 2 * share);
    }

    /** Exactly 1 in a core that is some share of a radius, and exactly 0 from the radius on. */
    static float disc(float radius, float core, float distance) {
        return 1 - up(core * radius, radius, distance);
    }
}
