package maquette.render;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Pose;
import maquette.mesh.Skeleton;
import maquette.mesh.Vectors;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A posed figure's head: what hangs from a joint that is named for it or for the neck, or else the top of the figure.
 *
 * @param yaw the way it looks, as a camera in front of it would have it
 */
record Head(float[] positions, float yaw) {
    private static final Pattern HEAD = Pattern.compile("(?i)(?<!fore)head|skull|頭");
    private static final Pattern NECK = Pattern.compile("(?i)neck(?!lace)|首");

    /** The share of a standing figure's height that is taken for its head where no joint tells. */
    private static final float TOP = 1 / 6f;

    static Head find(Figure figure, Pose pose, float[] positions) {
        return ofJoint(HEAD, figure, pose, positions)
                .or(() -> ofJoint(NECK, figure, pose, positions))
                .orElseGet(() -> new Head(top(positions), 0));
    }

    /** Of the joints so named, the one that carries the most points: not a hat or an end marker. */
    private static Optional<Head> ofJoint(Pattern name, Figure figure, Pose pose, float[] positions) {
        Skeleton skeleton = figure.skeleton();
        int[] named = new int[skeleton.size()];
        for (int index = 0; index < named.length; index++) {
            Joint joint = skeleton.joint(index);
            int above = joint.parent() == Joint.NO_PARENT ? -1 : named[joint.parent()];
            named[index] = above < 0 && name.matcher(joint.name()).find() ? index : above;
        }
        int[] carrier = new int[figure.points().count()];
        Arrays.setAll(carrier, point -> named[figure.points().influences().heaviest(point)]);
        int[] counts = new int[named.length];
        Arrays.stream(carrier).filter(joint -> joint >= 0).forEach(joint -> counts[joint]++);
        return IntStream.range(0, counts.length)
                .filter(joint -> counts[joint] > 0)
                .boxed()
                .max(Comparator.comparingInt(joint -> counts[joint]))
                .map(joint -> new Head(select(positions, point -> carrier[point] == joint), yaw(figure, pose, joint)));
    }

    /** A figure looks along +Z in its own pose. */
    private static float yaw(Figure figure, Pose pose, int joint) {
        Vector3f gaze =
                new Pose(figure).world(joint).invertAffine(new Matrix4f()).transformDirection(new Vector3f(0, 0, 1));
        pose.world(joint).transformDirection(gaze);
        return gaze.isFinite() ? (float) Math.atan2(gaze.x, gaze.z) : 0;
    }

    /** The top of a figure, without the hands that it may hold out at that height. */
    private static float[] top(float[] positions) {
        Bounds bounds = Bounds.of(positions);
        float depth = TOP * bounds.extent().y;
        float lowest = bounds.max().y() - depth;
        float middle = bounds.centre().x;
        float[] top =
                select(positions, i -> positions[3 * i + 1] >= lowest && Math.abs(positions[3 * i] - middle) <= depth);
        return Bounds.of(top).extent().y > depth / 2 ? top : positions;
    }

    private static float[] select(float[] positions, IntPredicate which) {
        return Vectors.select(
                positions,
                3,
                IntStream.range(0, positions.length / 3).filter(which).toArray());
    }
}
