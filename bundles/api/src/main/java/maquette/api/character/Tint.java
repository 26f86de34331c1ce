package maquette.api.character;

import maquette.api.mask.Mask;

/**
 * A coat of colour on one material, which becomes vertex colours.
 *
 * @param strength from 0 to 1: how much of what lies under it is covered where the mask is 1
 */
public record Tint(String material, Mask mask, Colour colour, float strength, Unknown unknown) {
    public Tint {
        if (!(strength >= 0 && strength <= 1)) {
            throw new IllegalArgumentException("a tint's strength must be from 0 to 1");
        }
    }

    public static Tint of(String material, Mask mask, Colour colour, float strength) {
        return new Tint(material, mask, colour, strength, Unknown.NOTHING);
    }

    public Tint withMask(Mask mask) {
        return new Tint(material, mask, colour, strength, unknown);
    }
}
