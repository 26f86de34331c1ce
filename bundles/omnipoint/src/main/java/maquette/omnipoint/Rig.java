package maquette.omnipoint;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.omnipoint.Name;
import maquette.api.omnipoint.OmniPoint.AlongBone;
import maquette.api.omnipoint.OmniPoint.AtJoint;
import maquette.api.omnipoint.Triple;
import maquette.mesh.Joint;
import maquette.mesh.Pose;
import maquette.mesh.Skeleton;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A skeleton's joints and bones as they stand at one moment. */
final class Rig {
    private final Skeleton skeleton;
    private final Matrix4f[] frames;

    private record Bone(int head, int tail) {}

    private Rig(Skeleton skeleton, IntFunction<Matrix4f> world) {
        this.skeleton = skeleton;
        frames = new Matrix4f[skeleton.size()];
        for (int joint = 0; joint < frames.length; joint++) {
            // A rig modelled in centimetres has its scale in its joints, and offsets are in metres all the same.
            Vector3f scale = bind(skeleton, joint).getScale(new Vector3f());
            frames[joint] = world.apply(joint).scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
        }
    }

    static Rig atRest(Skeleton skeleton) {
        return new Rig(skeleton, joint -> bind(skeleton, joint));
    }

    static Rig posed(Skeleton skeleton, Pose pose) {
        return new Rig(skeleton, joint -> new Matrix4f(pose.world(joint)));
    }

    boolean has(Name joint) {
        return joint.joint(skeleton).isPresent();
    }

    Matrix4f frame(Name joint) {
        return new Matrix4f(frames[index(joint)]);
    }

    Matrix4f frame(AlongBone point) {
        return frame(point.head())
                .setTranslation(along(new Bone(index(point.head()), index(point.tail())), point.fraction()));
    }

    AtJoint nearestJoint(Vector3fc position) {
        int nearest = holders().stream()
                .min(Comparator.comparingDouble(joint -> origin(joint).distanceSquared(position)))
                .orElseThrow();
        return new AtJoint(Name.ofJoint(skeleton, nearest), Triple.ZERO);
    }

    AlongBone nearestBone(Vector3fc position) {
        Bone nearest = holders().stream()
                .map(this::boneTo)
                .min(Comparator.<Bone>comparingDouble(
                                bone -> along(bone, fraction(bone, position)).distanceSquared(position))
                        .thenComparing(bone -> bone.head == bone.tail))
                .orElseThrow();
        return new AlongBone(
                Name.ofJoint(skeleton, nearest.head),
                Name.ofJoint(skeleton, nearest.tail),
                fraction(nearest, position),
                Triple.ZERO);
    }

    private List<Integer> holders() {
        boolean rigged = skeleton.boneCount() > 0;
        List<Integer> holders = IntStream.range(0, frames.length)
                .filter(joint -> (!rigged || skeleton.joint(joint).bone()) && isSolid(joint))
                .boxed()
                .toList();
        if (holders.isEmpty()) {
            throw new Failure("the figure has no joint that could hold a point");
        }
        return holders;
    }

    /** A joint that is scaled to nothing can hold no offset. */
    private boolean isSolid(int joint) {
        return frames[joint].invertAffine(new Matrix4f()).isFinite();
    }

    /** The bone that ends at a joint. A root's has no length. */
    private Bone boneTo(int tail) {
        int head = skeleton.joint(tail).parent();
        while (head != Joint.NO_PARENT && !(skeleton.joint(head).bone() && isSolid(head))) {
            head = skeleton.joint(head).parent();
        }
        return new Bone(head == Joint.NO_PARENT ? tail : head, tail);
    }

    private float fraction(Bone bone, Vector3fc position) {
        Vector3f head = origin(bone.head);
        Vector3f span = origin(bone.tail).sub(head);
        float fraction = position.sub(head, head).dot(span) / span.lengthSquared();
        return Float.isNaN(fraction) ? 0 : Math.clamp(fraction, 0, 1);
    }

    private Vector3f along(Bone bone, float fraction) {
        return origin(bone.head).lerp(origin(bone.tail), fraction);
    }

    private Vector3f origin(int joint) {
        return frames[joint].getTranslation(new Vector3f());
    }

    private int index(Name joint) {
        return joint.joint(skeleton)
                .orElseThrow(() -> new Failure("a point is held by the joint " + joint + ", which the figure lacks"));
    }

    private static Matrix4f bind(Skeleton skeleton, int joint) {
        Matrix4f bind = skeleton.joint(joint).inverseBind().invertAffine(new Matrix4f());
        return bind.isFinite() ? bind : bind.identity();
    }
}
