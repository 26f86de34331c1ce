package maquette.deform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import maquette.mesh.Figure;
import maquette.mesh.FloatList;
import maquette.mesh.Influences;
import maquette.mesh.IntList;
import maquette.mesh.Joint;
import maquette.mesh.Mesh;
import maquette.mesh.Normals;
import maquette.mesh.Offsets;
import maquette.mesh.Points;
import maquette.mesh.Pose;
import maquette.mesh.Shape;
import maquette.mesh.Skeleton;
import maquette.mesh.Transform;
import maquette.mesh.Vectors;
import maquette.mesh.Vertices;
import maquette.mesh.Weld;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Made-up figures: surfaces about a metre tall, skinned to a chain of joints up the Y axis. */
public final class Rigs {
    private Rigs() {}

    /** A bare surface. */
    public record Skin(float[] positions, int[] triangles) {

        public Skin plus(Skin other) {
            var all = new FloatList();
            for (float[] part : List.of(positions, other.positions)) {
                for (float coordinate : part) {
                    all.add(coordinate);
                }
            }
            IntStream added = IntStream.of(other.triangles).map(corner -> corner + positions.length / 3);
            return new Skin(
                    all.toArray(),
                    IntStream.concat(IntStream.of(triangles), added).toArray());
        }

        public Skin withTriangles(int... more) {
            return new Skin(
                    positions,
                    IntStream.concat(IntStream.of(triangles), IntStream.of(more))
                            .toArray());
        }
    }

    /** A closed tube whose quads are split either way at random, so that points have from four to eight neighbours. */
    public static Skin tube(int sides, int rows, float radius, long seed) {
        var random = new Random(seed);
        var positions = new FloatList();
        var triangles = new IntList();
        for (int row = 0; row < rows; row++) {
            for (int side = 0; side < sides; side++) {
                float reach = radius * (1 + 0.2f * random.nextFloat() / sides);
                positions.add(new Vector3f(reach, row / (rows - 1f), 0).rotateY((float) (2 * Math.PI * side / sides)));
            }
        }
        positions.add(new Vector3f(0, -radius / 2, 0));
        positions.add(new Vector3f(0, 1 + radius / 2, 0));
        for (int side = 0; side < sides; side++) {
            int next = (side + 1) % sides;
            int top = (rows - 1) * sides;
            IntStream.of(next, side, rows * sides, top + side, top + next, rows * sides + 1)
                    .forEach(triangles::add);
            for (int row = 0; row < top; row += sides) {
                int[] quad = {row + side, row + next, row + sides + next, row + sides + side};
                int split = random.nextInt(2);
                IntStream.of(0, 1, 2, 0, 2, 3).forEach(corner -> triangles.add(quad[(corner + split) % 4]));
            }
        }
        return new Skin(positions.toArray(), triangles.toArray());
    }

    /** A flat square with an open border. */
    public static Skin sheet(int side) {
        var positions = new FloatList();
        var triangles = new IntList();
        for (int point = 0; point < side * side; point++) {
            int row = point / side;
            positions.add(new Vector3f(point % side, row, 0).div(side - 1));
            if (point % side < side - 1 && row < side - 1) {
                IntStream.of(point, point + 1, point + side + 1, point, point + side + 1, point + side)
                        .forEach(triangles::add);
            }
        }
        return new Skin(positions.toArray(), triangles.toArray());
    }

    /** An arm of a random size, with two shapes: "swell" moves every point, and "nose" a few at the top. */
    public static Figure limb(long seed) {
        var random = new Random(seed);
        Skin tube = tube(random.nextInt(5, 30), random.nextInt(8, 70), 0.08f, seed);
        Figure figure = rigged(tube, random.nextInt(2, 9), random.nextFloat(0.02f, 0.6f));
        return figure.withShapes(List.of(
                shape("swell", figure, at -> at.mul(0.4f * at.y, 0.1f, 0.3f)),
                shape("nose", figure, at -> at.y > 0.85f && at.z > 0 ? at.set(0, 0.01f, 0.03f) : at.zero())));
    }

    public static Shape shape(String name, Figure figure, UnaryOperator<Vector3f> offsetAt) {
        float[] dense = new float[3 * figure.points().count()];
        for (int point = 0; point < figure.points().count(); point++) {
            Vectors.set(dense, point, offsetAt.apply(figure.points().position(point, new Vector3f())));
        }
        return new Shape(name, Offsets.of(dense), 0);
    }

    /** Skins a surface, each joint's weight fading out over {@code blend} metres beyond its bone. */
    public static Figure rigged(Skin skin, int jointCount, float blend) {
        List<Joint> joints = new ArrayList<>();
        float bone = 1f / jointCount;
        for (int joint = 0; joint < jointCount; joint++) {
            Transform rest = Transform.at(new Vector3f(0, joint == 0 ? 0 : bone, 0));
            joints.add(
                    new Joint("joint" + joint, joint - 1, rest, new Matrix4f().translate(0, -joint * bone, 0), true));
        }
        int count = skin.positions.length / 3;
        var influences = new Influences.Builder();
        for (int point = 0; point < count; point++) {
            float height = Math.clamp(skin.positions[3 * point + 1], 0, 1);
            for (int joint = 0; joint < jointCount; joint++) {
                influences.add(joint, Math.min(1, 1 - (Math.abs(height - (joint + 0.5f) * bone) - bone / 2) / blend));
            }
            influences.endPoint(0);
        }
        var vertices =
                new Vertices(IntStream.range(0, count).toArray(), Normals.smooth(skin.positions, skin.triangles));
        var mesh = new Mesh("skin", 0, true, Mesh.NO_MATERIAL, vertices, skin.triangles, null);
        var points = new Points(skin.positions, influences.build());
        return new Figure(new Skeleton(joints), points, List.of(mesh), List.of(), List.of(), List.of(), "");
    }

    /** The figure as a file would hold it in several meshes, each with points of its own, then welded. */
    public static Figure cut(Figure figure, int pieces) {
        Mesh whole = figure.meshes().getFirst();
        List<Mesh> meshes = new ArrayList<>();
        var sources = new IntList();
        for (int piece = 0; piece < pieces; piece++) {
            int from = 3 * (piece * whole.triangleCount() / pieces);
            int to = 3 * ((piece + 1) * whole.triangleCount() / pieces);
            Vertices corners = whole.vertices().select(Arrays.copyOfRange(whole.triangles(), from, to));
            IntStream.of(corners.points()).forEach(sources::add);
            Vertices apart = corners.withPoints(IntStream.range(from, to).toArray());
            int[] triangles = IntStream.range(0, to - from).toArray();
            meshes.add(new Mesh("piece" + piece, 0, true, Mesh.NO_MATERIAL, apart, triangles, null));
        }
        int[] points = sources.toArray();
        return Weld.of(figure.withMeshes(meshes)
                .withPoints(figure.points().select(points))
                .withShapes(figure.shapes().stream()
                        .map(shape -> shape.withOffsets(shape.offsets().select(points)))
                        .toList()));
    }

    /** The figure with a normal of its own on every face. */
    public static Figure faceted(Figure figure) {
        Mesh mesh = figure.meshes().getFirst();
        Vertices corners = mesh.vertices().select(mesh.triangles());
        int[] triangles = IntStream.range(0, corners.count()).toArray();
        float[] normals =
                Normals.smooth(figure.points().select(corners.points()).positions(), triangles);
        return figure.withMeshes(List.of(
                new Mesh("facets", 0, true, Mesh.NO_MATERIAL, corners.withNormals(normals, null), triangles, null)));
    }

    /** Every joint but the root turned at random, by up to 90 degrees over the whole chain or 60 at one joint. */
    public static Pose bent(Figure figure, long seed) {
        var random = new Random(seed);
        var pose = new Pose(figure);
        for (int joint = 1; joint < figure.skeleton().size(); joint++) {
            var axis = new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
            double degrees = random.nextFloat(0.3f, 1)
                    * Math.min(60, 180.0 / figure.skeleton().size());
            turn(pose, joint, new Quaternionf().fromAxisAngleDeg(axis.normalize(), (float) degrees));
        }
        return pose;
    }

    public static void turn(Pose pose, int joint, Quaternionf rotation) {
        pose.setJoint(joint, new Transform(pose.local(joint).translation(), rotation, new Vector3f(1)));
    }
}
