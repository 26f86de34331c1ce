package maquette.mesh;

import java.util.TreeMap;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Takes geometry through an invertible matrix. Faces still point outward if it mirrors. */
public record Affine(Matrix4dc matrix) {

    public float[] positions(float[] positions) {
        float[] moved = new float[positions.length];
        var position = new Vector3d();
        for (int at = 0; at < moved.length; at += 3) {
            put(matrix.transformPosition(positions[at], positions[at + 1], positions[at + 2], position), moved, at);
        }
        return moved;
    }

    public Offsets offsets(Offsets offsets) {
        return isIdentity() ? offsets : new Offsets(offsets.indices(), times(linear(), offsets.values(), 3));
    }

    /** Turns a mesh's normals and tangents. Its points are the caller's to move. */
    public Mesh mesh(Mesh mesh) {
        if (isIdentity()) {
            return mesh;
        }
        Vertices vertices = mesh.vertices();
        boolean mirrors = matrix.determinant3x3() < 0;
        // Without its overall scale, the matrix keeps directions well within a float's range.
        Matrix3d turn = linear().scale(1 / Math.cbrt(Math.abs(matrix.determinant3x3())));
        Matrix3d normalTurn = turn.normal(new Matrix3d());
        float[] normals = times(normalTurn, vertices.normals(), 3);
        var shapeNormals = new TreeMap<>(vertices.shapeNormals());
        shapeNormals.replaceAll((_, changes) -> normalChanges(normalTurn, changes, normals));
        float[] tangents = vertices.tangents();
        if (tangents != null) {
            tangents = unit(times(turn, tangents, 4), 4);
            for (int at = 3; mirrors && at < tangents.length; at += 4) {
                tangents[at] *= -1;
            }
        }
        Mesh turned = mesh.withVertices(
                vertices.withNormals(unit(normals, 3), tangents).withShapeNormals(shapeNormals));
        return mirrors ? turned.reversed() : turned;
    }

    private boolean isIdentity() {
        return linear().equals(new Matrix3d(), 0);
    }

    private Matrix3d linear() {
        return matrix.get3x3(new Matrix3d());
    }

    /** A change shrinks with its normal, when that is made unit again. */
    private static Offsets normalChanges(Matrix3dc normalTurn, Offsets changes, float[] longNormals) {
        float[] values = times(normalTurn, changes.values(), 3);
        var vector = new Vector3f();
        for (int i = 0; i < changes.size(); i++) {
            float length =
                    Vectors.get(longNormals, changes.indices()[i], vector).length();
            Vectors.set(values, i, Vectors.get(values, i, vector).div(length));
        }
        return new Offsets(changes.indices(), values);
    }

    private static float[] times(Matrix3dc matrix, float[] vectors, int width) {
        float[] result = vectors.clone();
        var vector = new Vector3d();
        for (int at = 0; at < result.length; at += width) {
            put(matrix.transform(result[at], result[at + 1], result[at + 2], vector), result, at);
        }
        return result;
    }

    private static float[] unit(float[] vectors, int width) {
        var vector = new Vector3d();
        for (int at = 0; at < vectors.length; at += width) {
            put(vector.set(vectors[at], vectors[at + 1], vectors[at + 2]).normalize(), vectors, at);
        }
        return vectors;
    }

    private static void put(Vector3d vector, float[] array, int at) {
        array[at] = (float) vector.x;
        array[at + 1] = (float) vector.y;
        array[at + 2] = (float) vector.z;
    }
}
