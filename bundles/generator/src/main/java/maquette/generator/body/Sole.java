package maquette.generator.body;

import java.util.ArrayList;
import java.util.List;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Clay;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Ellipsoid;
import maquette.generator.clay.Form;
import maquette.generator.clay.Spindle;
import maquette.generator.plan.Leg;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A mannequin's foot: heel, arch, instep and a rounded toe. */
record Sole(Leg leg) implements Foot {
    /** From heel to toe: how far ahead of the ankle, then millimetres inward, outward, below and above the floor. */
    private static final List<Girth> OUTLINE = List.of(
            new Girth(-0.018f, 28, 28, 10, 62),
            new Girth(0.018f, 29, 31, 9, 74),
            new Girth(0.062f, 34, 38, 10, 62),
            new Girth(0.115f, 45, 44, 11, 40),
            new Girth(0.150f, 47, 35, 8, 31));

    /** A ring of the cage, by its top and bottom as height and distance ahead of the ankle, and half of its width. */
    private record Hoop(float topY, float topZ, float bottomY, float bottomZ, float halfWidth) {}

    private static final List<Hoop> HOOPS = List.of(
            new Hoop(0.092f, 0.040f, 0.040f, -0.058f, 0.031f),
            new Hoop(0.078f, 0.056f, -0.008f, -0.040f, 0.036f),
            new Hoop(0.054f, 0.104f, -0.006f, 0.080f, 0.048f),
            new Hoop(0.036f, 0.170f, -0.004f, 0.170f, 0.046f));

    @Override
    public Form under(Form limb) {
        var outline = new Spindle(
                OUTLINE.stream()
                        .map(girth -> girth.around(new Vector3f(0, -girth.along(), 0), 1))
                        .toList(),
                0.034f,
                0.15f);
        Form foot = Clay.of(outline.transformed(new Matrix4f().rotateX((float) -Math.PI / 2)))
                .carve(new Ellipsoid(-0.036f, -0.006f, 0.050f, 0.030f, 0.020f, 0.050f), 0.02f)
                .transformed(frame());
        return Clay.of(limb).add(foot, 0.036f).within((_, y, _) -> -y, 0.010f);
    }

    @Override
    public float[] stations() {
        return new float[] {0.54f, 0.81f, 1.0f, 1.20f, 1.52f, 1.86f};
    }

    @Override
    public void loft(Loft loft, int[] ring, Chart chart) {
        var rings = new ArrayList<>(List.of(ring));
        for (Hoop hoop : HOOPS) {
            var middle = new Vector3f(0, hoop.topY + hoop.bottomY, hoop.topZ + hoop.bottomZ).div(2);
            var up = new Vector3f(0, hoop.topY, hoop.topZ).sub(middle);
            var inward = new Vector3f(-hoop.halfWidth, 0, 0);
            rings.add(loft.cage()
                    .ring(
                            ring.length,
                            i -> frame().transformPosition(Seam.spoke(up, inward, (double) i / ring.length)
                                    .add(middle))));
        }
        Tubes.even(loft, rings, chart.part(0, 0, 1, 0.75f));
        for (int tip : loft.cap(Loft.rotated(rings.getLast(), 1), 2, chart.part(0.3f, 0.82f, 0.7f, 1))) {
            loft.cage().at(tip).z += 0.024f;
        }
    }

    @Override
    public void mark(Cage skin) {
        Markings.add(skin, "soles", at -> Ease.step(0.014f, 0.004f, at.y()));
    }

    /** On the floor under the ankle, turned out a little. */
    private Matrix4f frame() {
        return new Matrix4f().translate(leg.ankle().x(), 0, leg.ankle().z()).rotateY(0.08f);
    }
}
