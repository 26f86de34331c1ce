package maquette.generator.clay;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** A solid of known extent, which clay can skip where it is too far away to matter. */
public interface Form extends Field {

    /** A ball that holds the solid, and is nowhere farther away than the solid's own distance says. */
    Ball bounds();

    /** The mirror image about x = 0. */
    default Form mirrored() {
        return transformed(new Matrix4f().scale(-1, 1, 1));
    }

    /** The solid moved, turned, mirrored or scaled. Unequal scales make its distance an underestimate. */
    default Form transformed(Matrix4fc transform) {
        return Transformed.of(this, transform);
    }
}
