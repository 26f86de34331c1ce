package maquette.mask;

import maquette.api.mask.Parameter;
import org.joml.Vector3fc;

/** Gradient noise in space (Perlin, "Improving Noise", 2002), with a hash in place of the table so that none repeats. */
record Noise(int seed) {
    static final Parameter SEED = Parameter.ranged("seed", "Seed", Parameter.Kind.WHOLE, 0, 999_999, 0);

    /** Other noise, of the same seed. */
    Noise variant(int number) {
        return new Noise(hash(number, 0, 0));
    }

    /** Mostly between -0.6 and 0.6, with features about {@code size} apart. */
    float at(Vector3fc position, float size) {
        // The lattice is turned and shifted, or a figure's flat sides and mid-plane would show it.
        float x = position.x() / size;
        float y = position.y() / size;
        float z = position.z() / size;
        return at(
                0.8f * y + 0.6f * z + 0.31f,
                -0.8f * x + 0.36f * y - 0.48f * z + 0.57f,
                -0.6f * x - 0.48f * y + 0.64f * z + 0.83f);
    }

    /** The same with finer octaves, each weaker by {@code roughness}. */
    float fractal(Vector3fc position, float size, float roughness) {
        float sum = at(position, size);
        if (roughness > 0) {
            sum += roughness * (at(position, size / 2.13f) + roughness * at(position, size / 4.41f));
        }
        return sum / (float) Math.sqrt(1 + roughness * roughness * (1 + roughness * roughness));
    }

    int hash(int x, int y, int z) {
        int hash = x * 0x8DA6B343 + y * 0xD8163841 + z * 0xCB1AB31F + seed * 0x9E3779B9 + 1;
        hash = (hash ^ (hash >>> 16)) * 0x85EBCA6B;
        hash = (hash ^ (hash >>> 13)) * 0xC2B2AE35;
        return hash ^ (hash >>> 16);
    }

    /** One of a hash's four bytes, from -1 to 1. */
    static float signed(int hash, int part) {
        return (byte) (hash >> (8 * part)) / 128f;
    }

    private float at(float x, float y, float z) {
        int i = (int) Math.floor(x);
        int j = (int) Math.floor(y);
        int k = (int) Math.floor(z);
        float near = face(i, j, k, x - i, y - j, z - k);
        return 1.4f * blend(near, face(i, j, k + 1, x - i, y - j, z - k - 1), z - k);
    }

    private float face(int i, int j, int k, float x, float y, float z) {
        return blend(
                blend(slope(i, j, k, x, y, z), slope(i + 1, j, k, x - 1, y, z), x),
                blend(slope(i, j + 1, k, x, y - 1, z), slope(i + 1, j + 1, k, x - 1, y - 1, z), x),
                y);
    }

    private float slope(int i, int j, int k, float x, float y, float z) {
        int hash = hash(i, j, k);
        return signed(hash, 0) * x + signed(hash, 1) * y + signed(hash, 2) * z;
    }

    private static float blend(float from, float to, float t) {
        return from + t * t * t * (t * (6 * t - 15) + 10) * (to - from);
    }
}
