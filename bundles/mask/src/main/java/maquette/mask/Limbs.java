package maquette.mask;

import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Joint;
import maquette.mesh.Rows;
import maquette.mesh.Skeleton;
import maquette.mesh.Vectors;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A coordinate that runs along the trunk and on down each limb, in metres. */
final class Limbs {
    /** A chain of joints shorter than this share of the figure, such as a finger or a jaw, goes the way of its parent. */
    private static final float SHORTEST = 0.17f;

    /** The coordinate near one joint: {@code level + direction · position}. */
    private record Gradient(Vector3fc direction, float level) {
        float at(Vector3fc position) {
            return level + direction.dot(position);
        }

        /** The gradient that agrees with this one at a joint, and from there on runs along a limb. */
        Gradient turned(Vector3fc joint, Vector3f limb) {
            // Arms held level must not choose their sense by a rounding.
            Vectors.unit(limb).mul(limb.dot(direction) > 0.3f ? 1 : -1);
            return new Gradient(limb, at(joint) - limb.dot(joint));
        }
    }

    private Limbs() {}

    /** The coordinate of each point. Where there are no limbs it runs in the given direction. */
    static float[] distances(Figure figure, Vector3fc direction) {
        Gradient[] gradients = gradients(figure, new Gradient(direction, 0));
        Influences influences = figure.points().influences();
        Rows joints = influences.joints();
        float[] distances = new float[figure.points().count()];
        var position = new Vector3f();
        for (int point = 0; point < distances.length; point++) {
            figure.points().position(point, position);
            for (int i = joints.start(point); i < joints.end(point); i++) {
                distances[point] += influences.weights()[i] * gradients[joints.item(i)].at(position);
            }
        }
        return distances;
    }

    private static Gradient[] gradients(Figure figure, Gradient trunk) {
        Skeleton skeleton = figure.skeleton();
        Vector3f[] origins = skeleton.joints().stream()
                .map(joint -> joint.inverseBind().invertAffine(new Matrix4f()).getTranslation(new Vector3f()))
                .toArray(Vector3f[]::new);
        float shortest = SHORTEST * Bounds.of(figure.points().positions()).size();
        // The far end of the longest chain from each joint, and whether the joint has several long ones.
        Vector3f[] ends = origins.clone();
        int[] longChains = new int[origins.length];
        for (int joint = origins.length - 1; joint >= 0; joint--) {
            int parent = skeleton.joint(joint).parent();
            if (parent != Joint.NO_PARENT && skeleton.joint(joint).bone()) {
                float reach = ends[joint].distance(origins[parent]);
                longChains[parent] += longChains[joint] > 1 ? 2 : reach > shortest ? 1 : 0;
                ends[parent] = reach > ends[parent].distance(origins[parent]) ? ends[joint] : ends[parent];
            }
        }
        Gradient[] gradients = new Gradient[origins.length];
        for (int joint = 0; joint < origins.length; joint++) {
            int parent = skeleton.joint(joint).parent();
            Gradient above = parent == Joint.NO_PARENT ? trunk : gradients[parent];
            boolean limb = skeleton.joint(joint).bone() && longChains[joint] == 1;
            gradients[joint] =
                    limb ? above.turned(origins[joint], ends[joint].sub(origins[joint], new Vector3f())) : above;
        }
        return gradients;
    }
}
