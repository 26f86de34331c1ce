package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;
import static maquette.generator.head.HeadSpace.at;

import maquette.generator.clay.Field;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The form of one species' head, in head space.
 *
 * @param bust the skin, but for the lids' margins, the lips and the nose pad
 * @param snout from 0 for a flat face to 1 for a long muzzle
 */
record Anatomy(
        Bust bust,
        Eye eye,
        Nose nose,
        Mouth mouth,
        Bite bite,
        Vector3fc cheek,
        Vector3fc chin,
        Coat coat,
        float snout) {
    /** The jaw turns about the line along x through this place. */
    static final Vector3fc HINGE = at(0, -32, 2);

    /**
     * The teeth, and the jaw that holds them.
     *
     * @param teeth how many stand in each half of each jaw
     * @param pointed from 0 for chisels to 1 for cones
     * @param fang the length of the upper canines beyond the others
     * @param gape how far the jaw opens, in degrees
     */
    record Bite(int teeth, float pointed, float fang, float gape) {}

    /**
     * The fur or hide of the face.
     *
     * @param muzzle holds the part of the face that is paler, besides the lower jaw and the throat
     * @param ruff how far the fur of the cheeks stands out
     */
    record Coat(Field muzzle, float ruff) {}

    /** A face with its eyes set in, which gives way to the cranium wherever all heads must agree. */
    static Bust bust(Field face, Eye eye) {
        Field seeing = eye.setInto(face);
        return new Bust((x, y, z) -> {
            float freedom = Cranium.freedom(x, y, z);
            float own = freedom > 0 ? seeing.distance(x, y, z) : 0;
            return freedom < 1 ? mix(Cranium.SKULL.distance(x, y, z), own, freedom) : own;
        });
    }

    /** Whether it has a nose pad, a cleft lip and fur. */
    boolean furred() {
        return coat.ruff > 0;
    }

    Vector3f noseTip() {
        return nose.on(bust, 0, 0);
    }

    /** The place where the lips meet, from -1 at the right corner to 1 at the left. */
    Vector3f lips(float along) {
        return mouth.on(bust, along, 0);
    }

    /** The line under the left eyebrow, from 0 near the nose to 1 near the temple. */
    Vector3f brow(float along) {
        Vector3f above = eye.front()
                .add(mix(-26, 27, along), eye.opening().upper() + mix(18.2f - snout, 16.2f - snout, along), 0);
        return bust.cast(at(0, above.y, 0), above.mul(1, 0, 1 - 0.25f * along * along));
    }
}
