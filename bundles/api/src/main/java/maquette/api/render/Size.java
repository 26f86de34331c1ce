package maquette.api.render;

/** A picture's size in pixels, each side from 1 to {@link #LARGEST_SIDE}. */
public record Size(int width, int height) {
    public static final int LARGEST_SIDE = 8192;

    public Size {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
            throw new IllegalArgumentException("Each side of a picture must be from 1 to " + LARGEST_SIDE
                    + " pixels, not " + width + "x" + height);
        }
    }

    public float aspect() {
        return (float) width / height;
    }
}
