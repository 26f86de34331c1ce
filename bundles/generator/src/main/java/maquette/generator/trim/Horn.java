package maquette.generator.trim;

import static maquette.generator.trim.Sweep.Station.round;

import java.util.Map;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Ease;
import maquette.generator.head.Cranium;
import org.joml.Vector3f;

/**
 * A tapering horn.
 *
 * @param ribbing how far its growth rings stand out, as a share of its radius
 */
record Horn(Sweep core, int bands, float ribbing) implements Growth {
    static final Horn NUB =
            of(5, 0, round(0, 0, 0, 13), round(5, 11, 8, 12.5f), round(9, 24, 12, 8.5f), round(11, 38, 11, 2.5f));
    static final Horn SWEPT = of(
            12,
            0.025f,
            round(0, 0, 0, 13),
            round(9, 22, 10, 16),
            round(14, 49, 1, 15),
            round(14, 68, -26, 12.5f),
            round(13, 78, -60, 9.5f),
            round(15, 87, -92, 6),
            round(19, 106, -116, 1.8f));
    static final Horn RAM = of(
            20,
            0.035f,
            round(0, 0, 0, 13),
            round(11, 21, 14, 17),
            round(37, 34, 15, 20),
            round(70, 24, 6, 20),
            round(92, -6, -5, 18.5f),
            round(98, -42, -7, 16),
            round(97, -67, 12, 13),
            round(97, -64, 40, 10),
            round(104, -42, 53, 6.5f),
            round(116, -22, 50, 2));

    private static Horn of(int bands, float ribbing, Sweep.Station... stations) {
        return new Horn(Sweep.of(Cranium.HORN, new Vector3f(1, 0, 0), stations), bands, ribbing);
    }

    @Override
    public Seam socket() {
        return core.socket();
    }

    @Override
    public Vector3f at(float along, float turn) {
        float eased = Ease.mix(along, Sweep.eased(along), Math.min(1, 5f / bands));
        return core.at(eased, turn, Sweep.tip(eased) * (1 + ribbing * rib(along)));
    }

    @Override
    public Map<String, Float> regions(float along, float turn) {
        return Map.of(Horns.REGION, Ease.step(0, 0.5f / bands, along));
    }

    @Override
    public float light(float along, float turn) {
        return Ease.mix(0.72f, 1, Ease.step(0, 0.7f, along)) * (1 + 3 * ribbing * (rib(along) - 1));
    }

    /** From -1 in a groove to 1 on a ring. */
    private float rib(float along) {
        return (float) StrictMath.cos(Math.PI * bands * along) * Ease.step(1, 0.6f, along);
    }
}
