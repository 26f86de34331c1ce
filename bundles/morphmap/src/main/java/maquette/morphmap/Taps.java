package maquette.morphmap;

/**
 * The four texels that a bilinear sample reads, as a GPU does when it clamps to the edge.
 *
 * @param x the column of the two on the left
 * @param y the row of the two on top
 * @param right the weight of the next column
 * @param down the weight of the next row
 */
record Taps(int x, int y, float right, float down) {
    static final int COUNT = 4;

    static Taps at(float u, float v, int size) {
        float across = Math.clamp(u * size - 0.5f, 0, size - 1f);
        float along = Math.clamp(v * size - 0.5f, 0, size - 1f);
        int x = Math.min((int) across, size - 2);
        int y = Math.min((int) along, size - 2);
        return new Taps(x, y, across - x, along - y);
    }

    /** The column or row of the texel that holds a u or v. */
    static int texel(float coordinate, int size) {
        return Math.clamp((long) (coordinate * size), 0, size - 1);
    }

    int column(int tap) {
        return x + (tap & 1);
    }

    int row(int tap) {
        return y + (tap >> 1);
    }

    float weight(int tap) {
        return ((tap & 1) == 0 ? 1 - right : right) * (tap < 2 ? 1 - down : down);
    }
}
