package maquette.generator.plan;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where a left arm lies. Its frames have x along the limb, y on its upper side (the back of the hand) and z forward (the
 * thumb's side).
 *
 * @param pair from 0, the topmost
 * @param droop radians below the horizontal
 */
public record Arm(int pair, Vector3fc shoulder, float droop, float scale) {
    public static final float UPPER_LENGTH = 0.265f;
    public static final float LOWER_LENGTH = 0.235f;

    /** Radians. */
    public static final float ELBOW_BEND = 0.17f;

    /** The left arms of a plan. Several fan out, so that they clear each other. */
    public static List<Arm> of(BodyPlan plan) {
        return switch (plan.arms()) {
            case 2 -> List.of(new Arm(0, new Vector3f(0.152f, 1.298f, -0.02f), 0.785f, 1));
            case 4 ->
                List.of(
                        new Arm(0, new Vector3f(0.152f, 1.298f, -0.02f), 0.36f, 1),
                        new Arm(1, new Vector3f(0.132f, 1.150f, -0.012f), 0.66f, 0.88f));
            default ->
                List.of(
                        new Arm(0, new Vector3f(0.152f, 1.298f, -0.02f), 0.02f, 1),
                        new Arm(1, new Vector3f(0.134f, 1.190f, -0.012f), 0.27f, 0.85f),
                        new Arm(2, new Vector3f(0.122f, 1.098f, -0.006f), 0.50f, 0.76f));
        };
    }

    /** The name of one of this arm's joints, such as {@code hand.L} or {@code hand2.L}. */
    public String joint(String part) {
        return Skeletons.left(part, pair);
    }

    public Matrix4f upper() {
        return new Matrix4f().translate(shoulder).rotateZ(-droop).rotateY(0.03f).scale(scale);
    }

    public Matrix4f lower() {
        return upper().translate(UPPER_LENGTH, 0, 0).rotateY(-ELBOW_BEND);
    }

    public Matrix4f hand() {
        return lower().translate(LOWER_LENGTH, 0, 0);
    }
}
