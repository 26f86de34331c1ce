package maquette.generator.clay;

import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The hull of two balls. */
public final class RoundCone implements Form {
    private final Ball from;
    private final Ball to;
    private final Vector3f axis;
    private final float length;
    private final float sine;
    private final float cosine;

    public RoundCone(Vector3fc from, float fromRadius, Vector3fc to, float toRadius) {
        this.from = new Ball(from, fromRadius);
        this.to = new Ball(to, toRadius);
        axis = Vectors.unit(to.sub(from, new Vector3f()));
        length = Math.max(from.distance(to), Float.MIN_NORMAL);
        sine = Math.clamp((fromRadius - toRadius) / length, -1, 1);
        cosine = (float) Math.sqrt(1 - sine * sine);
    }

    @Override
    public float distance(float x, float y, float z) {
        float dx = x - from.centre().x();
        float dy = y - from.centre().y();
        float dz = z - from.centre().z();
        float along = axis.dot(dx, dy, dz);
        float across = Vector3f.length(dx - along * axis.x, dy - along * axis.y, dz - along * axis.z);
        float alongSide = along * cosine - across * sine;
        if (alongSide > 0 && alongSide < length * cosine) {
            return across * cosine + along * sine - from.radius();
        }
        return (alongSide <= 0 ? from : to).distance(x, y, z);
    }

    @Override
    public Ball bounds() {
        return from.around(to);
    }
}
