package maquette.generator.hair;

import java.util.stream.IntStream;
import maquette.generator.clay.Curve;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Spline;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Close hair over the whole scalp, which draws the hairline and lies under the locks. */
record Cap(float thickness, float shade) implements Piece {
    /** The left half, as bearing and elevation: brow, temple, sideburn, over the ear and down to the nape. */
    private static final float[][] MARGIN = {
        {0, 29},
        {14, 30},
        {28, 30},
        {41, 27},
        {50, 18},
        {58, 7},
        {67, -4},
        {72, -17},
        {76, -28},
        {81, -24},
        {84, -13},
        {93, -9},
        {104, -13},
        {112, -27},
        {123, -41},
        {141, -49},
        {160, -51},
        {180, -53}
    };

    private static final Curve HAIRLINE = Curve.loop(IntStream.range(0, 2 * MARGIN.length - 2)
            .mapToObj(i -> {
                boolean left = i < MARGIN.length;
                float[] place = MARGIN[left ? i : 2 * MARGIN.length - 2 - i];
                return Scalp.direction(left ? place[0] : -place[0], place[1]);
            })
            .toList());
    private static final Vector3fc CROWN = Scalp.direction(180, 65);

    /** The first rings crowd together, to turn the edge down into the skin. */
    private static final Spline SPREAD = Spline.even(0, 0.025f, 0.12f, 0.3f, 0.48f, 0.66f, 0.83f, 1);

    @Override
    public int around() {
        return 68;
    }

    @Override
    public int rings() {
        return 7;
    }

    @Override
    public Vector3f at(float along, float turn) {
        Vector3f edge = HAIRLINE.at(turn).normalize();
        Vector3f direction = new Quaternionf()
                .slerp(new Quaternionf().rotationTo(edge, CROWN), SPREAD.at(along))
                .transform(edge);
        float lift = Ease.mix(-1.5f, 2.5f, Ease.step(0, 0.14f, along)) + thickness * Ease.step(0.1f, 0.45f, along);
        return Scalp.over(direction, lift);
    }

    @Override
    public float light(float along, float turn) {
        return Ease.mix(0.62f, shade, Ease.step(0.1f, 0.4f, along));
    }
}
