package maquette.generator.clothes;

import java.util.List;

/**
 * One row of a hem's profile.
 *
 * @param fabric of the faces that lead to it
 * @param past metres beyond the border
 * @param slack 1 to stand on the drape, 0 to stand on the skin
 * @param lift metres above that
 * @param rib how much every second point sinks, in metres
 */
record Course(Fabric fabric, float past, float slack, float lift, float rib, float shade) {
    private static final float GROOVE = 0.55f;
    private static final float LINING = 0.35f;
    private static final float FURROW = 0.78f;

    static Course loose(Fabric fabric, float past, float lift) {
        return new Course(fabric, past, 1, lift, 0, 1);
    }

    static Course snug(Fabric fabric, float past, float lift) {
        return new Course(fabric, past, 0, lift, 0, 1);
    }

    /** A band of some width and thickness with a round edge, lined to the skin. */
    static List<Course> band(Fabric cloth, Fabric trim, float width, float thickness) {
        return List.of(
                loose(cloth, 0, 0),
                loose(cloth, 0.001f, 0).shaded(GROOVE),
                loose(trim, 0.003f, thickness),
                loose(trim, width - 0.003f, thickness),
                loose(trim, width, thickness - 0.002f),
                loose(trim, width, thickness - 0.006f),
                lining(trim, width - 0.012f));
    }

    /** Cloth that is gathered into a ribbed band, at some height from the skin. */
    static List<Course> ribbing(Fabric cloth, Fabric trim, float width, float height) {
        return List.of(
                loose(cloth, 0, 0),
                new Course(cloth, 0.006f, 0.6f, 0.4f * height, 0, 1),
                snug(cloth, 0.008f, height - 0.001f).shaded(GROOVE),
                snug(trim, 0.010f, height + 0.001f).ribbed(),
                snug(trim, width - 0.003f, height).ribbed(),
                snug(trim, width, height - 0.003f),
                lining(trim, width - 0.002f));
    }

    /** The edge of a piece that lies on other cloth. */
    static List<Course> edge(Fabric fabric, float thickness) {
        return List.of(
                loose(fabric, 0, 0),
                loose(fabric, 0.002f, -0.0015f),
                loose(fabric, 0.002f, -thickness - 0.002f).shaded(LINING));
    }

    /** Ends just under the skin, so that nobody sees into the garment. */
    static Course lining(Fabric fabric, float past) {
        return snug(fabric, past, -0.002f).shaded(LINING);
    }

    Course shaded(float to) {
        return new Course(fabric, past, slack, lift, rib, to);
    }

    Course ribbed() {
        return new Course(fabric, past, slack, lift, 0.0018f, shade);
    }

    Border.Stitch stitch(Border border, Border.Post post) {
        Spot spot = border.past(post, past);
        boolean sunk = rib > 0 && post.index() % 2 == 1;
        float above = lift - (sunk ? rib : 0) - (1 - slack) * border.drape().height(spot);
        return new Border.Stitch(
                spot,
                border.drape().over(spot, above),
                shade * (sunk ? FURROW : 1) * (lift == 0 ? border.drape().shade(spot) : 1));
    }
}
