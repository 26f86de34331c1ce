package maquette.mesh;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Where a figure's joints stand and how much of each shape it has: the input of a frame. It starts as the figure's own
 * pose. One thread uses it at a time, and playing a clip allocates nothing.
 */
public final class Pose {
    /** The floats that each joint has in {@link #skinning()}. */
    public static final int MATRIX_FLOATS = 16;

    private final Skeleton skeleton;
    private final List<Shape> shapes;
    private final Vector3f[] translations;
    private final Quaternionf[] rotations;
    private final Vector3f[] scales;
    private final Matrix4f[] worlds;
    private final float[] weights;
    private final float[] skinning;
    private final float[] value = new float[4];
    private final Matrix4f matrix = new Matrix4f();
    private boolean moved;
    private boolean skinned;

    public Pose(Figure figure) {
        skeleton = figure.skeleton();
        shapes = figure.shapes();
        translations = new Vector3f[skeleton.size()];
        rotations = new Quaternionf[skeleton.size()];
        scales = new Vector3f[skeleton.size()];
        worlds = new Matrix4f[skeleton.size()];
        for (int joint = 0; joint < skeleton.size(); joint++) {
            translations[joint] = new Vector3f();
            rotations[joint] = new Quaternionf();
            scales[joint] = new Vector3f();
            worlds[joint] = new Matrix4f();
        }
        weights = new float[shapes.size()];
        skinning = new float[MATRIX_FLOATS * skeleton.size()];
        reset();
    }

    /** Goes back to the figure's own pose and shape weights. */
    public void reset() {
        for (int joint = 0; joint < skeleton.size(); joint++) {
            setJoint(joint, skeleton.joint(joint).rest());
        }
        for (int shape = 0; shape < weights.length; shape++) {
            weights[shape] = shapes.get(shape).weight();
        }
    }

    /** Sets what the clip animates to its value at a time in seconds, and leaves the rest alone. */
    public void sample(Clip clip, float time) {
        List<Channel> channels = clip.channels();
        for (int i = 0; i < channels.size(); i++) {
            Channel channel = channels.get(i);
            channel.curve().sample(time, value);
            int target = channel.target();
            switch (channel.property()) {
                case TRANSLATION -> translations[target].set(value);
                case ROTATION -> makeUnit(rotations[target].set(value[0], value[1], value[2], value[3]));
                case SCALE -> scales[target].set(value);
                case WEIGHT -> weights[target] = value[0];
            }
        }
        moved = true;
    }

    /** Places a joint relative to its parent. */
    public void setJoint(int joint, Transform local) {
        translations[joint].set(local.translation());
        rotations[joint].set(local.rotation());
        scales[joint].set(local.scale());
        moved = true;
    }

    /** Where a joint stands relative to its parent. */
    public Transform local(int joint) {
        return new Transform(
                new Vector3f(translations[joint]), new Quaternionf(rotations[joint]), new Vector3f(scales[joint]));
    }

    public void setShape(int shape, float weight) {
        weights[shape] = weight;
    }

    /** Sets every shape of this name, and says whether there was one. */
    public boolean setShape(String name, float weight) {
        boolean found = false;
        for (int shape = 0; shape < weights.length; shape++) {
            if (shapes.get(shape).name().equals(name)) {
                weights[shape] = weight;
                found = true;
            }
        }
        return found;
    }

    /** The weight of each shape. The array is the pose's own: read it, and only until the pose changes. */
    public float[] weights() {
        return weights;
    }

    /** From a joint's space to the world, until the pose changes. */
    public Matrix4fc world(int joint) {
        update();
        return worlds[joint];
    }

    /**
     * Each joint's matrix from the bind pose to this one, as four columns. The last float, otherwise 1, is the factor by
     * which the matrix scales lengths, negative for a mirror: skinning a point then yields its scale as w. The array is
     * the pose's own: read it, and only until the pose changes.
     */
    public float[] skinning() {
        update();
        for (int index = 0; !skinned && index < worlds.length; index++) {
            worlds[index].mulAffine(skeleton.joint(index).inverseBind(), matrix).get(skinning, MATRIX_FLOATS * index);
            skinning[MATRIX_FLOATS * (index + 1) - 1] = (float) Math.cbrt(matrix.determinant3x3());
        }
        skinned = true;
        return skinning;
    }

    /** Whether a joint shows its points in mirror image. */
    public boolean mirrors(int joint) {
        return skinning()[MATRIX_FLOATS * (joint + 1) - 1] < 0;
    }

    private void update() {
        if (!moved) {
            return;
        }
        moved = false;
        skinned = false;
        for (int index = 0; index < worlds.length; index++) {
            Joint joint = skeleton.joint(index);
            Matrix4f world = worlds[index].translationRotateScale(translations[index], rotations[index], scales[index]);
            if (joint.parent() != Joint.NO_PARENT) {
                worlds[joint.parent()].mulAffine(world, world);
            }
        }
    }

    /** A cubic curve can pass through zero, which is no rotation at all. */
    private static void makeUnit(Quaternionf rotation) {
        if (rotation.lengthSquared() >= Float.MIN_NORMAL) {
            rotation.normalize();
        } else {
            rotation.identity();
        }
    }
}
