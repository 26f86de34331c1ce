package maquette.generator.clay;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;

/** A solid of known extent, which clay can skip where it is too far away to matter. */
public interface Form extends Field {

    /** A ball that holds the solid, and is nowhere farther away than the solid's own distance says. */
    Ball bounds();

    /** The mirror image about x = 0. */
    default Form mirrored() {
        return transformed(new Matrix4f().scale(-1, 1, 1));
    }

    /** The part of the solid on the left of x = 0 and its mirror image, at the cost of one. */
    default Form folded() {
        return new Bounded(
                bounds().around(mirrored().bounds()), (x, y, z) -> distance(Vector2f.length(x, 0.004f), y, z));
    }

    /** The solid cut back to another, with a rounded edge. */
    default Form within(Field other, float blend) {
        return new Bounded(bounds(), (x, y, z) -> Ease.max(distance(x, y, z), other.distance(x, y, z), blend));
    }

    /** The solid moved, turned, mirrored or scaled. Unequal scales make its distance an underestimate. */
    default Form transformed(Matrix4fc transform) {
        return Transformed.of(this, transform);
    }
}
