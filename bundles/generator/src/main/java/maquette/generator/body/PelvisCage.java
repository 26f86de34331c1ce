package maquette.generator.body;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.plan.Slot;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The cage from the waist down, on two legs. */
final class PelvisCage {
    static final Chart CHART = Slot.LEGS.cell().part(0.5f, 0.22f, 0.95f, 0);

    /** The height of the groin in each column, from the front. */
    private static final float[] GROIN = {0.812f, 0.835f, 0.855f, 0.86f, 0.85f, 0.84f, 0.835f};

    private static final Vector3fc CROTCH = new Vector3f(0, 0.788f, -0.008f);

    private PelvisCage() {}

    static Cage of(Anatomy anatomy, Feet feet) {
        var cage = new Cage();
        var loft = new Loft(cage, Slot.SKIN);
        LegForm leg = anatomy.legs(feet).getFirst();
        int[] groin = Sheet.row(cage, column -> anatomy.onPelvis(GROIN[column], column));
        int[] hips = Sheet.row(cage, column -> anatomy.onPelvis(0.905f, column));
        int[] sacrum = Sheet.row(cage, column -> anatomy.onPelvis(0.965f, column));
        int[] waist = Sheet.row(cage, column -> anatomy.onPelvis(Anatomy.WAIST, column));
        int crotch = cage.point(CROTCH);

        String thigh = leg.leg().joint("upperLeg");
        cage.weigh(Map.of("hips", 1f), cage.pointsFrom(0));
        cage.weigh(Map.of("hips", 0.85f, thigh, 0.15f), Arrays.copyOfRange(hips, 1, 5));
        cage.weigh(Map.of("hips", 0.3f, thigh, 0.7f), Arrays.copyOfRange(groin, 1, 5));
        cage.weigh(Map.of("hips", 0.6f, thigh, 0.4f), groin[5]);
        cage.weigh(Map.of("hips", 0.7f, thigh, 0.15f), groin[0], crotch, groin[6]);

        var sheet = new Sheet(List.of(groin, hips, sacrum, waist));
        int[] tail = sheet.window(1, Sheet.COLUMNS - 1, 1, 1);
        sheet.loft(loft, row -> row / 3.0, CHART);
        int[] root = {groin[1], groin[0], crotch, groin[6], groin[5], groin[4], groin[3], groin[2]};
        LegTube.grow(loft, leg, root, spoke -> LegTube.FIRST_STATION - 0.03 * Math.sin(Math.TAU * LegTube.turn(spoke)));
        return completed(cage, anatomy, waist, Loft.rotated(tail, 2));
    }

    /** Mirrors half of a lower body, and ties two of its rows to the waist and the tail's socket. */
    static Cage completed(Cage half, Anatomy anatomy, int[] waist, int[] tail) {
        int[] twins = half.mirror(Slot.LEGS.cell());
        half.hem(anatomy.waist(), Tubes.whole(waist, twins));
        half.hem(anatomy.tailSocket(), Tubes.whole(tail, twins));
        return half;
    }
}
