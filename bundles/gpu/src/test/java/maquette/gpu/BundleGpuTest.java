package maquette.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL43C.*;

import java.util.concurrent.atomic.AtomicBoolean;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.GpuException;
import maquette.api.gpu.Handle;
import maquette.api.gpu.Shader;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("gpu")
class BundleGpuTest {
    private static final Shader SQUARE = Shader.of(BundleGpuTest.class, "test/square.comp");

    @AutoClose
    private final GpuThread thread = new GpuThread();

    private final BundleGpu gpu = new BundleGpu(thread);

    @Test
    void computesWithIncludesAndMacros() {
        Handle values = gpu.buffer(new float[] {1, 2, 3});
        Handle program = gpu.program(SQUARE.define("OFFSET 0.5"));
        gpu.run(() -> {
            glUseProgram(program.name());
            glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, values.name());
            glDispatchCompute(3, 1, 1);
            glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        });
        assertThat(read(values, 3)).containsExactly(1.5f, 4.5f, 9.5f);
    }

    @Test
    void aNewBufferHoldsZeros() {
        assertThat(read(gpu.buffer(400), 100)).containsOnly(0);
    }

    @Test
    void aCompileErrorNamesTheFileAndTheLine() {
        assertThatThrownBy(() -> gpu.program(SQUARE))
                .isInstanceOf(GpuException.class)
                .hasMessageContainingAll("test/square.comp", "OFFSET")
                .hasMessageFindingMatch("0[:(]8\\D");
    }

    @Test
    void aStaleHandleFailsEvenWhenItsNameIsUsedAgain() {
        Handle stale = gpu.buffer(16);
        stale.close();
        stale.close();
        Handle next = gpu.buffer(16);
        assertThatThrownBy(() -> gpu.call(stale::name)).hasMessageContaining("freed");
        assertThat(gpu.call(() -> glIsBuffer(next.name()))).isTrue();
    }

    @Test
    void aHandleFailsOutsideTheGpuThread() {
        assertThatThrownBy(gpu.buffer(16)::name).hasMessageContaining("outside the GPU thread");
    }

    @Test
    void onlyADepartedBundlesHandlesAreFreed() {
        var departing = new BundleGpu(thread);
        int lost = gpu.call(departing.buffer(16)::name);
        int kept = gpu.call(gpu.buffer(16)::name);
        departing.close();
        assertThat(gpu.call(() -> glIsBuffer(lost))).isFalse();
        assertThat(gpu.call(() -> glIsBuffer(kept))).isTrue();
        assertThatThrownBy(() -> departing.buffer(16)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void anOpenGlErrorReachesTheCallerWhoCausedIt() {
        assertThatThrownBy(() -> gpu.run(() -> glEnable(-1))).hasMessageContaining("OpenGL error 0x500");
        assertThat(gpu.device().name()).isNotBlank();
    }

    @Test
    void queuedWorkNeverMakesAContext() {
        var ran = new AtomicBoolean();
        gpu.post(() -> ran.set(true));
        gpu.device();
        assertThat(ran).isFalse();
    }

    @Test
    void givingBackAnAdoptedContextFreesItsHandles() {
        Handle buffer;
        try (Gpu.Adoption _ = gpu.adopt(new LateContext())) {
            buffer = gpu.buffer(16);
            assertThatThrownBy(() -> gpu.adopt(new LateContext())).isInstanceOf(IllegalStateException.class);
        }
        assertThatThrownBy(() -> gpu.call(buffer::name)).hasMessageContaining("freed");
    }

    private float[] read(Handle buffer, int count) {
        return gpu.call(() -> {
            float[] values = new float[count];
            glBindBuffer(GL_COPY_READ_BUFFER, buffer.name());
            glGetBufferSubData(GL_COPY_READ_BUFFER, 0, values);
            return values;
        });
    }

    /** Stands for a window's context. EGL must make it on the thread that will use it. */
    private static final class LateContext implements maquette.api.gpu.Context {
        private EglContext context;

        @Override
        public void makeCurrent() {
            context = EglContext.open();
            context.makeCurrent();
        }

        @Override
        public void release() {
            context.release();
        }
    }
}
