package maquette.generator.clay;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** A form under an affine transform. */
record Transformed(Form form, Matrix4fc inverse, float scale, Ball bounds) implements Form {

    static Transformed of(Form form, Matrix4fc transform) {
        Vector3f scales = transform.getScale(new Vector3f());
        Ball ball = form.bounds();
        return new Transformed(
                form,
                transform.invertAffine(new Matrix4f()),
                scales.get(scales.minComponent()),
                new Ball(
                        transform.transformPosition(ball.centre(), new Vector3f()),
                        ball.radius() * scales.get(scales.maxComponent())));
    }

    @Override
    public float distance(float x, float y, float z) {
        Matrix4fc m = inverse;
        float local = form.distance(
                m.m00() * x + m.m10() * y + m.m20() * z + m.m30(),
                m.m01() * x + m.m11() * y + m.m21() * z + m.m31(),
                m.m02() * x + m.m12() * y + m.m22() * z + m.m32());
        return scale * local;
    }
}
