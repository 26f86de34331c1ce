package maquette.api.mask;

/**
 * One channel of a picture.
 *
 * @param values unsigned, row by row from the top; 255 stands for 1, with no gamma
 */
public record Pixels(int width, int height, byte[] values) {

    public float get(int x, int y) {
        return (values[y * width + x] & 0xff) / 255f;
    }

    /** The bilinear value, where u and v run from 0 at the top left to 1. The edges go on for ever. */
    public float at(float u, float v) {
        float x = Math.clamp(u * width - 0.5f, 0, width - 1);
        float y = Math.clamp(v * height - 0.5f, 0, height - 1);
        int top = (int) y;
        float upper = inRow(x, top);
        return upper + (y - top) * (inRow(x, Math.min(top + 1, height - 1)) - upper);
    }

    private float inRow(float x, int y) {
        int left = (int) x;
        return get(left, y) + (x - left) * (get(Math.min(left + 1, width - 1), y) - get(left, y));
    }
}
