package maquette.mesh;

/**
 * One animated property.
 *
 * @param target the index of a joint or, for {@link Property#WEIGHT}, of a shape
 */
public record Channel(int target, Property property, Curve curve) {

    public Channel {
        if (curve.width() != property.width()) {
            throw new IllegalArgumentException(property + " takes " + property.width() + " numbers a key");
        }
    }

    /** What a channel sets. */
    public enum Property {
        TRANSLATION(3),
        ROTATION(4),
        SCALE(3),
        WEIGHT(1);

        private final int width;

        Property(int width) {
            this.width = width;
        }

        /** The floats in one value. */
        public int width() {
            return width;
        }
    }
}
