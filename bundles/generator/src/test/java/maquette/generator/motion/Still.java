package maquette.generator.motion;

import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.mesh.Bvh;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Normals;
import maquette.mesh.Pose;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A figure at one moment of a clip, plainly skinned, as a game engine shows it. */
final class Still {
    private final Figure figure;
    private final Pose pose;
    private final float[] positions;

    Still(Figure figure, Clip clip, double phase) {
        this.figure = figure;
        pose = new Pose(figure);
        pose.sample(clip, (float) (phase * clip.duration()));
        positions = new float[figure.points().positions().length];
        Influences influences = figure.points().influences();
        Rows joints = influences.joints();
        var matrix = new Matrix4f();
        var at = new Vector3f();
        for (int point = 0; point < figure.points().count(); point++) {
            for (int i = joints.start(point); i < joints.end(point); i++) {
                matrix.set(pose.skinning(), Pose.MATRIX_FLOATS * joints.item(i));
                matrix.transformPosition(figure.points().position(point, at));
                Vectors.add(positions, point, at.mul(influences.weights()[i]));
            }
        }
    }

    static Clip clip(Figure figure, String name) {
        return figure.clips().stream()
                .filter(clip -> clip.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The joints whose names match a pattern. */
    static int[] joints(Figure figure, String pattern) {
        return IntStream.range(0, figure.skeleton().size())
                .filter(joint -> figure.skeleton().joint(joint).bone())
                .filter(joint -> figure.skeleton().joint(joint).name().matches(pattern))
                .toArray();
    }

    /** The points that those joints move most. */
    static BitSet flesh(Figure figure, String pattern) {
        var joints = new BitSet();
        IntStream.of(joints(figure, pattern)).forEach(joints::set);
        var points = new BitSet();
        for (int point = 0; point < figure.points().count(); point++) {
            points.set(point, joints.get(figure.points().influences().heaviest(point)));
        }
        return points;
    }

    Pose pose() {
        return pose;
    }

    Vector3f joint(int joint) {
        return pose.world(joint).getTranslation(new Vector3f());
    }

    Vector3f point(int point) {
        return Vectors.get(positions, point, new Vector3f());
    }

    int lowest(BitSet points) {
        return points.stream()
                .reduce((a, b) -> positions[3 * a + 1] <= positions[3 * b + 1] ? a : b)
                .orElseThrow();
    }

    float height(BitSet points) {
        return point(lowest(points)).y;
    }

    /** How far the deepest of some points lies under the surface that others make. */
    float depth(BitSet points, BitSet surface) {
        int[] all = figure.pointTriangles();
        int[] corners = IntStream.range(0, all.length)
                .filter(i -> surface.get(all[i - i % 3]))
                .map(i -> all[i])
                .toArray();
        Bvh bvh = Bvh.of(positions, corners);
        float deepest = 0;
        for (int point : points.stream().toArray()) {
            Vector3f at = point(point);
            // From inside, the surface shows its back whichever way one looks.
            boolean inside = Stream.of(
                            new Vector3f(0, 0, 1),
                            new Vector3f(0, 0, -1),
                            new Vector3f(1, 0, 0),
                            new Vector3f(-1, 0, 0))
                    .allMatch(way -> bvh.cast(at, way)
                            .filter(hit ->
                                    normal(corners, hit.place().triangle()).dot(way) > 0)
                            .isPresent());
            deepest = inside ? Math.max(deepest, bvh.nearest(at).orElseThrow().distance()) : deepest;
        }
        return deepest;
    }

    private Vector3f normal(int[] corners, int triangle) {
        return Normals.area(
                positions, corners[3 * triangle], corners[3 * triangle + 1], corners[3 * triangle + 2], new Vector3f());
    }
}
