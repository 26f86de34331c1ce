package maquette.mesh;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A place relative to a parent: scaled first, then turned, then moved. */
public record Transform(Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
    public static final Transform IDENTITY = at(new Vector3f());

    public static Transform at(Vector3fc translation) {
        return new Transform(translation, new Quaternionf(), new Vector3f(1));
    }

    public Matrix4f toMatrix(Matrix4f dest) {
        return dest.translationRotateScale(translation, rotation, scale);
    }
}
