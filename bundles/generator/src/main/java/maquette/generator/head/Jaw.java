package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;

import org.joml.Vector2f;
import org.joml.Vector3fc;

/** How the lower jaw moves, and how much of the head goes with it. */
record Jaw(Anatomy anatomy) {

    /** The whole jaw's opening. A short jaw slides forward as it drops, or the chin would run into the throat. */
    Move swing() {
        float slide = mix(13, 5, anatomy.snout());
        return Move.turn(Anatomy.HINGE, at(1, 0, 0), anatomy.bite().gape()).plus(_ -> at(0, 0, slide));
    }

    float share(Site site) {
        return switch (site.tissue()) {
            case LOWER_TEETH, TONGUE -> 1;
            case UPPER_TEETH, EYEBALL, NOSE, LID -> 0;
            case SKIN, LIP, WHISKER -> shareOfFlesh(site);
        };
    }

    /** The longer the muzzle, the more of its length moves as one piece. */
    private float shareOfFlesh(Site site) {
        Vector3fc at = site.at();
        float lower = step(0, 1, site.lower());
        lower = mix(lower, step(0, 1, lower), anatomy.snout());

        float behind = site.tissue() == Tissue.LIP ? 1 : step(-25, 35, at.z());
        return lower * step(-12, -50, at.y()) * behind * (1 - neck(at));
    }

    /** From 0 on the jaw to 1 on the neck under it. */
    static float neck(Vector3fc at) {
        return step(-78, -112, at.y()) * step(92, 44, Vector2f.length(at.x(), at.z() + 15));
    }
}
