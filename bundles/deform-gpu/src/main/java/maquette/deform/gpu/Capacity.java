package maquette.deform.gpu;

import static org.lwjgl.opengl.GL43C.*;

import java.util.Locale;
import maquette.api.Failure;
import maquette.api.gpu.Gpu;
import maquette.mesh.Limits;

/**
 * The most that a device can take. Past it OpenGL reports no error, and computes nonsense.
 *
 * @param bufferBytes what a shader can reach of one buffer
 * @param slots the invocations of one dispatch, along x
 * @param loopTurns the turns of one invocation's loop
 */
record Capacity(String device, long bufferBytes, long slots, int loopTurns) {
    /** Mesa's llvmpipe silently leaves a loop that has run this often. */
    private static final int SOFTWARE_LOOP_TURNS = 65_535;

    static Capacity of(Gpu gpu) {
        return gpu.call(() -> new Capacity(
                gpu.device().name(),
                Math.min(glGetInteger64(GL_MAX_SHADER_STORAGE_BLOCK_SIZE), Limits.BYTES),
                (long) glGetIntegeri(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0) * Kernels.GROUP_SIZE,
                gpu.device().software() ? SOFTWARE_LOOP_TURNS : Integer.MAX_VALUE));
    }

    void requireBytes(long bytes, String contents) {
        require(bytes, bufferBytes, "bytes of " + contents);
    }

    void requireSlots(int count) {
        require(count, slots, "points or normals");
    }

    void requireTurns(int count, String items) {
        require(count, loopTurns, items + " at one point");
    }

    private void require(long needed, long most, String what) {
        if (needed > most) {
            throw new Failure(String.format(
                    Locale.ROOT,
                    "The figure has %,d %s, and %s takes at most %,d. Use the cpu back end.",
                    needed,
                    what,
                    device,
                    most));
        }
    }
}
