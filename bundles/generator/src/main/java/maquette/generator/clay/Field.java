package maquette.generator.clay;

import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A solid, as the signed distance to its surface in metres: negative inside. It need be exact only near the surface. */
@FunctionalInterface
public interface Field {
    /** The step of the differences that give a gradient, in metres. */
    float STEP = 1e-4f;

    float distance(float x, float y, float z);

    default float distance(Vector3fc at) {
        return distance(at.x(), at.y(), at.z());
    }

    /** The gradient, from the four corners of a tetrahedron. */
    default Vector3f gradient(Vector3fc at, Vector3f dest) {
        float a = distance(at.x() + STEP, at.y() - STEP, at.z() - STEP);
        float b = distance(at.x() - STEP, at.y() - STEP, at.z() + STEP);
        float c = distance(at.x() - STEP, at.y() + STEP, at.z() - STEP);
        float d = distance(at.x() + STEP, at.y() + STEP, at.z() + STEP);
        return dest.set(a - b - c + d, c + d - a - b, b + d - a - c).div(4 * STEP);
    }

    default Vector3f normal(Vector3fc at, Vector3f dest) {
        return Vectors.unit(gradient(at, dest));
    }

    /** Moves a place onto the surface by Newton's method, and returns it. */
    default Vector3f project(Vector3f at) {
        var slope = new Vector3f();
        for (int i = 0; i < 12; i++) {
            float distance = distance(at);
            if (Math.abs(distance) < 1e-5f) {
                break;
            }
            // Where two forms blend the slope flattens, and a full step would overshoot.
            at.fma(-distance / Math.max(gradient(at, slope).lengthSquared(), 0.5f), slope);
        }
        return at;
    }

    /** Where a ray first crosses the surface, from either side; or its place at two metres if it does not. */
    default Vector3f cast(Vector3fc origin, Vector3fc direction) {
        Vector3f unit = direction.normalize(new Vector3f());
        var at = new Vector3f(origin);
        float side = Math.signum(distance(at));
        float near = 0;
        float far = 0;
        for (float gap = side * distance(at); gap > 0 && far < 2; gap = side * distance(origin.fma(far, unit, at))) {
            near = far;
            far += Math.max(0.7f * gap, 0.001f);
        }
        while (far - near > 1e-6f) {
            float middle = (near + far) / 2;
            if (side * distance(origin.fma(middle, unit, at)) > 0) {
                near = middle;
            } else {
                far = middle;
            }
        }
        return origin.fma(far, unit, at);
    }
}
