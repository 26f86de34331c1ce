package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;

import maquette.generator.clay.Field;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A solid in head space. The searches of a {@link Field} are tuned to metres, so it runs them in metres. */
final class Bust implements Field {
    private static final int STRIDES = 4;
    private static final float MM = HeadSpace.MILLIMETRE;

    private final Field solid;
    private final Field metric;

    Bust(Field solid) {
        this.solid = solid;
        metric = (x, y, z) -> MM * solid.distance(x / MM, y / MM, z / MM);
    }

    @Override
    public float distance(float x, float y, float z) {
        return solid.distance(x, y, z);
    }

    @Override
    public Vector3f gradient(Vector3fc at, Vector3f dest) {
        return metric.gradient(at.mul(MM, new Vector3f()), dest);
    }

    @Override
    public Vector3f project(Vector3f at) {
        return metric.project(at.mul(MM)).div(MM);
    }

    @Override
    public Vector3f cast(Vector3fc origin, Vector3fc direction) {
        return metric.cast(origin.mul(MM, new Vector3f()), direction).div(MM);
    }

    /** Where a walk over the surface ends that sets out from one place, straight away from another. */
    Vector3f walk(Vector3fc behind, Vector3fc from, float distance) {
        var at = new Vector3f(from);
        Vector3f heading = from.sub(behind, new Vector3f());
        for (int stride = 0; stride < STRIDES; stride++) {
            project(at.fma(distance / STRIDES, Vectors.across(heading, normal(at, new Vector3f()))));
        }
        return at;
    }
}
