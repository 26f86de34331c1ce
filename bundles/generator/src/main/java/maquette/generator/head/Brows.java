package maquette.generator.head;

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

/** The styles of eyebrow. */
public enum Brows {
    /** Full near the nose, and tapering over a gentle arch. */
    NATURAL(3.6f, 1.3f, 4, 1),
    /** Fine and high. */
    ARCHED(2.3f, 0.8f, 6.5f, 1),
    /** Thick and almost straight. */
    BOLD(5, 3.2f, 2, 1),
    /** Short dabs, as animals have. */
    DABS(4.6f, 2.6f, 3, 0.55f);

    static final Material MATERIAL = Material.plain("brows", new Vector3f(0.05f, 0.028f, 0.018f), 0.8f);

    private final float innerHalfHeight;
    private final float outerHalfHeight;
    private final float arch;
    private final float length;

    Brows(float innerHalfHeight, float outerHalfHeight, float arch, float length) {
        this.innerHalfHeight = innerHalfHeight;
        this.outerHalfHeight = outerHalfHeight;
        this.arch = arch;
        this.length = length;
    }

    /** A pair of low ridges, half sunk in the skin. */
    Cage on(Anatomy anatomy, int level) {
        var cage = new Cage();
        Chart chart = Slot.BROWS.cell().part(0, 0, 0.48f, 0.6f);
        Pod.add(new Loft(cage, MATERIAL.name()), 8 + 6 * level, 8, chart, (along, angle) -> {
            float reach = Pod.reach(along);
            float girth = (float) Math.pow(Pod.girth(along), 0.45f);
            float halfHeight = girth * mix(innerHalfHeight, outerHalfHeight, step(0.25f, 1, reach));
            float rise = arch * sin((float) Math.PI * (float) Math.pow(reach * length, 1.25f));
            Vector3f at = anatomy.brow(reach * length).add(0, rise + halfHeight * cos(angle), 0);
            Vector3f normal = anatomy.bust().normal(anatomy.bust().project(at), new Vector3f());
            return at.fma(0.5f + 1.3f * girth * sin(angle), normal);
        });
        cage.mirror(Slot.BROWS.cell());
        return cage;
    }
}
