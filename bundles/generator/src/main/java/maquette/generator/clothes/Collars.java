package maquette.generator.clothes;

import java.util.List;
import maquette.generator.clay.Ease;
import org.joml.Vector3f;

/** Collars that stand away from the body. */
final class Collars {
    /** A row of a collar, in metres out from the neckline and up from it. */
    private record Turn(Fabric fabric, float out, float up, float shade) {}

    private static final List<Turn> ROLL = List.of(
            new Turn(Fabric.TOP, -0.003f, 0.002f, 0.5f),
            new Turn(Fabric.TOP, 0.002f, 0.006f, 1),
            new Turn(Fabric.TOP, -0.001f, 0.020f, 1),
            new Turn(Fabric.TOP, -0.006f, 0.034f, 1),
            new Turn(Fabric.TOP, -0.011f, 0.038f, 1),
            new Turn(Fabric.TOP, -0.016f, 0.033f, 0.7f));

    private Collars() {}

    static void rollNeck(Border border) {
        border.columns(56).knit(List.of(Course.loose(Fabric.TOP, 0, 0)));
        for (Turn turn : ROLL) {
            border.row(turn.fabric, post -> {
                boolean sunk = post.index() % 2 == 1;
                Vector3f at = border.drape()
                        .over(post.spot(), 0)
                        .fma(turn.out - (sunk ? 0.0015f : 0), away(post))
                        .add(0, turn.up, 0);
                return new Border.Stitch(post.spot(), at, turn.shade * (sunk ? 0.8f : 1));
            });
        }
        border.finish(List.of(Course.lining(Fabric.TOP, 0.012f)));
    }

    /** A hood that is down: a roll that is thin at the throat, and swells to a pouch between the shoulder blades. */
    static void hood(Border border) {
        border.columns(44).knit(List.of(Course.loose(Fabric.TOP, 0, 0)));
        hoodRow(border, Fabric.TOP, 0.9f, -0.05f, 0.4f);
        hoodRow(border, Fabric.TOP, 1, 0.2f, 0.8f);
        hoodRow(border, Fabric.TOP, 0.92f, 0.6f, 1);
        hoodRow(border, Fabric.TOP, 0.7f, 0.92f, 1);
        hoodRow(border, Fabric.TOP, 0.45f, 1.05f, 1);
        hoodRow(border, Fabric.TOP, 0.22f, 1.05f, 1);
        hoodRow(border, Fabric.TOP_TRIM, 0.19f, 1.1f, 1);
        hoodRow(border, Fabric.TOP_TRIM, 0.06f, 1.02f, 1);
        hoodRow(border, Fabric.TOP_TRIM, 0, 0.7f, 0.8f);
        border.finish(List.of(Course.lining(Fabric.TOP_TRIM, 0.012f)));
    }

    /** The row lies at shares of the hood's spread over the shoulders, and of its thickness. */
    private static void hoodRow(Border border, Fabric fabric, float spread, float thickness, float shade) {
        border.row(fabric, post -> {
            float behind = post.spot().angle() / (float) Math.PI;
            float width = 0.016f + 0.034f * Ease.step(0, 0.45f, behind) + 0.065f * Ease.step(0.55f, 1.05f, behind);
            float depth = 0.012f + 0.020f * Ease.step(0, 0.4f, behind) + 0.012f * Ease.step(0.5f, 1, behind);
            Spot spot = border.past(post, -spread * width);
            Vector3f at = border.drape()
                    .over(spot, thickness * depth)
                    .add(0, 0.5f * thickness * depth * (1 - spread) * behind, 0);
            return new Border.Stitch(spot, at, shade);
        });
    }

    private static Vector3f away(Border.Post post) {
        return new Vector3f(post.spot().at().x(), 0, post.spot().depth()).normalize();
    }
}
