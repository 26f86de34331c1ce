package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;
import static maquette.generator.head.HeadSpace.at;
import static org.joml.Math.cos;
import static org.joml.Math.sin;

import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.plan.Slot;
import maquette.mesh.Material;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Three tapering bristles that fan out from the left whisker pad. */
final class Whiskers {
    static final Material MATERIAL = Material.plain("whiskers", new Vector3f(0.9f), 0.6f);

    private static final int COUNT = 3;

    private Whiskers() {}

    /** Where a whisker grows, from -1 for the lowest to 1 for the highest. */
    static Vector3f root(Anatomy anatomy, float fan) {
        return anatomy.mouth().on(anatomy.bust(), 0.62f, 13 + 4.5f * fan);
    }

    static void add(Cage cage, Anatomy anatomy) {
        for (int whisker = 0; whisker < COUNT; whisker++) {
            float fan = whisker - 1;
            Vector3fc root = root(anatomy, fan).sub(1, 0, 1);
            Chart chart = Slot.BROWS.cell().part(0, 0.65f, 0.2f, 1).column(whisker, COUNT);
            int[] points = Pod.add(new Loft(cage, MATERIAL.name()), 7, 4, chart, (along, angle) -> {
                float radius = mix(0.85f, 0.2f, along);
                Vector3f spine = at(68 - 6 * fan * fan, 4 + 13 * fan - 9 * along, 14 - 22 * along)
                        .mul(along)
                        .add(root);
                return spine.add(0, radius * cos(angle), radius * sin(angle));
            });
            Site.mark(cage, Tissue.WHISKER, 0, 0, points);
        }
    }
}
