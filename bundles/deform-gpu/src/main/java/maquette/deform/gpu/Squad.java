package maquette.deform.gpu;

import static org.lwjgl.opengl.GL43C.*;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import maquette.api.gpu.Handle;
import maquette.mesh.Pose;
import maquette.mesh.Vectors;

/** The members of one slab: what the device has yet to hear of them, and the stages of their frame. */
final class Squad {
    private final Slab slab;
    private final Poses poses;

    /** Rest positions that the device has yet to see, by member. */
    private final Map<Integer, float[]> newRests = new HashMap<>();

    private boolean rebinding;

    Squad(Slab slab) {
        this.slab = slab;
        poses = new Poses(slab.resident().strides(), slab.members());
    }

    void setRest(int member, float[] positions) {
        newRests.put(member, positions);
        poses.unbind(member);
    }

    /** The part of a frame that needs no OpenGL. */
    void take(List<Pose> next) {
        rebinding = poses.take(next);
    }

    /** Queues the rest of the frame. For the GPU thread. */
    void queue(Kernels kernels) {
        Resident resident = slab.resident();
        newRests.forEach((member, positions) -> upload(
                Vectors.select(positions, 3, resident.layers().items()),
                slab.rests(),
                member * resident.strides().restBytes()));
        newRests.clear();
        upload(poses.floats(), slab.poses(), 0);
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, resident.strideBlock().name());
        if (rebinding) {
            kernels.morph(slab);
        }
        kernels.skin(slab);
        if (resident.correctedCount() > 0) {
            kernels.moveCloth(slab, -1);
            kernels.restoreDetail(slab, kernels.smooth(slab, rebinding));
            kernels.moveCloth(slab, 1);
        }
        kernels.carryPins(slab);
        kernels.findNormals(slab);
    }

    private static void upload(float[] values, Handle buffer, long offset) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.name());
        glBufferSubData(GL_COPY_WRITE_BUFFER, offset, values);
    }
}
