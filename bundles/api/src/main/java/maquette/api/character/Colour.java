package maquette.api.character;

/** A base colour in linear light, with each channel from 0 to 1. */
public record Colour(float red, float green, float blue) {

    public Colour {
        if (!(Math.min(red, Math.min(green, blue)) >= 0 && Math.max(red, Math.max(green, blue)) <= 1)) {
            throw new IllegalArgumentException("a colour's channels must be from 0 to 1");
        }
    }
}
