package maquette.deform;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import maquette.api.deform.Deformer;
import maquette.mesh.Bounds;
import maquette.mesh.Channel;
import maquette.mesh.Clip;
import maquette.mesh.Curve;
import maquette.mesh.Figure;
import maquette.mesh.Offsets;
import maquette.mesh.Pose;
import maquette.mesh.Shape;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * Gives each clip the shapes that turn plain skinning into mush: the principal components of the difference, keyed in
 * it. Some players clamp weights, so each runs from 0 to 1, and one more shape holds what all frames have in common.
 */
final class Correctives {
    private static final int MOST_SHAPES = 16;
    private static final int KEYS_A_SECOND = 48;
    private static final int MOST_KEYS = 4096;
    private static final int MOST_SAMPLES = 64;
    private static final double SLACK = 0.08;

    /** Offsets under this share of the figure's size are left out, which keeps the shapes sparse. */
    private static final float NEGLIGIBLE = 2e-5f;

    private final Figure figure;
    private final Figure bound;
    private final Deformer deformer;
    private final float negligible;
    private final List<Shape> shapes;
    private final Set<String> names;

    private Correctives(Figure figure, Figure bound, Deformer deformer) {
        this.figure = figure;
        this.bound = bound;
        this.deformer = deformer;
        negligible = NEGLIGIBLE * Bounds.of(figure.points().positions()).size();
        shapes = new ArrayList<>(figure.shapes());
        names = new HashSet<>(figure.shapeNames());
    }

    /** @param bound what the deformer mushes: the same points, joints and clips, in whatever bind pose and weights */
    static Figure added(Figure figure, Figure bound, Deformer deformer, DoubleConsumer progress) {
        var correctives = new Correctives(figure, bound, deformer);
        List<Clip> clips = new ArrayList<>();
        for (Clip clip : figure.clips()) {
            // The weights, which are done, count as one more clip.
            progress.accept((clips.size() + 1.0) / (figure.clips().size() + 1));
            clips.add(correctives.corrected(clip));
        }
        return figure.withShapes(correctives.shapes).withClips(clips);
    }

    private Clip corrected(Clip clip) {
        int keys = 1 + (int) Math.min(Math.ceil(clip.duration() * KEYS_A_SECOND), MOST_KEYS - 1);
        float[] times = moments(clip, keys);
        float[] sampled = moments(clip, Math.min(keys, MOST_SAMPLES));
        List<float[]> samples = IntStream.range(0, sampled.length)
                .mapToObj(i -> correction(clip, sampled[i]))
                .toList();
        PrincipalAxes basis = PrincipalAxes.of(
                samples,
                MOST_SHAPES - 1,
                SLACK,
                negligible * Math.sqrt(figure.points().count()));
        // The samples of a short clip are its keys.
        List<double[]> path = IntStream.range(0, keys)
                .mapToObj(key -> keys == samples.size() ? samples.get(key) : basis.centre(correction(clip, times[key])))
                .map(basis::coordinates)
                .toList();
        List<Channel> channels = new ArrayList<>(clip.channels());
        float[] common = basis.mean().clone();
        for (int i = 0; i < basis.axes().size(); i++) {
            int axis = i;
            DoubleSummaryStatistics range =
                    path.stream().mapToDouble(at -> at[axis]).summaryStatistics();
            double span = Math.max(range.getMax() - range.getMin(), Double.MIN_NORMAL);
            float[] offsets = new float[common.length];
            PrincipalAxes.add(offsets, basis.axes().get(axis), span);
            PrincipalAxes.add(common, basis.axes().get(axis), range.getMin());
            float[] weights = new float[keys];
            for (int key = 0; key < keys; key++) {
                weights[key] = (float) ((path.get(key)[axis] - range.getMin()) / span);
            }
            key(clip, offsets, new Curve(Curve.Interpolation.LINEAR, 1, times, weights), channels);
        }
        key(clip, common, new Curve(Curve.Interpolation.LINEAR, 1, new float[1], new float[] {1}), channels);
        return new Clip(clip.name(), channels);
    }

    private static float[] moments(Clip clip, int count) {
        float[] times = new float[count];
        for (int i = 1; i < count; i++) {
            times[i] = (float) ((double) clip.duration() * i / (count - 1));
        }
        return times;
    }

    private float[] correction(Clip clip, float time) {
        float[] mushed = deformer.deform(pose(bound, clip, time)).read().pointPositions();
        return Frame.of(figure, pose(figure, clip, time), mushed)
                .correction(figure.points().influences());
    }

    private static Pose pose(Figure figure, Clip clip, float time) {
        var pose = new Pose(figure);
        pose.sample(clip, time);
        return pose;
    }

    private void key(Clip clip, float[] dense, Curve weights, List<Channel> channels) {
        var sparse = new Offsets.Builder();
        var offset = new Vector3f();
        for (int point = 0; point < dense.length / 3; point++) {
            if (Vectors.get(dense, point, offset).length() > negligible) {
                sparse.add(point, offset);
            }
        }
        Offsets offsets = sparse.build();
        if (offsets.size() > 0) {
            channels.add(new Channel(shapes.size(), Channel.Property.WEIGHT, weights));
            shapes.add(new Shape(freeName(clip), offsets, 0));
        }
    }

    private String freeName(Clip clip) {
        int number = 1;
        while (!names.add("mush_" + clip.name() + "_" + number)) {
            number++;
        }
        return "mush_" + clip.name() + "_" + number;
    }
}
