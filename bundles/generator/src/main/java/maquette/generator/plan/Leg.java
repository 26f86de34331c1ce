package maquette.generator.plan;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where a left leg's joints lie.
 *
 * @param pair 0, or 1 for the hind legs of four
 * @param ball where the toes bend
 */
public record Leg(int pair, Vector3fc hip, Vector3fc knee, Vector3fc ankle, Vector3fc ball) {
    /** How far the hind legs of four stand behind the forelegs. */
    public static final float WHEELBASE = 0.62f;

    public static List<Leg> of(BodyPlan plan, Stance stance) {
        Leg front = of(0, stance, 0);
        return plan.legs() == 2 ? List.of(front) : List.of(front, of(1, stance, -WHEELBASE));
    }

    private static Leg of(int pair, Stance stance, float z) {
        var hip = new Vector3f(0.082f, 0.875f, z);
        return switch (stance) {
            case PLANTIGRADE ->
                new Leg(
                        pair,
                        hip,
                        new Vector3f(0.100f, 0.475f, z + 0.012f),
                        new Vector3f(0.112f, 0.080f, z - 0.022f),
                        new Vector3f(0.122f, 0.024f, z + 0.105f));
            case DIGITIGRADE ->
                new Leg(
                        pair,
                        hip,
                        new Vector3f(0.106f, 0.535f, z + 0.085f),
                        new Vector3f(0.116f, 0.245f, z - 0.085f),
                        new Vector3f(0.122f, 0.036f, z - 0.005f));
        };
    }

    /** The name of one of this leg's joints, such as {@code foot.L} or {@code foot2.L}. */
    public String joint(String part) {
        return Skeletons.left(part, pair);
    }
}
