package maquette.format.gltf;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import maquette.mesh.Bounds;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** A skin as the file has it, and what its meshes use of it. A slot is a place in its list of joints. */
final class Skin {
    private final int[] joints;
    private final float[] inverseBinds;
    private final BitSet weighted = new BitSet();
    private final Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
    private final Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);

    Skin(Document document, Hierarchy hierarchy, Json skin) {
        joints = skin.get("joints").items().stream().mapToInt(hierarchy::joint).toArray();
        Json matrices = skin.get("inverseBindMatrices");
        if (matrices.present()) {
            Accessor accessor = document.accessor(matrices).ofWidth(16);
            if (accessor.count() < joints.length) {
                throw matrices.failure("has " + accessor.count() + " matrices for " + joints.length + " joints");
            }
            inverseBinds = accessor.floats(IntStream.range(0, joints.length).toArray());
        } else {
            inverseBinds = new float[0];
        }
    }

    int size() {
        return joints.length;
    }

    int joint(int slot) {
        return joints[slot];
    }

    Matrix4d inverseBind(int slot) {
        var matrix = new Matrix4d();
        return inverseBinds.length == 0
                ? matrix
                : matrix.set(inverseBinds, 16 * slot)
                        .m03(0)
                        .m13(0)
                        .m23(0)
                        .m33(1)
                        .determineProperties();
    }

    boolean weighs(int slot) {
        return weighted.get(slot);
    }

    void use(BitSet slots, Bounds bounds) {
        weighted.or(slots);
        low.min(new Vector3d(bounds.min()));
        high.max(new Vector3d(bounds.max()));
    }

    /** The middle of the box round this skin's meshes, once placed. */
    Vector3d centre(Matrix4dc placement) {
        return placement.transformPosition(low.lerp(high, 0.5, new Vector3d()));
    }

    /** The diagonal of that box. */
    double span(Matrix4dc placement) {
        return placement.transformDirection(high.sub(low, new Vector3d())).length();
    }

    /** Whether two matrices put this skin's meshes in the same place, to within the rounding of a file's floats. */
    boolean placedAlike(Matrix4dc one, Matrix4dc other, double tolerance) {
        double size = span(one);
        for (double x : List.of(low.x, high.x)) {
            for (double y : List.of(low.y, high.y)) {
                for (double z : List.of(low.z, high.z)) {
                    Vector3d corner = one.transformPosition(x, y, z, new Vector3d());
                    if (!(corner.distance(other.transformPosition(x, y, z, new Vector3d())) <= tolerance * size)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
