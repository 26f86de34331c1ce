package maquette.generator.cage;

import maquette.generator.clay.Ease;

/** A rectangle of the UV atlas, whose origin is at the top left. With its sides swapped it is a mirror image. */
public record Chart(float left, float top, float right, float bottom) {
    public static final Chart WHOLE = new Chart(0, 0, 1, 1);

    public float u(float across) {
        return Ease.mix(left, right, across);
    }

    public float v(float down) {
        return Ease.mix(top, bottom, down);
    }

    /** A rectangle within this one, in fractions of it. */
    public Chart part(float fromAcross, float fromDown, float toAcross, float toDown) {
        return new Chart(u(fromAcross), v(fromDown), u(toAcross), v(toDown));
    }

    public Chart row(int row, int rows) {
        return part(0, (float) row / rows, 1, (row + 1f) / rows);
    }

    public Chart column(int column, int columns) {
        return part((float) column / columns, 0, (column + 1f) / columns, 1);
    }

    /** The chart less a gutter all round, in units of the atlas. */
    public Chart inset(float gutter) {
        float across = Math.copySign(gutter, right - left);
        float down = Math.copySign(gutter, bottom - top);
        return new Chart(left + across, top + down, right - across, bottom - down);
    }

    /** The UVs of a quad that fills the chart, from the top left by way of the top right. */
    public float[] corners() {
        return new float[] {left, top, right, top, right, bottom, left, bottom};
    }
}
