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
import org.joml.Vector2f;
import org.joml.Vector3f;

/** The styles of eyebrow. */
public enum Brows {
    /** Full near the nose, and tapering over a gentle arch. */
    NATURAL(3.6f, 1.3f, 4, 1, false),
    /** Fine and high, over long lashes. */
    ARCHED(2.9f, 1, 5.5f, 1, true),
    /** Thick and almost straight. */
    BOLD(5, 3.2f, 2, 1, false),
    /** Short dabs, as animals have. */
    DABS(4.6f, 2, 3, 0.7f, false);

    static final Material[] MATERIALS = {
        Material.plain("brows", new Vector3f(0.05f, 0.028f, 0.018f), 0.8f),
        Material.plain("lashes", new Vector3f(0.006f), 0.8f),
        Whiskers.MATERIAL
    };

    private final float innerHalfHeight;
    private final float outerHalfHeight;
    private final float arch;
    private final float length;
    private final boolean lashes;

    Brows(float innerHalfHeight, float outerHalfHeight, float arch, float length, boolean lashes) {
        this.innerHalfHeight = innerHalfHeight;
        this.outerHalfHeight = outerHalfHeight;
        this.arch = arch;
        this.length = length;
        this.lashes = lashes;
    }

    /** A pair of low ridges, half sunk in the skin, and whatever other bristles the face has. */
    Cage on(Species species, int level) {
        Anatomy anatomy = species.anatomy();
        var cage = new Cage();
        Chart chart = Slot.BROWS.cell().part(0, 0, 0.48f, 0.6f);
        Pod.add(new Loft(cage, "brows"), 8 + 6 * level, 8, chart, (along, angle) -> {
            float reach = Pod.reach(along);
            float girth = (float) Math.pow(Pod.girth(along), 0.45f);
            float halfHeight = girth * mix(innerHalfHeight, outerHalfHeight, step(0.25f, 1, reach));
            float rise = arch * sin((float) Math.PI * (float) Math.pow(reach, 1.25f));
            Vector3f at = anatomy.brow(reach * length).add(0, rise + halfHeight * cos(angle), 0);
            Vector3f normal = anatomy.bust().normal(anatomy.bust().project(at), new Vector3f());
            return at.fma(0.5f + 1.3f * girth * sin(angle), normal);
        });
        if (lashes) {
            addLashes(cage, anatomy.eye(), level);
        }
        if (species == Species.FELINE) {
            Whiskers.add(cage, anatomy);
        }
        cage.mirror(Slot.BROWS.cell());
        return cage;
    }

    /** A blade on the upper lid's margin, which broadens to a flick at the outer corner and moves with the lid. */
    private static void addLashes(Cage cage, Eye eye, int level) {
        int rings = 8 + 6 * level;
        Chart chart = Slot.BROWS.cell().part(0.22f, 0.65f, 0.48f, 1);
        int[] points = Pod.add(new Loft(cage, "lashes"), rings, 4, chart, (along, angle) -> {
            float round = lashAngle(along);
            float breadth = 0.3f + 6.2f * along * along * step(1.02f, 0.88f, along) + 1.6f * Pod.girth(along);
            float out = (1 + cos(angle)) / 2 * breadth;
            Vector2f seen = eye.edge(round)
                    .add(cos(round) * (0.8f + out * 0.9f), sin(round) * (0.8f + out * 0.4f) + 0.4f * out);
            return eye.over(seen.x, seen.y, Eye.LID_THICKNESS + 0.6f + 0.55f * out + 0.5f * sin(angle));
        });
        for (int i = 0; i < points.length; i++) {
            Site.mark(cage, Tissue.LID, Lids.MARGIN, lashAngle((float) Math.floorDiv(i, 4) / (rings - 1)), points[i]);
        }
    }

    private static float lashAngle(float along) {
        return mix(2.7f, 0.04f, along);
    }
}
