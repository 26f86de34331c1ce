package maquette.generator.motion;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import maquette.mesh.Bounds;
import maquette.mesh.Bvh;
import maquette.mesh.Joint;
import maquette.mesh.Points;
import maquette.mesh.Rows;
import maquette.mesh.Transform;
import maquette.mesh.Vectors;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A skeleton being posed. Its joints have no rotation at rest, so a joint's orientation is how far it has turned. */
final class Puppet {
    private final Anatomy anatomy;
    private final int hips;
    private final Quaternionfc[] turns;
    private final Vector3f shift = new Vector3f();

    Puppet(Anatomy anatomy) {
        this.anatomy = anatomy;
        hips = anatomy.joint("hips");
        turns = new Quaternionfc[anatomy.skeleton().size()];
        reset();
    }

    void reset() {
        Arrays.fill(turns, Transform.IDENTITY.rotation());
        shift.zero();
    }

    /** How far the hips have moved. No other joint slides. */
    Vector3fc shift() {
        return shift;
    }

    void shift(Vector3fc by) {
        shift.set(by);
    }

    /** Relative to the parent. */
    Quaternionfc turn(int joint) {
        return turns[joint];
    }

    void turn(int joint, Quaternionfc local) {
        turns[joint] = local;
    }

    /** In the world. */
    Quaternionf orientation(int joint) {
        var orientation = new Quaternionf();
        for (int link = joint; link != Joint.NO_PARENT; link = anatomy.parent(link)) {
            orientation.premul(turns[link]);
        }
        return orientation;
    }

    void orient(int joint, Quaternionfc world) {
        turns[joint] = orientation(anatomy.parent(joint)).conjugate().mul(world).normalize();
    }

    /** The flesh of some joints, as it now stands. */
    List<Vector3fc> flesh(int... joints) {
        Matrix4fc[] skinning = skinning();
        return anatomy.points(joints).stream()
                .mapToObj(point -> skinned(point, skinning))
                .toList();
    }

    /** The surface of that flesh, as far as it may reach into a box. */
    Bvh surface(Bounds box, int... joints) {
        Matrix4fc[] skinning = skinning();
        BitSet points = anatomy.points(joints);
        float[] positions = new float[anatomy.body().points().positions().length];
        int[] sides = new int[positions.length / 3];
        points.stream().forEach(point -> {
            Vector3fc position = skinned(point, skinning);
            Vectors.set(positions, point, position);
            sides[point] = sidesPassed(position, box);
        });
        return Bvh.of(positions, anatomy.triangles(points, sides));
    }

    /** A bit for each side of a box that a position is beyond (Cohen and Sutherland's outcode). */
    private static int sidesPassed(Vector3fc position, Bounds box) {
        int sides = 0;
        for (int axis = 0; axis < 3; axis++) {
            float coordinate = position.get(axis);
            sides = sides << 2
                    | (coordinate < box.min().get(axis)
                            ? 1
                            : coordinate > box.max().get(axis) ? 2 : 0);
        }
        return sides;
    }

    private Matrix4fc[] skinning() {
        Matrix4fc[] skinning = new Matrix4fc[turns.length];
        Arrays.setAll(
                skinning,
                joint -> new Matrix4f().translationRotate(carried(joint, new Vector3f()), orientation(joint)));
        return skinning;
    }

    private Vector3fc skinned(int point, Matrix4fc[] skinning) {
        Points points = anatomy.body().points();
        Rows joints = points.influences().joints();
        var sum = new Vector3f();
        var at = new Vector3f();
        for (int i = joints.start(point); i < joints.end(point); i++) {
            sum.fma(points.influences().weights()[i], points.position(point, at).mulPosition(skinning[joints.item(i)]));
        }
        return sum;
    }

    Vector3f at(int joint) {
        return carried(joint, anatomy.at(joint));
    }

    /** Where a joint has taken a place of the bind pose. */
    Vector3f carried(int joint, Vector3fc place) {
        var carried = new Vector3f(place);
        for (int link = joint; link != Joint.NO_PARENT; link = anatomy.parent(link)) {
            carried.sub(anatomy.at(link)).rotate(turns[link]).add(anatomy.at(link));
            if (link == hips) {
                carried.add(shift);
            }
        }
        return carried;
    }
}
