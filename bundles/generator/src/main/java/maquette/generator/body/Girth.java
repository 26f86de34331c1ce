package maquette.generator.body;

import maquette.generator.clay.Spindle;
import org.joml.Vector3fc;

/**
 * How far a limb's flesh reaches from its bones, in millimetres.
 *
 * @param along 0 at the limb's first joint, 1 at its second, and so on
 */
record Girth(float along, int inner, int outer, int back, int front) {

    /** The section round a place on a limb that runs along y, with its outer side towards +x. */
    Spindle.Section around(Vector3fc bone, float scale) {
        float metres = scale / 1000;
        return new Spindle.Section(
                bone.y(),
                bone.x() - inner * metres,
                bone.x() + outer * metres,
                bone.z() - back * metres,
                bone.z() + front * metres);
    }
}
