package maquette.api.omnipoint;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A vector that cannot change, as a document holds one. */
public record Triple(float x, float y, float z) {
    public static final Triple ZERO = new Triple(0, 0, 0);

    public Triple {
        if (!Float.isFinite(x) || !Float.isFinite(y) || !Float.isFinite(z)) {
            throw new IllegalArgumentException("A vector needs three finite numbers");
        }
    }

    public static Triple of(Vector3fc vector) {
        return new Triple(vector.x(), vector.y(), vector.z());
    }

    public Vector3f vector() {
        return new Vector3f(x, y, z);
    }
}
