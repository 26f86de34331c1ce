package maquette.generator.body;

import java.util.HashMap;
import java.util.Map;

/** How much a body has of each trait. */
record Physique(Map<Trait, Float> traits) {
    static final Physique BASE = new Physique(Map.of());

    float of(Trait trait) {
        return traits.getOrDefault(trait, 0f);
    }

    Physique with(Trait trait, double amount) {
        var more = new HashMap<>(traits);
        more.put(trait, (float) amount);
        return new Physique(more);
    }

    /** With less belly and thinner upper arms, which leaves room for six. */
    Physique crowded() {
        return with(Trait.ROUNDNESS, 0.3 * of(Trait.ROUNDNESS))
                .with(Trait.ARM_GIRTH, Math.min(of(Trait.ARM_GIRTH), 0.3 * of(Trait.ARM_GIRTH)) - 0.06);
    }

    Physique trunk(double hips, double waist, double ribs, double depth) {
        return with(Trait.HIP_GIRTH, hips)
                .with(Trait.WAIST_GIRTH, waist)
                .with(Trait.RIB_GIRTH, ribs)
                .with(Trait.TRUNK_DEPTH, depth);
    }

    Physique limbs(double arm, double forearm, double thigh, double calf) {
        return with(Trait.ARM_GIRTH, arm)
                .with(Trait.FOREARM_GIRTH, forearm)
                .with(Trait.THIGH_GIRTH, thigh)
                .with(Trait.CALF_GIRTH, calf);
    }

    Physique shoulders(double span, double yoke) {
        return with(Trait.SPAN, span).with(Trait.YOKE, yoke);
    }

    Physique showing(double tone, double bone) {
        return with(Trait.TONE, tone).with(Trait.BONE, bone);
    }
}
