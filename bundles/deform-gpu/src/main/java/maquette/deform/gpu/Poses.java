package maquette.deform.gpu;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import maquette.mesh.Pose;

/** The members' poses as one upload, laid out as {@link Strides} says. It remembers the weights that each is bound to. */
final class Poses {
    private final Strides strides;
    private final float[] floats;
    private final boolean[] rebinding;

    Poses(Strides strides, int members) {
        this.strides = strides;
        floats = new float[members * strides.pose()];
        rebinding = new boolean[members];
    }

    float[] floats() {
        return floats;
    }

    /** Makes a member rebind in the next frame, whatever its weights. */
    void unbind(int member) {
        rebinding[member] = true;
    }

    /** Takes a frame's poses on all cores, since each may yet have its matrices to work out. Says whether any rebinds. */
    boolean take(List<Pose> poses) {
        IntStream.range(0, rebinding.length).parallel().forEach(member -> take(member, poses.get(member)));
        boolean any = IntStream.range(0, rebinding.length).anyMatch(member -> rebinding[member]);
        Arrays.fill(rebinding, false);
        return any;
    }

    private void take(int member, Pose pose) {
        int start = member * strides.pose();
        // Members may share a pose.
        synchronized (pose) {
            System.arraycopy(pose.skinning(), 0, floats, start, strides.flag());
        }
        float[] weights = pose.weights();
        int flag = start + strides.flag();
        rebinding[member] |= !Arrays.equals(weights, 0, weights.length, floats, flag + 1, flag + 1 + weights.length);
        floats[flag] = rebinding[member] ? 1 : 0;
        System.arraycopy(weights, 0, floats, flag + 1, weights.length);
    }
}
