package maquette.generator.body;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Field;
import maquette.generator.plan.Arm;
import maquette.generator.plan.Seams;
import maquette.generator.plan.Slot;
import org.joml.Vector3f;

/** The cage from waist to neck and wrists. */
final class TorsoCage {
    private static final float[] ROWS = {1.0f, 1.06f, 1.12f, 1.178f, 1.232f, 1.286f, 1.328f, 1.362f, 1.40f};
    private static final float[] ROWS_FOR_SIX_ARMS = {
        1.0f, 1.035f, 1.065f, 1.095f, 1.122f, 1.15f, 1.178f, 1.232f, 1.286f, 1.328f, 1.362f, 1.40f
    };

    /** Where an arm's rings stand, from 0 at its root to 1 at the elbow and 2 at the wrist. */
    private static final float[] ARM_STATIONS = {0.24f, 0.56f, 0.84f, 1.02f, 1.24f, 1.62f};

    private static final float WIDENING = 1.08f;
    private static final Chart TRUNK = Slot.TORSO.cell().part(0.5f, 0.5f, 0.95f, 0);
    private static final Chart ARM = Slot.TORSO.cell().part(0.52f, 0.53f, 0.80f, 1);
    private static final Chart WING_RIM = Slot.TORSO.cell().part(0.84f, 0.53f, 1, 0.57f);

    private final Anatomy anatomy;
    private final Cage cage = new Cage();
    private final Loft loft = new Loft(cage, Slot.SKIN);
    private final float[] heights;
    private final Sheet sheet;

    private TorsoCage(Anatomy anatomy) {
        this.anatomy = anatomy;
        heights = anatomy.arms().size() < 3 ? ROWS : ROWS_FOR_SIX_ARMS;
        sheet = new Sheet(IntStream.range(0, heights.length)
                .mapToObj(row -> Sheet.row(cage, column -> onTrunk(heights[row], column)))
                .toList());
    }

    static Cage of(Anatomy anatomy) {
        return new TorsoCage(anatomy).build();
    }

    private Cage build() {
        cage.weigh(Map.of("hips", 1f), cage.pointsFrom(0));
        cage.weigh(Map.of("hips", 0.6f, "neck", 0.4f), sheet.row(-2));
        anatomy.arms().forEach(this::growArm);
        if (anatomy.arms().size() == 1) {
            spreadFlank(heights.length - 5);
        }
        openWingSocket();
        sheet.loft(loft, row -> (heights[row] - heights[0]) / 0.4, TRUNK);
        int[] twins = cage.mirror(Slot.TORSO.cell());
        cage.hem(anatomy.waist(), Tubes.whole(sheet.row(0), twins));
        cage.hem(Seams.NECK, Tubes.whole(sheet.row(-1), twins));
        return cage;
    }

    private Vector3f onTrunk(float y, int column) {
        double turn = (double) column / Anatomy.EDGES;

        Vector3f at = anatomy.trunk().core().at(y, turn, 1.04f);
        // The shoulders stand out beyond the core.
        at.x *= 1 + 0.5f * Ease.bell(1.355f, 0.04f, y);
        return at;
    }

    private void growArm(ArmForm form) {
        Arm arm = form.arm();
        int lowest = heights.length - 5 - 3 * arm.pair();
        // The rim starts low in front and runs back under the arm.
        int[] root = sheet.window(lowest, 2, 2, 2);
        Field rest = anatomy.without(form);
        float[] starts = new float[root.length];
        for (int i = 0; i < root.length; i++) {
            double turn = turn(i);
            starts[i] = Tubes.emergence(along -> form.at((float) along, turn, 1), rest, -0.08f, 0.7f);
            cage.at(root[i]).set(form.at(starts[i], turn, WIDENING));
        }
        var rings = new ArrayList<>(List.of(root));
        for (float station : ARM_STATIONS) {
            rings.add(cage.ring(root.length, i -> form.at(spread(station, starts[i]), turn(i), WIDENING)));
            cage.weigh(Map.of(arm.joint("upperArm"), 1f), rings.getLast());
        }
        rings.add(Tubes.facing(cage, cage.ring(ArmForm.wrist(arm)), rings.getLast()));
        // The cut in the chart runs under the arm.
        Tubes.even(loft, rings.stream().map(ring -> Loft.rotated(ring, 1)).toList(), ARM.part(1, 0, 0, 1));
        weighShoulder(arm, root, lowest);
    }

    private static double turn(int index) {
        return -(index + 1.0) / ArmForm.EDGES;
    }

    /** A station on a side of the arm that emerges at {@code start}: the upper arm's rings share what is left of it. */
    private static float spread(float station, float start) {
        return station < 1 ? Ease.mix(start, 1, station) : station;
    }

    private void weighShoulder(Arm arm, int[] root, int lowest) {
        String upper = arm.joint("upperArm");
        String collar = arm.joint("shoulder");
        cage.weigh(Map.of(upper, 0.35f, collar, 0.25f, "hips", 0.4f), root[0], root[1], root[2]);
        cage.weigh(Map.of(upper, 0.3f, collar, 0.7f), root[3], root[4], root[5], root[6], root[7]);
        if (arm.pair() == 0) {
            int[] top = sheet.row(lowest + 2);
            int[] yoke = sheet.row(lowest + 3);
            cage.weigh(Map.of(collar, 0.45f, "hips", 0.55f), top[1], top[5], sheet.row(lowest + 1)[1]);
            cage.weigh(Map.of(collar, 0.45f, "hips", 0.4f, "neck", 0.15f), yoke[2], yoke[3], yoke[4]);
        }
    }

    /** Spaces the rows under an armpit evenly, however low it hangs. */
    private void spreadFlank(int armpit) {
        for (int column = 2; column <= 4; column++) {
            float top = cage.at(sheet.row(armpit)[column]).y;
            for (int row = 1; row < armpit; row++) {
                cage.at(sheet.row(row)[column])
                        .set(onTrunk(Ease.mix(Anatomy.WAIST, top, (float) row / armpit), column));
            }
        }
    }

    private void openWingSocket() {
        int[] rim = sheet.window(heights.length - 6, Sheet.COLUMNS - 1, 2, 1);
        for (int point : new int[] {rim[0], rim[4], rim[5]}) {
            cage.at(point).x = Math.max(cage.at(point).x, 0.082f);
        }
        int[] socket = cage.ring(anatomy.wingSocket());
        loft.bridge(rim, Loft.rotated(socket, 1), WING_RIM);
    }
}
