package maquette.deform.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL43C.glIsBuffer;

import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.deform.Binding;
import maquette.api.deform.Deformer;
import maquette.api.deform.Surface;
import maquette.api.gpu.Gpu;
import maquette.deform.DeformationService;
import maquette.deform.Rigs;
import maquette.gpu.BundleGpu;
import maquette.gpu.GpuThread;
import maquette.mesh.Pose;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What is shared and when it is freed, as OpenGL itself counts buffers. */
@Tag("gpu")
class OwnershipTest {
    /** A new context gives out names from 1, and no test here makes this many. */
    private static final int MOST_NAMES = 1000;

    private static final Gpu.Device TINY = new Gpu.Device("Tiny", false, true);

    @AutoClose
    private final GpuThread thread = new GpuThread();

    private final BundleGpu gpu = new BundleGpu(thread);
    private final GpuBackend backend = new GpuBackend(gpu);
    private final Binding binding = new DeformationService().bind(Rigs.limb(1), 10);
    private final Pose pose = Rigs.bent(binding.figure(), 1);

    @Test
    void instancesShareABindingUntilTheLastCloses() {
        Deformer first = backend.open(binding);
        long forOne = liveBuffers();
        Deformer second = backend.open(binding);
        assertThat(liveBuffers()).isStrictlyBetween(forOne, 2 * forOne);
        Surface.Host expected = first.deform(pose).read();

        first.close();
        first.close();
        assertThat(liveBuffers()).isEqualTo(forOne);
        assertThat(second.deform(pose).read().pointPositions()).isEqualTo(expected.pointPositions());

        second.close();
        assertThat(liveBuffers()).isZero();
        assertThatThrownBy(() -> second.deform(pose)).hasMessageContaining("freed");
        assertThat(backend.open(binding).deform(pose).read().pointPositions()).isEqualTo(expected.pointPositions());
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void closingDoesNotWaitForABusyGpuThread() {
        Deformer deformer = backend.open(binding);
        var closed = new Semaphore(0);
        gpu.post(closed::acquireUninterruptibly);
        deformer.close();
        closed.release();
        assertThat(liveBuffers()).isZero();
    }

    @Test
    void aFigurePastTheDevicesLimitsIsRefusedAndLeavesNothing() {
        assertThatThrownBy(() -> backend.openBatch(binding, 2, new Capacity(TINY, 1 << 24, 10, 100)))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("points", "Tiny takes at most 10.", "cpu");
        assertThatThrownBy(() -> backend.openBatch(binding, 2, new Capacity(TINY, 1 << 24, 1 << 24, 7)))
                .hasMessageContaining("at one point");
        assertThat(liveBuffers()).isZero();

        Deformer fitting = backend.open(binding);
        assertThatThrownBy(() -> backend.openBatch(binding, 2, new Capacity(TINY, 100, 1 << 24, 100)))
                .hasMessageContaining("bytes of joints and shapes");
        fitting.close();
        assertThat(liveBuffers()).isZero();
    }

    private long liveBuffers() {
        return gpu.call(() ->
                IntStream.range(1, MOST_NAMES).filter(name -> glIsBuffer(name)).count());
    }
}
