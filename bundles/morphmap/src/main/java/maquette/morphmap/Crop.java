package maquette.morphmap;

/** A rectangle of texels, counted from the layout's top left. */
record Crop(int x, int y, int width, int height) {

    static Crop whole(int size) {
        return new Crop(0, 0, size, size);
    }

    boolean contains(int column, int row) {
        return column >= x && column < x + width && row >= y && row < y + height;
    }

    Crop union(Crop other) {
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Crop(
                left,
                top,
                Math.max(x + width, other.x + other.width) - left,
                Math.max(y + height, other.y + other.height) - top);
    }

    /** Where a texel's first channel is among the rectangle's, which has three for each. */
    int at(int column, int row) {
        return 3 * ((row - y) * width + column - x);
    }
}
