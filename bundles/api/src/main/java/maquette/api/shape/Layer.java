package maquette.api.shape;

import maquette.mesh.Offsets;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a stack, with its names resolved on a base figure.
 *
 * @param opposite what a two-sided slider applies below 0, or {@link Offsets#NONE} to run the shape backwards
 * @param mask a weight from 0 to 1 for each point, or null for everywhere
 */
public record Layer(Offsets shape, Offsets opposite, float @Nullable [] mask, float strength, Blend blend, Side side) {

    /** A shape added everywhere. */
    public static Layer of(Offsets shape, float strength) {
        return new Layer(shape, Offsets.NONE, null, strength, Blend.ADD, Side.AS_MADE);
    }

    public Layer withStrength(float strength) {
        return new Layer(shape, opposite, mask, strength, blend, side);
    }
}
