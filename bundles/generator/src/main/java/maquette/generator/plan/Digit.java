package maquette.generator.plan;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * Where a finger or thumb lies, in the frame of the hand.
 *
 * @param base at its first joint, with x along the digit and y towards the nail
 * @param radius at the base
 */
public record Digit(String name, Matrix4fc base, float length, float radius) {
    private static final String THUMB = "thumb";
    private static final List<String> FINGERS = List.of("index", "middle", "ring", "little", "sixth");
    private static final float[] FINGER_SHARES = {0.43f, 0.30f, 0.27f};
    private static final float[] THUMB_SHARES = {0.42f, 0.31f, 0.27f};

    /** Radians at each joint of a hand at ease. */
    private static final float CURL = 0.13f;

    /** The thumb, and then the fingers from its side. */
    public static List<Digit> of(BodyPlan plan) {
        int count = plan.fingers() - 1;
        float pitch = palmWidth(plan) / count;
        var digits = new ArrayList<Digit>();
        Matrix4f thumb = new Matrix4f()
                .translate(0.026f, -0.006f, 0.014f)
                .rotateY(-0.72f)
                .rotateZ(-0.36f)
                .rotateX(0.95f);
        digits.add(new Digit(THUMB, thumb, 0.096f, 0.0154f - 0.0008f * count));
        for (int finger = 0; finger < count; finger++) {
            float z = pitch * ((count - 1) / 2f - finger);
            float fromLongest = z / 0.04f - 0.2f;
            float arch = fromLongest * fromLongest;
            Matrix4f base = new Matrix4f()
                    .translate(0.088f - 0.010f * arch, 0.002f - 0.004f * arch, z)
                    .rotateY(-3.6f * z)
                    .rotateZ(-CURL);
            digits.add(new Digit(
                    FINGERS.get(finger),
                    base,
                    0.094f - 0.020f * arch,
                    Math.min(pitch * (0.475f - 0.04f * arch), 0.017f)));
        }
        return digits;
    }

    /** Across the knuckles. */
    public static float palmWidth(BodyPlan plan) {
        return new float[] {0.040f, 0.064f, 0.072f, 0.080f, 0.088f}[plan.fingers() - 2];
    }

    public boolean thumb() {
        return name.equals(THUMB);
    }

    /** The three joints, without a side. */
    public List<String> joints() {
        return thumb()
                ? List.of("thumbMetacarpal", "thumbProximal", "thumbDistal")
                : List.of(name + "Proximal", name + "Intermediate", name + "Distal");
    }

    public float length(int bone) {
        return length * (thumb() ? THUMB_SHARES : FINGER_SHARES)[bone];
    }

    /** The frame at the start of a bone, from 0 to 2. */
    public Matrix4f frame(int bone) {
        return bone == 0
                ? new Matrix4f(base)
                : frame(bone - 1).translate(length(bone - 1), 0, 0).rotateZ(-CURL);
    }
}
