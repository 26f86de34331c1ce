package maquette.deform.gpu;

import java.util.List;
import maquette.api.gpu.Handle;

/**
 * The buffers of members that run in the same dispatches. Each holds one member after another.
 *
 * @param scratch two surfaces that the passes write in turn
 */
record Slab(
        Resident resident,
        int members,
        Handle poses,
        Handle rests,
        Handle details,
        Handle surfaces,
        Handle normals,
        List<Handle> scratch) {

    static Slab of(Resident resident, int members, Buffers buffers) {
        Strides strides = resident.strides();
        long scratchBytes = resident.correctedCount() == 0 ? 0 : members * strides.surfaceBytes();
        return new Slab(
                resident,
                members,
                buffers.blank(members * strides.poseBytes(), "joints and shapes"),
                buffers.blank(members * strides.restBytes(), "points"),
                buffers.blank(members * Buffers.VEC4_BYTES * resident.correctedCount(), "points"),
                buffers.blank(members * strides.surfaceBytes(), "points"),
                buffers.blank(members * strides.normalBytes(), "normals"),
                List.of(buffers.blank(scratchBytes, "points"), buffers.blank(scratchBytes, "points")));
    }
}
