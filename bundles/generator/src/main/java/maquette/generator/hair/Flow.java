package maquette.generator.hair;

import org.joml.Vector3f;

/** A sheet that hair runs over. Both of its measures go from 0 to 1: across the strands, and from roots to tips. */
interface Flow {

    Vector3f at(float across, float along);

    /** The unit direction in which locks stand out from the sheet. */
    Vector3f outward(float across, float along);

    /** The mirror image about x = 0. */
    default Flow mirrored() {
        Flow original = this;
        return new Flow() {
            @Override
            public Vector3f at(float across, float along) {
                return original.at(across, along).mul(-1, 1, 1);
            }

            @Override
            public Vector3f outward(float across, float along) {
                return original.outward(across, along).mul(-1, 1, 1);
            }
        };
    }
}
