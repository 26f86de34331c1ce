package maquette.api.deform;

import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A whiteboard service that runs the kernels of a frame. All back ends give the same result for a {@link Binding}, to
 * within rounding, so one may replace another between any two frames.
 */
@ConsumerType
public interface DeformBackend {

    /** What users call it, such as {@code cpu}. */
    String name();

    /** The skinning methods that it supports, by the names that characters give them. It starts no device. */
    default Set<String> methods() {
        return Set.of(Skinning.LINEAR);
    }

    /** Whether it leaves its results on a GPU. Such a back end is slow to start, so a job of one frame passes it by. */
    boolean onDevice();

    /**
     * Whether tests hold it to the reference, so that only its first frame need be searched closely for numbers that are
     * not finite.
     */
    default boolean isProven() {
        return false;
    }

    /** How it ranks on this machine. The first call may start a device. */
    Speed speed();

    /**
     * Starts one instance of a figure. Instances of one binding share what they can.
     *
     * @throws maquette.api.Failure if the back end does not work on this machine
     */
    Deformer open(Binding binding);

    /** The same for several instances that share their frames. By default they run one by one. */
    default Batch openBatch(Binding binding, int size) {
        return OneByOne.open(this, binding, size);
    }

    /** From slowest to fastest. */
    enum Speed {
        UNAVAILABLE,
        /** A device that the processor emulates. */
        EMULATED,
        SCALAR,
        VECTOR,
        DEVICE
    }
}
