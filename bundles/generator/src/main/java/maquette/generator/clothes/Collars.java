package maquette.generator.clothes;

import java.util.List;
import maquette.generator.clay.Ease;
import org.joml.Vector3f;

/** Collars that stand away from the body. */
final class Collars {
    /** A row of a roll neck: a share of the way from the neckline to the neck's seam, and metres out from there. */
    private record Turn(float rise, float out, float shade) {}

    private static final List<Turn> ROLL = List.of(
            new Turn(0.02f, 0.001f, 0.5f),
            new Turn(0.08f, 0.007f, 1),
            new Turn(0.55f, 0.012f, 1),
            new Turn(1, 0.017f, 1),
            new Turn(1.15f, 0.012f, 1),
            new Turn(1.05f, 0.005f, 0.7f),
            new Turn(0.8f, -0.010f, 0.4f));

    /** How far a roll neck stands above the seam. */
    private static final float STAND = 0.012f;

    private static final float RIB = 0.0015f;

    private Collars() {}

    static void rollNeck(Border border) {
        border.columns(56).knit(List.of(Course.loose(Fabric.TOP, 0, 0)));
        ROLL.forEach(turn -> border.row(Fabric.TOP, post -> rolled(border, post, turn)));
        border.finish(List.of());
    }

    private static Border.Stitch rolled(Border border, Border.Post post, Turn turn) {
        Wearer wearer = border.drape().wearer();
        Vector3f away = new Vector3f(post.spot().at().x(), 0, post.spot().depth()).normalize();
        // It stays lower in front, under the chin.
        Spot top = wearer.cast(new Vector3f(0, 1.394f - 0.012f * post.spot().front(), Spot.AXIS_Z), away);
        boolean sunk = post.index() % 2 == 1;
        Vector3f at = border.drape()
                .over(border.past(post, 0), 0)
                .lerp(top.at(), turn.rise)
                .fma(turn.out - (sunk ? RIB : 0), away)
                .add(0, STAND * turn.rise, 0);
        Spot spot = wearer.nearest(post.spot().at().lerp(top.at(), 0.7f * turn.rise, new Vector3f()));
        return new Border.Stitch(spot, at, turn.shade * (sunk ? 0.8f : 1));
    }

    /** A hood that is down: a roll that is thin at the throat, and swells to a pouch between the shoulder blades. */
    static void hood(Border border) {
        border.columns(44).knit(List.of(Course.loose(Fabric.TOP, 0, 0)));
        hoodRow(border, Fabric.TOP, 0.9f, -0.05f, 0.4f);
        hoodRow(border, Fabric.TOP, 1, 0.2f, 0.8f);
        hoodRow(border, Fabric.TOP, 0.92f, 0.6f, 1);
        hoodRow(border, Fabric.TOP, 0.7f, 0.92f, 1);
        hoodRow(border, Fabric.TOP, 0.45f, 1.05f, 1);
        hoodRow(border, Fabric.TOP, 0.16f, 1, 1);
        hoodRow(border, Fabric.TOP_TRIM, 0.13f, 1.04f, 1);
        hoodRow(border, Fabric.TOP_TRIM, -0.02f, 0.8f, 1);
        hoodRow(border, Fabric.TOP_TRIM, -0.1f, 0.3f, 0.8f);
        border.finish(List.of(Course.lining(Fabric.TOP_TRIM, 0.012f)));
    }

    /** The row lies at shares of the hood's spread over the shoulders, and of its thickness. */
    private static void hoodRow(Border border, Fabric fabric, float spread, float thickness, float shade) {
        border.row(fabric, post -> {
            float behind = post.spot().angle() / (float) Math.PI;
            float width = 0.016f + 0.034f * Ease.step(0, 0.45f, behind) + 0.065f * Ease.step(0.55f, 1.05f, behind);
            float depth = 0.012f + 0.014f * Ease.step(0, 0.4f, behind) + 0.018f * Ease.step(0.5f, 1, behind);
            Spot spot = border.past(post, -spread * width);
            Vector3f at = border.drape()
                    .over(spot, thickness * depth)
                    .add(0, 0.25f * thickness * depth * (1 - spread) * behind, 0);
            return new Border.Stitch(spot, at, shade);
        });
    }
}
