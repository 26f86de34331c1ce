package maquette.generator.hair;

import maquette.generator.clay.Curve;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Spline;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A lock that stands free, thickest near its root.
 *
 * @param facing the way that its ridge faces at the root
 */
record Spike(Curve spine, float width, float thickness, Vector3fc facing) implements Piece {
    private static final Spline GIRTH = Spline.even(0.9f, 1, 0.78f, 0.4f, 0);

    @Override
    public int around() {
        return Blade.CORNERS;
    }

    @Override
    public int rings() {
        return 7;
    }

    @Override
    public Vector3f at(float along, float turn) {
        Vector3f ridge = spine.carry(facing, along);
        Vector3f edge = ridge.cross(spine.heading(along), new Vector3f());
        float height = Blade.height(turn);
        return spine.at(along)
                .fma(GIRTH.at(along) * width / 2 * Blade.side(turn), edge)
                .fma(GIRTH.at(along) * thickness * (height < 0 ? 1.6f * height : height), ridge);
    }

    @Override
    public float light(float along, float turn) {
        return Ease.mix(Blade.light(along, turn), 1, 0.5f * along);
    }
}
