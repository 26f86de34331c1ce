package maquette.generator.trim;

import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Ease;
import maquette.generator.plan.Skeletons;
import maquette.generator.plan.Slot;
import maquette.mesh.Figure;
import org.joml.Vector3f;

/** Meshes growths on the left of the head, and their mirror images, as one part. */
final class Graft {
    private final Cage cage = new Cage();
    private final Loft loft = new Loft(cage, Slot.SKIN);

    private Graft() {}

    static Figure part(Slot slot, int level, Growth... growths) {
        var graft = new Graft();
        for (int i = 0; i < growths.length; i++) {
            Chart chart = slot.cell().column(0, 2).row(i, growths.length).inset(1 / 512f);
            graft.add(growths[i], level, chart);
        }
        graft.cage.paint(Cage.JOINT + "head", at -> 1);
        graft.cage.mirror(slot.cell());
        return graft.cage.figure(slot.label(), Skeletons.SPINE);
    }

    private void add(Growth growth, int level, Chart chart) {
        Seam socket = growth.socket();
        int around = socket.edges() << level;
        int bands = growth.bands() << (level - 1);
        int[] ring = cage.ring(around, i -> socket.point(i, around));
        cage.hems().add(new Cage.Hem(socket, ring));
        for (int band = 1; band < bands; band++) {
            float along = (float) band / bands;
            int[] next = IntStream.range(0, around)
                    .map(i -> point(growth, along, (float) i / around))
                    .toArray();
            loft.bridge(ring, next, chart.row(band - 1, bands));
            ring = next;
        }
        loft.bridge(ring, new int[] {point(growth, 1, 0)}, chart.row(bands - 1, bands));
    }

    private int point(Growth growth, float along, float turn) {
        int point = cage.point(growth.at(along, turn));
        growth.regions(along, turn).forEach((region, weight) -> cage.set(Cage.REGION + region, weight, point));
        float light = growth.light(along, turn);
        // Light that has passed through skin is red.
        cage.colour(new Vector3f(Ease.mix(light, 1, 0.3f), light, light), point);
        return point;
    }
}
