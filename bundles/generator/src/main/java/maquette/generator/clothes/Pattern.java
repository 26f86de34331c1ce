package maquette.generator.clothes;

import maquette.generator.clay.Ease;

/** A measure over the skin, in metres. As an outline, it is negative on the cloth that is kept. */
@FunctionalInterface
interface Pattern {
    float at(Spot spot);

    static Pattern above(float height) {
        return spot -> height - spot.height();
    }

    static Pattern below(float height) {
        return above(height).outside();
    }

    default Pattern outside() {
        return spot -> -at(spot);
    }

    /** What both keep, with the corners rounded over some metres. */
    default Pattern and(Pattern other, float rounding) {
        return spot -> Ease.max(at(spot), other.at(spot), rounding);
    }

    default Pattern or(Pattern other) {
        return spot -> Math.min(at(spot), other.at(spot));
    }

    default Pattern plus(Pattern other) {
        return spot -> at(spot) + other.at(spot);
    }
}
