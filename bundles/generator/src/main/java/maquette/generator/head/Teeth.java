package maquette.generator.head;

import static maquette.generator.clay.Ease.bell;
import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;
import static org.joml.Math.cos;
import static org.joml.Math.sin;

import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.plan.Slot;
import maquette.mesh.Material;
import org.joml.Vector3f;

/** Two rows of teeth that follow the line of the lips, and the tongue between them. */
final class Teeth {
    static final Material[] MATERIALS = {
        Material.plain("teeth", new Vector3f(0.93f, 0.9f, 0.84f), 0.35f),
        Material.plain("tongue", new Vector3f(0.66f, 0.16f, 0.19f), 0.45f)
    };

    private static final float CROWN = 10;
    private static final float HALF_THICKNESS = 1.9f;
    private static final int CANINE = 2;

    private final Anatomy anatomy;
    private final Lips lips;
    private final Cage cage = new Cage();

    private Teeth(Anatomy anatomy) {
        this.anatomy = anatomy;
        lips = new Lips(anatomy.mouth(), anatomy.bust());
    }

    static Cage of(Anatomy anatomy, int level) {
        var teeth = new Teeth(anatomy);
        for (int tooth = 0; tooth < anatomy.bite().teeth(); tooth++) {
            teeth.addTooth(tooth, 1);
            teeth.addTooth(tooth, -1);
        }
        teeth.cage.mirror(Slot.TEETH.cell());
        teeth.addTongue(level);
        return teeth.cage;
    }

    /** Adds one to the upper jaw (1) or the lower (-1). */
    private void addTooth(int tooth, int jaw) {
        Anatomy.Bite bite = anatomy.bite();
        Vector3f from = arch((float) tooth / bite.teeth(), jaw);
        Vector3f to = arch((tooth + 1f) / bite.teeth(), jaw);
        Vector3f middle = from.lerp(to, 0.5f, new Vector3f());
        Vector3f wide = to.sub(middle, new Vector3f()).mul(mix(1.18f, 0.95f, bite.pointed()));
        float fang = tooth == CANINE ? bite.fang() * (jaw > 0 ? 1 : 0.55f) : 0;
        float pointed = fang > 0 ? 1 : bite.pointed();
        Vector3f deep = at(-wide.z, 0, wide.x).normalize(jaw * (HALF_THICKNESS + 0.12f * fang));
        Chart chart =
                Slot.TEETH.cell().part(0, 0, 0.5f, 0.6f).row(jaw > 0 ? 0 : 1, 2).column(tooth, bite.teeth());
        int[] points = Pod.add(new Loft(cage, "teeth"), 5, 8, chart.inset(0.0003f), (along, angle) -> {
            float down = 1 - (1 - along) * (1 - along);
            float girth = mix(1 - 0.3f * step(0.5f, 1, along), 1.1f - down * down, pointed);
            float square = 1 / (float) Math.pow(Math.pow(cos(angle), 4) + Math.pow(sin(angle), 4), 0.25);
            float rise = jaw * mix(jaw > 0 ? CROWN : 0.7f * CROWN, -fang - 2 * pointed, down);
            // Lower roots lean in, as the chin does.
            float lean = jaw > 0 ? 0 : 1.6f * (1 - down);
            return new Vector3f(middle)
                    .fma(girth * square * cos(angle), wide)
                    .fma(girth * square * sin(angle) + lean, deep)
                    .add(0, rise, 0);
        });
        Site.mark(cage, jaw > 0 ? Tissue.UPPER_TEETH : Tissue.LOWER_TEETH, 0, 0, points);
    }

    /** The biting edge, from 0 in the middle to 1 at the back. On a flat face it curves away from the lips. */
    private Vector3f arch(float share, int jaw) {
        float muzzled = 2 * step(0, 0.4f, anatomy.snout());
        float along = share * mix(1.05f, 0.8f, anatomy.snout());
        float inset = (jaw > 0 ? 6.8f + muzzled : 10 + muzzled) + mix(9, 1, anatomy.snout()) * share * share * share;
        Vector3f at = anatomy.lips(along).fma(-inset, lips.facing(along));
        at.y = mix(anatomy.mouth().height(0.4f), at.y, mix(0.4f, 0.8f, anatomy.snout())) - 3.2f + muzzled;
        return at;
    }

    private void addTongue(int level) {
        float tip = arch(0, -1).z - 4;
        float halfWidth = Math.min(0.9f * arch(0.75f, -1).x, 24);
        float height = anatomy.mouth().height(0.4f) - 6.5f;
        Chart chart = Slot.TEETH.cell().part(0, 0.65f, 1, 1);
        int[] points = Pod.add(new Loft(cage, "tongue"), 6 + 4 * level, 16, chart, (along, angle) -> {
            float girth = (float) Math.pow(Pod.girth(along), 0.6f);
            float groove = 1.3f * bell((float) Math.PI / 2, 0.6f, angle);
            float rise = girth * (4 * sin(angle) - groove);
            return at(halfWidth * girth * cos(angle), height + rise, mix(26, tip, Pod.reach(along)));
        });
        for (int point : points) {
            float forward = step(26, tip, cage.at(point).z);
            cage.colour(new Vector3f(mix(0.15f, 1, forward)), point);
            Site.mark(cage, Tissue.TONGUE, forward, 0, point);
        }
    }
}
