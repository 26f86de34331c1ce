package maquette.mesh;

import java.util.List;
import org.joml.Matrix4f;

/** The tree, or trees, of a figure's joints. A parent comes before its children. */
public record Skeleton(List<Joint> joints) {

    public Skeleton {
        joints = List.copyOf(joints);
        for (int joint = 0; joint < joints.size(); joint++) {
            if (joints.get(joint).parent() >= joint) {
                throw new IllegalArgumentException("Joint " + joint + " comes before its parent");
            }
        }
    }

    /** The skeleton of a figure with no rig: one node at the origin. */
    public static Skeleton still(String name) {
        return new Skeleton(List.of(new Joint(name, Joint.NO_PARENT, Transform.IDENTITY, new Matrix4f(), false)));
    }

    public int size() {
        return joints.size();
    }

    public Joint joint(int index) {
        return joints.get(index);
    }

    /** The joints of the rig proper, which is what users mean by joints. */
    public int boneCount() {
        return (int) joints.stream().filter(Joint::bone).count();
    }
}
