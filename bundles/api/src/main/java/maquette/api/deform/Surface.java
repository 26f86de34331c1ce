package maquette.api.deform;

import maquette.api.gpu.Handle;

/**
 * The result of a frame, in world space, where its back end left it: a position for each point and a unit normal for
 * each wedge. Each takes four floats, of which the last means nothing.
 */
public sealed interface Surface {

    /** Where each point and wedge is. It stays the same object for as long as one back end runs an instance. */
    Layout layout();

    /** Returns once the frame is complete. Drawing needs no such wait; timing does. */
    void finish();

    /** The surface in main memory. A device's is read back, which only an export should ask for. */
    Host read();

    /** The positions of a few of the figure's points, three floats each. A device sends back nothing else. */
    float[] probe(int[] points);

    /** A surface in main memory. */
    record Host(Layout layout, float[] positions, float[] normals) implements Surface {

        @Override
        public void finish() {}

        @Override
        public Host read() {
            return this;
        }

        @Override
        public float[] probe(int[] points) {
            return gather(positions, layout.slotsOf(points));
        }

        /** Three floats for each point, in the figure's order, in a new array. */
        public float[] pointPositions() {
            return gather(positions, layout.pointSlots());
        }

        /** Three floats for each wedge, in the binding's order, in a new array. */
        public float[] wedgeNormals() {
            return gather(normals, layout.wedgeSlots());
        }

        private static float[] gather(float[] source, int[] slots) {
            float[] gathered = new float[3 * slots.length];
            for (int i = 0; i < slots.length; i++) {
                System.arraycopy(source, 4 * slots[i], gathered, 3 * i, 3);
            }
            return gathered;
        }
    }

    /** A surface in buffers of the {@code Gpu} service's context, ready to be read by the next draw call. */
    non-sealed interface Device extends Surface {

        Handle positions();

        Handle normals();

        /** The bytes before the first slot in {@link #positions}, which a batch's members may share: a multiple of 256. */
        default long positionsOffset() {
            return 0;
        }

        /** The same in {@link #normals}. */
        default long normalsOffset() {
            return 0;
        }
    }
}
