package maquette.generator.body;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.clay.Field;
import maquette.generator.plan.Slot;
import org.joml.Vector3f;

/** The cage from the waist down, for two legs or four. */
final class LegsCage {
    private static final float WIDENING = 1.1f;
    private static final Chart CELL = Slot.LEGS.cell();
    private static final Chart PELVIS = CELL.part(0.5f, 0.22f, 0.95f, 0);
    private static final Chart LEG = CELL.part(0.52f, 0.25f, 0.78f, 1);
    private static final Chart FOOT = CELL.part(0.81f, 0.25f, 1, 0.70f);
    private static final Chart ENDS = CELL.part(0.81f, 0.74f, 1, 1);

    /** The height of the groin in each column, from the front. */
    private static final float[] GROIN = {0.812f, 0.835f, 0.855f, 0.86f, 0.85f, 0.84f, 0.835f};

    /** How far behind the forelegs the rows of a barrel stand. */
    private static final float[] BARREL_ROWS = {-0.095f, 0, 0.10f, 0.24f, 0.39f, 0.52f, 0.62f, 0.70f};

    private final Anatomy anatomy;
    private final List<LegForm> legs;
    private final Cage cage = new Cage();
    private final Loft loft = new Loft(cage, Slot.SKIN);

    private LegsCage(Anatomy anatomy, Feet feet) {
        this.anatomy = anatomy;
        legs = anatomy.legs(feet);
    }

    static Cage of(Anatomy anatomy, Feet feet) {
        var builder = new LegsCage(anatomy, feet);
        return builder.legs.size() == 1 ? builder.biped() : builder.quadruped();
    }

    private Cage biped() {
        LegForm leg = legs.getFirst();
        var sheet = new Sheet(List.of(
                row(column -> onPelvis(GROIN[column], column)),
                pelvisRow(0.905f),
                pelvisRow(0.965f),
                pelvisRow(Anatomy.WAIST)));
        int[] groin = sheet.row(0);
        int crotch = cage.point(new Vector3f(0, 0.788f, -0.008f));
        String thigh = leg.leg().joint("upperLeg");
        cage.weigh(Map.of("hips", 1f), IntStream.range(0, cage.pointCount()).toArray());
        cage.weigh(Map.of("hips", 0.3f, thigh, 0.7f), groin[1], groin[2], groin[3], groin[4]);
        cage.weigh(Map.of("hips", 0.6f, thigh, 0.4f), groin[5]);
        cage.weigh(Map.of("hips", 0.85f, thigh, 0.15f), Arrays.copyOfRange(sheet.row(1), 1, 5));
        cage.weigh(Map.of("hips", 0.7f, thigh, 0.15f), crotch, groin[0], groin[6]);
        int[] tail = sheet.window(1, Sheet.COLUMNS - 1, 1, 1);
        sheet.loft(loft, row -> row / 3.0, PELVIS);
        int[] root = {groin[1], groin[0], crotch, groin[6], groin[5], groin[4], groin[3], groin[2]};
        growLeg(leg, root, spoke -> 0.26f + 0.03f * (float) Math.sin(Math.TAU * spoke / root.length));
        return completed(sheet.row(-1), new int[] {tail[2], tail[3], tail[0], tail[1]});
    }

    private Cage quadruped() {
        BarrelForm barrel = anatomy.barrel();
        var sheet = new Sheet(IntStream.range(0, BARREL_ROWS.length)
                .mapToObj(row -> row(column ->
                        barrel.at(BARREL_ROWS[row], (double) column / Anatomy.EDGES, row % 7 == 0 ? 0.85f : 1.04f)))
                .toList());
        int[] saddle = sheet.window(0, 0, 2, 2);
        int[] withers = Arrays.copyOf(saddle, Sheet.COLUMNS + 1);
        for (int column = 0; column < withers.length; column++) {
            cage.at(withers[column]).set(onPelvis(0.945f, column)).mul(1.08f, 1, column > 3 ? 1.4f : 1);
        }
        int[] waist = pelvisRow(Anatomy.WAIST);
        int[] breast = cage.ring(
                3,
                i -> anatomy.lowerBody(Feet.SOLES).cast(new Vector3f(0, 0.89f - 0.06f * i, 0), new Vector3f(0, 0, 1)));
        List<Vector3f> socket = anatomy.tailSocket().controls();
        int[] tail = cage.ring(4, socket::get);
        cage.weigh(Map.of("hips", 1f), IntStream.range(0, cage.pointCount()).toArray());
        for (LegForm leg : legs) {
            growFromBarrel(leg, Loft.rotated(sheet.window(5 * leg.leg().pair(), 3, 2, 2), 1));
        }
        sheet.loft(loft, row -> row / 7.0, PELVIS);
        loft.strip(withers, waist, ENDS.row(0, 3));
        loft.fan(sheet.row(-1), tail, ENDS.row(1, 3));
        int[] front = sheet.row(0);
        loft.quad(front[0], breast[0], front[2], front[1], ENDS.row(2, 3).column(0, 4));
        loft.quad(breast[0], breast[1], front[3], front[2], ENDS.row(2, 3).column(1, 4));
        loft.quad(breast[1], breast[2], front[4], front[3], ENDS.row(2, 3).column(2, 4));
        loft.quad(breast[2], front[6], front[5], front[4], ENDS.row(2, 3).column(3, 4));
        return completed(waist, tail);
    }

    private void growFromBarrel(LegForm leg, int[] root) {
        Field barrel = anatomy.barrel().form();
        float[] starts = new float[root.length];
        for (int spoke = 0; spoke < root.length; spoke++) {
            starts[spoke] = 0.8f;
            while (starts[spoke] > 0.15f && barrel.distance(leg.at(starts[spoke], turn(spoke), 1)) > 0.003f) {
                starts[spoke] -= 0.01f;
            }
            cage.at(root[spoke]).set(leg.at(starts[spoke], turn(spoke), WIDENING));
        }
        cage.weigh(Map.of("hips", 0.55f, leg.leg().joint("upperLeg"), 0.45f), root);
        growLeg(leg, root, spoke -> starts[spoke] + 0.1f);
    }

    /** The root turns from the front by the inside. Each spoke says where the first ring crosses it. */
    private void growLeg(LegForm leg, int[] root, IntFunction<Float> first) {
        var rings = new ArrayList<>(List.of(root));
        int start = cage.pointCount();
        rings.add(cage.ring(root.length, spoke -> leg.at(first.apply(spoke), turn(spoke), WIDENING)));
        for (float station : leg.foot().stations()) {
            float crowding = Math.max(1 - station, 0) / 0.74f;
            rings.add(cage.ring(
                    root.length,
                    spoke -> leg.at(station + crowding * (first.apply(spoke) - 0.26f), turn(spoke), WIDENING)));
        }
        // The cut in the chart runs down the inside.
        Tubes.even(loft, rings.stream().map(ring -> Loft.rotated(ring, 2)).toList(), LEG.part(1, 0, 0, 1));
        leg.foot().loft(loft, rings.getLast(), FOOT.part(1, 0, 0, 1));
        cage.weigh(
                Map.of(leg.leg().joint("upperLeg"), 1f),
                IntStream.range(start, cage.pointCount()).toArray());
    }

    private Cage completed(int[] waist, int[] tail) {
        int[] twins = cage.mirror(CELL);
        cage.hem(anatomy.waist(), Tubes.whole(waist, twins));
        cage.hem(anatomy.tailSocket(), Tubes.whole(tail, twins));
        return cage;
    }

    private static double turn(int spoke) {
        return (double) -spoke / LegForm.EDGES;
    }

    private int[] pelvisRow(float y) {
        return row(column -> onPelvis(y, column));
    }

    private int[] row(IntFunction<Vector3f> places) {
        return cage.ring(Sheet.COLUMNS + 1, places);
    }

    private Vector3f onPelvis(float y, int column) {
        Vector3f outward = anatomy.trunk()
                .core()
                .at(0.93f, (double) column / Anatomy.EDGES, 1)
                .mul(1, 0, 1);
        return anatomy.biped().cast(new Vector3f(0, y, 0), outward).mul(1.04f, 1, 1.04f);
    }
}
