package maquette.deform.cpu;

import java.util.Arrays;
import maquette.api.deform.Deformer;
import maquette.api.deform.Surface;
import maquette.deform.cpu.DetailKernel.Frames;
import maquette.mesh.Figure;
import maquette.mesh.Pose;

/** One instance's arrays, and the stages of its frame. The crew finishes each stage before the next begins. */
final class CpuDeformer implements Deformer {
    private final Kernels kernels;
    private final Crew crew;
    private final Bends bends;
    private final float[] weights;
    private final float[] matrices;
    private final float[] rest;
    private final float[] shaped;
    private final float[] detail;
    private final float[] pinned;
    private final float[] posed;
    private final float[] normals;
    private final float[][] smoothing;
    private final Frames[] framesOfWorker;
    private final float[][] pinFrames;
    private final Surface.Host surface;
    private boolean bound;

    // What the current stage works on.
    private float strength;
    private float[] smoothed;
    private float[] smoother;

    // Made once, so that a frame allocates nothing.
    private final Crew.Stage morph = this::morph;
    private final Crew.Stage skin = this::skin;
    private final Crew.Stage smooth = this::smooth;
    private final Crew.Stage capture = this::capture;
    private final Crew.Stage restore = this::restore;
    private final Crew.Stage liftCloth = this::liftCloth;
    private final Crew.Stage dropCloth = this::dropCloth;
    private final Crew.Stage capturePins = this::capturePins;
    private final Crew.Stage carryPins = this::carryPins;
    private final Crew.Stage findNormals = this::findNormals;

    CpuDeformer(Figure figure, Kernels kernels, Crew crew) {
        this.kernels = kernels;
        this.crew = crew;
        bends = new Bends(figure, kernels);
        Order order = kernels.order();
        weights = new float[figure.shapes().size()];
        matrices = new float[Pose.MATRIX_FLOATS * figure.skeleton().size() + Lanes.GROUP_FLOATS];
        rest = new float[4 * order.size()];
        shaped = new float[rest.length];
        posed = new float[rest.length];
        detail = new float[4 * order.layerEnds()[0]];
        pinned = new float[3 * kernels.pins().size()];
        // Normals come last, so until then their room serves for smoothing, and more of a frame stays in cache.
        normals = new float[Math.max(4 * kernels.normals().size(), rest.length)];
        smoothing = new float[][] {normals, new float[kernels.passes().length == 0 ? 0 : rest.length]};
        smoothed = smoothing[0];
        smoother = smoothing[1];
        framesOfWorker = new Frames[crew.size()];
        Arrays.setAll(framesOfWorker, _ -> new Frames());
        pinFrames = new float[crew.size()][PinKernel.FRAME_FLOATS];
        surface = new Surface.Host(kernels.layout(), posed, normals);
        setRest(figure.points().positions());
    }

    @Override
    public Surface deform(Pose pose) {
        int slots = kernels.order().size();
        if (!bound || !Arrays.equals(weights, pose.weights())) {
            System.arraycopy(pose.weights(), 0, weights, 0, weights.length);
            crew.run(morph, slots);
            bends.findForAnyPose();
            smoothThen(shaped, capture);
            bound = true;
        }
        System.arraycopy(pose.skinning(), 0, matrices, 0, matrices.length - Lanes.GROUP_FLOATS);
        crew.run(skin, slots);
        crew.run(liftCloth, kernels.cloth().size());
        bends.find(matrices);
        smoothThen(posed, restore);
        crew.run(dropCloth, kernels.cloth().size());
        crew.run(carryPins, kernels.pins().size());
        crew.run(findNormals, kernels.normals().size());
        return surface;
    }

    @Override
    public void setRest(float[] positions) {
        kernels.order().scatter(positions, rest);
        crew.run(capturePins, kernels.pins().size());
        bound = false;
    }

    @Override
    public void close() {}

    /** Each pass needs one ring fewer than the one before. */
    private void smoothThen(float[] positions, Crew.Stage onFrames) {
        float[] passes = kernels.passes();
        int[] layerEnds = kernels.order().layerEnds();
        smoothed = positions;
        for (int pass = 0; pass < passes.length; pass++) {
            strength = passes[pass];
            smoother = smoothing[pass % 2];
            crew.run(smooth, bends.smoothed(), layerEnds[passes.length - pass]);
            smoothed = smoother;
        }
        crew.run(onFrames, bends.bent(), layerEnds[0]);
    }

    private void morph(int from, int to, int worker) {
        System.arraycopy(rest, 4 * from, shaped, 4 * from, 4 * (to - from));
        for (int shape = 0; shape < weights.length; shape++) {
            if (weights[shape] != 0) {
                kernels.shapes().get(shape).add(weights[shape], shaped, from / Order.PATCH);
            }
        }
    }

    private void skin(int from, int to, int worker) {
        kernels.skin().skin(matrices, shaped, posed, from, to);
    }

    private void smooth(int from, int to, int worker) {
        kernels.smooth().smooth(strength, smoothed, smoother, from / Order.PATCH);
    }

    private void capture(int from, int to, int worker) {
        kernels.detail().frame(smoothed, framesOfWorker[worker], from, to);
        DetailKernel.capture(shaped, smoothed, framesOfWorker[worker], detail, from, to);
    }

    private void restore(int from, int to, int worker) {
        kernels.detail().frame(smoothed, framesOfWorker[worker], from, to);
        DetailKernel.restore(detail, smoothed, framesOfWorker[worker], posed, from, to);
    }

    private void liftCloth(int from, int to, int worker) {
        kernels.cloth().add(-1, posed, from, to);
    }

    private void dropCloth(int from, int to, int worker) {
        kernels.cloth().add(1, posed, from, to);
    }

    private void capturePins(int from, int to, int worker) {
        kernels.pins().capture(rest, pinned, pinFrames[worker], from, to);
    }

    private void carryPins(int from, int to, int worker) {
        kernels.pins().restore(pinned, posed, pinFrames[worker], from, to);
    }

    private void findNormals(int from, int to, int worker) {
        kernels.normals().find(posed, normals, from, to);
    }
}
