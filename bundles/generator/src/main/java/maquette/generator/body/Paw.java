package maquette.generator.body;

import java.util.List;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Ball;
import maquette.generator.clay.Clay;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Ellipsoid;
import maquette.generator.clay.Form;
import maquette.generator.plan.Leg;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A foot that stands on four toes: round and padded, or long and clawed. */
record Paw(Leg leg, boolean taloned) implements Foot {
    private static final int TOES = 4;

    @Override
    public Form under(Form limb) {
        List<Finger> toes = toes();
        Clay row = Clay.of(toes.getFirst().form());
        for (Finger toe : toes.subList(1, TOES)) {
            row = row.add(toe.form(), taloned ? 0 : 0.003f);
        }
        Form ball = new Ellipsoid(0.016f, 0.030f, 0, 0.052f, 0.036f, 0.052f).transformed(frame());
        return Clay.of(limb).add(Clay.of(ball).add(row, 0.012f), 0.03f).within((_, y, _) -> -y, 0.006f);
    }

    @Override
    public float[] stations() {
        return new float[] {0.58f, 0.88f, 1.14f, 1.52f, 1.88f, 2.28f};
    }

    @Override
    public void loft(Loft loft, int[] ring, Chart chart) {
        Cage cage = loft.cage();
        int[] pastern = hoop(cage, new Vector3f(0.026f, 0.086f, 0), new Vector3f(-0.050f, 0.050f, 0), 0.040f);
        int[] heel = hoop(cage, new Vector3f(0.040f, 0.068f, 0), new Vector3f(-0.030f, -0.008f, 0), 0.055f);
        var knuckles = new Knuckles(webs(cage, taloned ? 0.048f : 0.058f), webs(cage, -0.002f));
        Tubes.even(loft, List.of(ring, pastern, heel, knuckles.ring()), chart.part(0, 0, 1, 0.5f));
        List<Finger> toes = toes();
        for (int toe = 0; toe < TOES; toe++) {
            toes.get(toe)
                    .loft(
                            loft,
                            knuckles.root(toe),
                            taloned ? new float[] {0.8f} : new float[0],
                            chart.part(0, 0.56f, 1, 1).column(toe, TOES).inset(0.002f));
        }
    }

    @Override
    public void mark(Cage skin) {
        Markings.add(skin, "soles", at -> Ease.step(0.014f, 0.004f, at.y()));
        for (Finger toe : toes()) {
            if (taloned) {
                Markings.add(skin, "nails", at -> at.y() < 0.08f ? toe.nail(at) : 0);
            } else {
                Markings.spot(skin, "pads", new Ball(toe.pad(), 0.7f * toe.tipRadius()));
            }
        }
        if (!taloned) {
            Markings.spot(skin, "pads", new Ellipsoid(0.018f, 0, 0, 0.026f, 0.006f, 0.030f).transformed(frame()));
        }
    }

    private List<Finger> toes() {
        return IntStream.range(0, TOES).mapToObj(this::toe).toList();
    }

    private Finger toe(int index) {
        float side = (TOES - 1) / 2f - index;
        Matrix4f base = frame().translate(0.044f - 0.008f * side * side, taloned ? 0.025f : 0.030f, 0.029f * side)
                .rotateY(-side * (taloned ? 0.27f : 0.25f));
        Matrix4f tip = new Matrix4f(base).translate(taloned ? 0.066f : 0.044f, -0.011f, 0);
        return new Finger(
                List.of(base, tip),
                taloned ? new float[] {0.017f, 0.014f} : new float[] {0.025f, 0.019f},
                taloned ? 0.032f : 0);
    }

    private int[] webs(Cage cage, float y) {
        return cage.ring(TOES + 1, i -> {
            float side = TOES / 2f - i;
            return frame().transformPosition(new Vector3f(
                    (taloned ? 0.076f : 0.088f) - 0.25f * y - 0.009f * side * side, y, 0.034f * side));
        });
    }

    private int[] hoop(Cage cage, Vector3f top, Vector3f bottom, float halfWidth) {
        Vector3f middle = top.lerp(bottom, 0.5f, new Vector3f());
        top.sub(middle);
        return cage.ring(
                LegForm.EDGES,
                i -> frame().transformPosition(
                                Seam.spoke(top, new Vector3f(0, 0, halfWidth), (double) i / LegForm.EDGES)
                                        .add(middle)));
    }

    /** On the floor under the ball, with x forward and z inward. */
    private Matrix4f frame() {
        return new Matrix4f().translate(leg.ball().x(), 0, leg.ball().z()).rotateY(0.08f - (float) Math.PI / 2);
    }
}
