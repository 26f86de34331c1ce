package maquette.api.deform;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import maquette.mesh.Pose;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Instances of one bound figure that share their frames. Each member has its own pose, shape and output, which is what a
 * {@link Deformer} of its own would give. One thread uses it at a time.
 */
@ConsumerType
public interface Batch extends AutoCloseable {

    /**
     * Runs a frame. Only the members whose shape weights or rest positions have changed are rebound.
     *
     * @param poses one for each member
     * @return the members' outputs, good until the next frame. All are finished once the last is.
     */
    List<Surface> deform(List<Pose> poses);

    /** As {@link Deformer#setRest}, for one member. */
    void setRest(int member, float[] positions);

    /** Runs a frame against the clock of the graphics hardware, and waits. With no such clock, it does nothing. */
    default Optional<DeviceTime> timeOnDevice(List<Pose> poses) {
        return Optional.empty();
    }

    /** Frees what the members hold. Any thread may call it, and it waits for no other. */
    @Override
    void close();

    /** How long a device took from the start of a frame's uploads to the end of its last kernel. */
    record DeviceTime(String device, Duration elapsed) {}
}
