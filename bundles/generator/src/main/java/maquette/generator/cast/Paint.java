package maquette.generator.cast;

import java.util.Map;
import java.util.stream.Stream;
import maquette.api.character.Colour;
import maquette.api.mask.Mask;
import maquette.api.mask.Value;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.api.texture.BlendMode;
import maquette.api.texture.Fill;
import maquette.api.texture.TextureChannel;
import maquette.api.texture.TextureLayer;
import org.joml.Vector3f;

/** The words in which looks are written. Colours are sRGB, as in {@code 0xff8000}, and lengths are metres. */
final class Paint {
    static final Value YES = new Value.Flag(true);

    private static final Colour WHITE = new Colour(1, 1, 1);

    private Paint() {}

    static Colour linear(int srgb) {
        return new Colour(channel(srgb >> 16), channel(srgb >> 8), channel(srgb));
    }

    static int mix(int from, int to, float share) {
        Vector3f mixed = channels(from).lerp(channels(to), share).round();
        return (int) mixed.x << 16 | (int) mixed.y << 8 | (int) mixed.z;
    }

    /** From 0 for equal colours to about 1.7 for black and white. */
    static float contrast(int one, int other) {
        return channels(one).distance(channels(other)) / 255;
    }

    static TextureLayer tint(int srgb, double strength, Mask mask) {
        return TextureLayer.tint(mask, linear(srgb), (float) strength);
    }

    static TextureLayer tint(int srgb, double strength, String... regions) {
        return tint(srgb, strength, regions(regions));
    }

    /** A colour over all of a material. */
    static TextureLayer wash(int srgb, double strength) {
        return TextureLayer.of(new Fill.Solid(linear(srgb))).withOpacity((float) strength);
    }

    /** Darkens whatever colour lies under it, by this one where the pattern is 0 and not at all where it is 1. */
    static TextureLayer shading(Mask pattern, int shadow) {
        return TextureLayer.of(new Fill.Pattern(pattern, linear(shadow), WHITE)).withBlend(BlendMode.MULTIPLY);
    }

    /** The same, and raised where the pattern is 1. */
    static TextureLayer embossed(Mask pattern, int shadow, double height) {
        return shading(pattern, shadow).with(TextureChannel.HEIGHT, (float) height);
    }

    static TextureLayer roughness(double roughness) {
        return wash(0xffffff, 1).withChannels(Map.of(TextureChannel.ROUGHNESS, (float) roughness));
    }

    static TextureLayer roughness(double roughness, String... regions) {
        return roughness(roughness).withMask(regions(regions));
    }

    /** Each is optional, so that a coat fits any parts. */
    static Mask regions(String... names) {
        return union(Stream.of(names)
                .map(name -> Mask.of("region").with("region", name).with("optional", YES))
                .toArray(Mask[]::new));
    }

    static Mask union(Mask... masks) {
        return masks.length == 1 ? masks[0] : combine("union", masks);
    }

    /** The first should be the cheaper, since the second is asked only where that is not 0. */
    static Mask both(Mask first, Mask second) {
        return combine("multiply", first, second);
    }

    static Mask not(Mask mask) {
        return Mask.of("invert").with("mask", mask);
    }

    static Mask except(Mask mask, String... regions) {
        return both(not(regions(regions)), mask);
    }

    static Mask pattern(String type, double size) {
        return Mask.of(type).with("size", (float) size);
    }

    static Mask pattern(String type, double size, double cover, double softness) {
        return pattern(type, size).with("cover", (float) cover).with("softness", (float) softness);
    }

    /** Soft variation of about one size. */
    static Mask clouds(double size) {
        return pattern("noise", size, 0.5, 1).with("roughness", 0);
    }

    static Mask ball(Value centre, double radius, double falloff) {
        return Mask.of("radial")
                .with("centre", centre)
                .with("radius", (float) radius)
                .with("falloff", (float) falloff);
    }

    static Mask beyond(Value point, Value direction, double softness) {
        return Mask.of("plane")
                .with("point", point)
                .with("direction", direction)
                .with("softness", (float) softness);
    }

    /** Masks are laid on the body before it is shaped. */
    static Value at(double x, double y, double z) {
        return new Value.Point(new OmniPoint.InWorld(new Triple((float) x, (float) y, (float) z)));
    }

    static Value towards(double x, double y, double z) {
        return new Value.Vector(new Triple((float) x, (float) y, (float) z));
    }

    static Mask combine(String mode, Mask... masks) {
        return Mask.of("combine").with("mode", mode).with("masks", masks);
    }

    private static Vector3f channels(int srgb) {
        return new Vector3f((srgb >> 16) & 0xff, (srgb >> 8) & 0xff, srgb & 0xff);
    }

    /** Rounded, so that a recipe reads well. */
    private static float channel(int bits) {
        double value = (bits & 0xff) / 255.0;
        double linear = value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4);
        return Math.round(1e4 * linear) / 1e4f;
    }
}
