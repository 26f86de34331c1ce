package maquette.generator.clay;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A solid sphere. */
public record Ball(Vector3fc centre, float radius) implements Form {

    @Override
    public float distance(float x, float y, float z) {
        return centre.distance(x, y, z) - radius;
    }

    @Override
    public Ball bounds() {
        return this;
    }

    /** The smallest ball that holds this one and another. */
    Ball around(Ball other) {
        float apart = centre.distance(other.centre);
        if (apart <= Math.abs(radius - other.radius)) {
            return radius > other.radius ? this : other;
        }
        float both = (apart + radius + other.radius) / 2;
        return new Ball(centre.lerp(other.centre, (both - radius) / apart, new Vector3f()), both);
    }
}
