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
record Capacity(Gpu.Device device, long bufferBytes, long slots, int loopTurns) {
    /** Mesa's llvmpipe silently leaves a loop that has run this often. */
    private static final int SOFTWARE_LOOP_TURNS = 65_535;

    /** The groups that every device offers along y, where each is a member. */
    private static final int MOST_MEMBERS = 65_535;

    static Capacity of(Gpu gpu) {
        return gpu.call(() -> new Capacity(
                gpu.device(),
                Math.min(glGetInteger64(GL_MAX_SHADER_STORAGE_BLOCK_SIZE), Limits.BYTES),
                (long) glGetIntegeri(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0) * Kernels.GROUP_SIZE,
                gpu.device().software() ? SOFTWARE_LOOP_TURNS : Integer.MAX_VALUE));
    }

    /** How many members of this size one buffer and one dispatch take. One that is too large is refused later. */
    int membersOf(long bytes) {
        return Math.clamp(bufferBytes / bytes, 1, MOST_MEMBERS);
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
                    device.name(),
                    most));
        }
    }
}
