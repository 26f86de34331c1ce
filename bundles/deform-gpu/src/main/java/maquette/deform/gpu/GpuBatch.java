package maquette.deform.gpu;

import static org.lwjgl.opengl.GL43C.*;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import maquette.api.deform.Batch;
import maquette.api.deform.Surface;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.Handle;
import maquette.mesh.Pose;

/**
 * Members in as few squads as the device's buffers allow. A squad's frame is one upload and the same few dispatches,
 * whatever its size. A frame queues work on the device and waits for none.
 */
final class GpuBatch implements Batch {
    private final Gpu gpu;
    private final Kernels kernels;
    private final Residents.Share share;
    private final Buffers buffers;
    private final int squadSize;
    private final List<Squad> squads = new ArrayList<>();
    private final List<Surface> surfaces = new ArrayList<>();

    GpuBatch(Gpu gpu, Kernels kernels, Residents.Share share, Buffers buffers, int size) {
        this.gpu = gpu;
        this.kernels = kernels;
        this.share = share;
        this.buffers = buffers;
        squadSize = buffers.capacity().membersOf(share.resident().strides().mostBytes());
        for (int first = 0; first < size; first += squadSize) {
            Slab slab = Slab.of(share.resident(), Math.min(squadSize, size - first), buffers);
            squads.add(new Squad(slab));
            for (int member = 0; member < slab.members(); member++) {
                surfaces.add(GpuSurface.of(gpu, slab, member));
                setRest(first + member, share.binding().figure().points().positions());
            }
        }
    }

    @Override
    public List<Surface> deform(List<Pose> poses) {
        take(poses);
        gpu.run(() -> {
            queue();
            // The device starts now, and not when somebody waits for it.
            glFlush();
        });
        return Collections.unmodifiableList(surfaces);
    }

    @Override
    public void setRest(int member, float[] positions) {
        squads.get(member / squadSize).setRest(member % squadSize, positions);
    }

    @Override
    public Optional<DeviceTime> timeOnDevice(List<Pose> poses) {
        Gpu.Device device = buffers.capacity().device();
        if (device.software()) {
            return Optional.empty();
        }
        take(poses);
        return Optional.of(new DeviceTime(device.name(), gpu.call(this::queueAndTime)));
    }

    @Override
    public void close() {
        buffers.close();
        share.close();
    }

    private void take(List<Pose> poses) {
        for (int squad = 0; squad < squads.size(); squad++) {
            squads.get(squad).take(poses.subList(squad * squadSize, poses.size()));
        }
    }

    private void queue() {
        squads.forEach(squad -> squad.queue(kernels));
        // The renderer reads the output as buffer textures, and others may read it as storage.
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    }

    private Duration queueAndTime() {
        try (Handle query = gpu.create(Handle.Kind.QUERY)) {
            glBeginQuery(GL_TIME_ELAPSED, query.name());
            try {
                queue();
            } finally {
                glEndQuery(GL_TIME_ELAPSED);
            }
            return Duration.ofNanos(glGetQueryObjectui64(query.name(), GL_QUERY_RESULT));
        }
    }
}
