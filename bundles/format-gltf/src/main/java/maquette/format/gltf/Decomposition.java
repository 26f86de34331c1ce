package maquette.format.gltf;

import java.util.List;
import maquette.mesh.Transform;
import maquette.mesh.Vectors;
import org.joml.Matrix3d;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Takes a node's matrix apart. glTF forbids shear there, but converters write it. */
final class Decomposition {
    /** The cosine between two axes below which they count as perpendicular. */
    private static final double SQUARE = 1e-5;

    private static final int SWEEPS = 12;

    private Decomposition() {}

    /** One transform or, for a sheared matrix, a parent and a child that together make it. */
    static List<Transform> of(Matrix4f matrix) {
        Vector3f translation = matrix.getTranslation(new Vector3f());
        Matrix3d axes = new Matrix3d().set(matrix);
        var turn = new Matrix3d();
        // One-sided Jacobi: turns pairs of columns until they are perpendicular.
        for (int step = 0; step < 3 * SWEEPS; step++) {
            int axis = step % 3;
            Vector3d a = axes.getColumn((axis + 1) % 3, new Vector3d());
            Vector3d b = axes.getColumn((axis + 2) % 3, new Vector3d());
            if (Math.abs(a.dot(b)) > SQUARE * a.length() * b.length()) {
                double angle = Math.atan2(2 * a.dot(b), a.lengthSquared() - b.lengthSquared()) / 2;
                var rotation = new Matrix3d().rotation(angle, new Vector3d().setComponent(axis, 1));
                axes.mul(rotation);
                turn.mul(rotation);
            }
        }
        Transform outer = square(axes, translation);
        return turn.equals(new Matrix3d(), 0)
                ? List.of(outer)
                : List.of(outer, square(turn.transpose(), new Vector3f()));
    }

    /** Starts from the longest axis, so that any of them may have no length. */
    private static Transform square(Matrix3d axes, Vector3f translation) {
        Vector3d lengths = axes.getScale(new Vector3d());
        int first = lengths.maxComponent();
        int second = lengths.get((first + 1) % 3) >= lengths.get((first + 2) % 3) ? (first + 1) % 3 : (first + 2) % 3;
        int third = 3 - first - second;
        var directions = new Vector3f[3];
        directions[first] = direction(axes, first);
        directions[second] = Vectors.across(direction(axes, second), directions[first]);
        directions[third] = directions[(third + 1) % 3].cross(directions[(third + 2) % 3], new Vector3f());
        var scale = new Vector3f();
        var rotation = new Matrix3d();
        for (int axis = 0; axis < 3; axis++) {
            var direction = new Vector3d(directions[axis]);
            rotation.setColumn(axis, direction);
            scale.setComponent(
                    axis, (float) axes.getColumn(axis, new Vector3d()).dot(direction));
        }
        return new Transform(
                translation, rotation.getNormalizedRotation(new Quaternionf()).normalize(), scale);
    }

    private static Vector3f direction(Matrix3d axes, int axis) {
        Vector3d column = axes.getColumn(axis, new Vector3d());
        return column.length() > 0 ? new Vector3f().set(column.normalize()) : new Vector3f().setComponent(axis, 1);
    }
}
