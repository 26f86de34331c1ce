package maquette.deform.cpu;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/** The two widths of vector, and the shuffles within each element of them. */
final class Lanes {
    /** One element. */
    static final VectorSpecies<Float> ONE = FloatVector.SPECIES_128;

    /** A group: as many elements as this processor takes at once. */
    static final VectorSpecies<Float> WIDE =
            FloatVector.SPECIES_PREFERRED.length() > ONE.length() ? FloatVector.SPECIES_PREFERRED : ONE;

    static final int GROUP_FLOATS = WIDE.length();
    static final int GROUP = GROUP_FLOATS / 4;

    static final VectorShuffle<Float> ONE_YZX = within(ONE, 1, 2, 0, 3);
    static final VectorShuffle<Float> YZX = within(WIDE, 1, 2, 0, 3);
    static final VectorShuffle<Float> ZXY = within(WIDE, 2, 0, 1, 3);
    static final VectorShuffle<Float> ALL_X = within(WIDE, 0, 0, 0, 0);
    static final VectorShuffle<Float> ALL_Y = within(WIDE, 1, 1, 1, 1);
    static final VectorShuffle<Float> ALL_Z = within(WIDE, 2, 2, 2, 2);
    static final VectorShuffle<Float> ALL_W = within(WIDE, 3, 3, 3, 3);

    /** Copies the first element into every element. */
    static final VectorShuffle<Float> REPEAT = VectorShuffle.fromOp(WIDE, lane -> lane % 4);

    /** Fills each element with one of the first floats. */
    static final VectorShuffle<Float> SPREAD = VectorShuffle.fromOp(WIDE, lane -> lane / 4);

    /** Makes an element of every three floats. Its fourth repeats its third. */
    static final VectorShuffle<Float> UNPACK = VectorShuffle.fromOp(WIDE, lane -> lane / 4 * 3 + Math.min(lane % 4, 2));

    /** A factor that clears the fourth float of each element. */
    static final float[] XYZ = each(1, 1, 1, 0);

    private Lanes() {}

    /** A group of equal elements, to be loaded once before a loop. */
    static float[] each(float x, float y, float z, float w) {
        float[] element = {x, y, z, w};
        float[] group = new float[GROUP_FLOATS];
        for (int lane = 0; lane < group.length; lane++) {
            group[lane] = element[lane % 4];
        }
        return group;
    }

    /** The least count of elements that fills whole groups. */
    static int wholeGroups(int elements) {
        return Math.ceilDiv(elements, GROUP) * GROUP;
    }

    private static VectorShuffle<Float> within(VectorSpecies<Float> species, int... axes) {
        return VectorShuffle.fromOp(species, lane -> lane - lane % 4 + axes[lane % 4]);
    }
}
