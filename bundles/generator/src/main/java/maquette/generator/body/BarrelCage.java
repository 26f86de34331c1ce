package maquette.generator.body;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.clay.Form;
import maquette.generator.plan.Slot;
import org.joml.Vector3f;

/** The cage from the waist down, on four legs. Its rows run from the back to the belly. */
final class BarrelCage {
    /** How far behind the forelegs the rows stand. */
    private static final float[] ROWS = {-0.095f, 0, 0.10f, 0.24f, 0.39f, 0.52f, 0.62f, 0.70f};

    private static final Chart ENDS = Slot.LEGS.cell().part(0.81f, 0.74f, 1, 1);

    private final Anatomy anatomy;
    private final BarrelForm barrel;
    private final Cage cage = new Cage();
    private final Loft loft = new Loft(cage, Slot.SKIN);
    private final Sheet sheet;

    private BarrelCage(Anatomy anatomy) {
        this.anatomy = anatomy;
        barrel = anatomy.barrel();
        sheet = new Sheet(IntStream.range(0, ROWS.length).mapToObj(this::row).toList());
    }

    static Cage of(Anatomy anatomy, Feet feet) {
        return new BarrelCage(anatomy).build(anatomy.legs(feet));
    }

    private Cage build(List<LegForm> legs) {
        int[] waist = raiseWaist();
        closeBreast();
        int[] tail = cage.ring(4, anatomy.tailSocket().controls()::get);
        loft.fan(sheet.row(-1), tail, ENDS.row(1, 3));
        cage.weigh(Map.of("hips", 1f), cage.pointsFrom(0));
        legs.forEach(this::growLeg);
        sheet.loft(loft, row -> row / (ROWS.length - 1.0), PelvisCage.CHART);
        return PelvisCage.completed(cage, anatomy, waist, tail);
    }

    private int[] row(int row) {
        float widening = row == 0 || row == ROWS.length - 1 ? 0.85f : 1.04f;
        return Sheet.row(cage, column -> barrel.at(ROWS[row], (double) column / Anatomy.EDGES, widening));
    }

    private int[] raiseWaist() {
        int[] withers = Arrays.copyOf(sheet.window(0, 0, 2, 2), Sheet.COLUMNS + 1);
        for (int column = 0; column < withers.length; column++) {
            cage.at(withers[column]).set(anatomy.onPelvis(0.945f, column)).mul(1.08f, 1, column > 3 ? 1.4f : 1);
        }
        int[] waist = Sheet.row(cage, column -> anatomy.onPelvis(Anatomy.WAIST, column));
        loft.strip(withers, waist, ENDS.row(0, 3));
        return waist;
    }

    private void closeBreast() {
        Form form = barrel.form();
        int[] middle = cage.ring(3, i -> form.cast(new Vector3f(0, 0.89f - 0.06f * i, 0), new Vector3f(0, 0, 1)));
        int[] rim = sheet.row(0);
        loft.strip(
                new int[] {rim[0], middle[0], middle[1], middle[2], rim[6]},
                Arrays.copyOfRange(rim, 1, 6),
                ENDS.row(2, 3));
    }

    private void growLeg(LegForm leg) {
        int[] root = Loft.rotated(sheet.window(leg.leg().pair() == 0 ? 0 : ROWS.length - 3, 3, 2, 2), 1);
        Form form = barrel.form();
        float[] starts = new float[root.length];
        for (int spoke = 0; spoke < root.length; spoke++) {
            double turn = LegTube.turn(spoke);
            starts[spoke] = Tubes.emergence(along -> leg.at((float) along, turn, 1), form, 0.15f, 0.8f);
            cage.at(root[spoke]).set(leg.at(starts[spoke], turn, LegTube.WIDENING));
        }
        cage.weigh(Map.of("hips", 0.55f, leg.leg().joint("upperLeg"), 0.45f), root);
        LegTube.grow(loft, leg, root, spoke -> starts[spoke] + 0.1f);
    }
}
