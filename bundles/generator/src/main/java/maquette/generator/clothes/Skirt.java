package maquette.generator.clothes;

import java.util.List;
import maquette.generator.clay.Ease;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Cloth that leaves the body at a level border and falls round all the legs at once.
 *
 * @param length metres
 * @param clearance the least room round the legs at the hem
 * @param flare how much wider it grows for each metre that it falls
 * @param flutes how many folds run down it
 */
record Skirt(Fabric cloth, Fabric trim, float length, float clearance, float flare, int flutes) {
    private static final int COLUMNS_PER_FLUTE = 6;
    private static final float FLUTE_DEPTH = 0.05f;
    private static final float TRIM_WIDTH = 0.024f;
    private static final int ROWS = 6;

    /** Cloth takes after the skin that is nearest to a place this far outside it: the fullest part of a thigh. */
    private static final float STAND_OFF = 0.12f;

    void hang(Garment garment, Border border) {
        border.columns(flutes * COLUMNS_PER_FLUTE).knit(List.of(Course.loose(cloth, 0, 0)));
        List<Fall> falls =
                border.posts().stream().map(post -> fall(border, post)).toList();
        float plain = length - TRIM_WIDTH;
        for (int row = 1; row <= ROWS; row++) {
            row(garment, border, falls, Course.loose(cloth, plain * row / ROWS, 0));
        }
        List.of(
                        Course.loose(trim, plain + 0.002f, 0.002f),
                        Course.loose(trim, length - 0.002f, 0.002f),
                        Course.loose(trim, length, -0.001f),
                        Course.loose(trim, length - 0.003f, -0.004f).shaded(0.6f),
                        Course.loose(cloth, length / 2, -0.007f).shaded(0.4f),
                        Course.loose(cloth, 0, -0.007f).shaded(0.3f))
                .forEach(course -> row(garment, border, falls, course));
        border.finish(List.of());
    }

    /** One thread of the skirt: where it starts, and how it leans out. */
    private record Fall(Spot spot, Vector3fc top, Vector3fc outward, float slope) {}

    private Fall fall(Border border, Border.Post post) {
        List<Border.Post> posts = border.posts();
        Vector3f top = border.drape().over(border.past(post, 0), 0);
        int reach = posts.size() / 12;
        Vector3fc ahead =
                posts.get((post.index() + reach) % posts.size()).spot().at();
        Vector3fc behind = posts.get(Math.floorMod(post.index() - reach, posts.size()))
                .spot()
                .at();
        Vector3f outward = ahead.sub(behind, new Vector3f()).cross(0, -1, 0).normalize();
        float slope = flare;
        for (Spot spot : border.drape().wearer().spots()) {
            float drop = top.y - spot.height();
            if (drop > length / 3 && drop < length) {
                slope = Math.max(slope, (spot.at().dot(outward) - top.dot(outward)) / drop + clearance / length);
            }
        }
        return new Fall(post.spot(), top, outward, slope);
    }

    private void row(Garment garment, Border border, List<Fall> falls, Course course) {
        garment.hangFree(border.row(course.fabric(), post -> {
            Fall fall = falls.get(post.index());
            float drop = course.past();
            float flute = 0.5f + 0.5f * (float) Math.cos(Math.TAU * post.index() / COLUMNS_PER_FLUTE);
            Vector3f plumb = fall.top
                    .fma(fall.slope * drop, fall.outward, new Vector3f())
                    .sub(0, drop, 0);
            Spot spot = garment.wearer()
                    .nearest(fall.spot
                            .at()
                            .fma(STAND_OFF * Ease.step(0, 0.1f, drop), fall.outward, new Vector3f())
                            .sub(0, drop, 0));
            float shade = 1 - 0.22f * (1 - flute) * drop / length;
            return new Border.Stitch(
                    spot,
                    plumb.fma(FLUTE_DEPTH * drop * (1 + flute) * flute + course.lift(), fall.outward),
                    shade * course.shade());
        }));
    }
}
