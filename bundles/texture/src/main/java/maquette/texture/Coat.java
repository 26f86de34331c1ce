package maquette.texture;

import java.util.Arrays;
import java.util.function.IntPredicate;
import maquette.api.character.Colour;
import maquette.api.mask.Mask;
import maquette.api.texture.Fill;
import maquette.api.texture.TextureLayer;
import org.jspecify.annotations.Nullable;

/** A layer on a canvas, with those of a mask, a pattern and a picture that it has. */
record Coat(
        TextureLayer layer,
        @Nullable Coverage mask,
        @Nullable Coverage pattern,
        @Nullable Swatch picture) {
    boolean touches(int chunk) {
        return mask == null || mask.touches(chunk);
    }

    /** The chunks on which it may act otherwise than another. */
    @SuppressWarnings("ReferenceEquality")
    IntPredicate unlike(Coat other) {
        Coverage own = mask;
        Coverage others = other.mask;
        if (own != null
                && others != null
                && pattern == other.pattern
                && picture == other.picture
                && layer.withMask(other.layer.mask()).equals(other.layer)) {
            return chunk -> own.of(chunk) != others.of(chunk);
        }
        return chunk -> touches(chunk) || other.touches(chunk);
    }

    /** How much of each of a chunk's texels it covers. */
    void weights(int chunk, float[] dest) {
        if (mask == null) {
            Arrays.fill(dest, layer.opacity());
        } else {
            spread(mask.of(chunk), 0, layer.opacity(), dest);
        }
        if (picture != null) {
            int[] pixels = picture.of(chunk);
            for (int i = 0; i < pixels.length; i++) {
                dest[i] *= (pixels[i] >>> 24) / 255f;
            }
        }
    }

    /** What it lays on each of a chunk's texels. */
    void values(int chunk, Lane.Part part, float amount, float[] dest) {
        if (picture != null) {
            int[] pixels = picture.of(chunk);
            for (int i = 0; i < pixels.length; i++) {
                dest[i] = amount * part.of(pixels[i]);
            }
        } else if (pattern != null && layer.fill() instanceof Fill.Pattern(Mask _, Colour low, Colour high)) {
            spread(pattern.of(chunk), amount * part.of(low, 0), amount * part.of(high, 1), dest);
        } else if (layer.fill() instanceof Fill.Solid(Colour colour)) {
            Arrays.fill(dest, amount * part.of(colour, 1));
        }
    }

    private static void spread(char[] shares, float low, float high, float[] dest) {
        float step = (high - low) * Coverage.UNIT;
        for (int i = 0; i < shares.length; i++) {
            dest[i] = low + step * shares[i];
        }
    }
}
