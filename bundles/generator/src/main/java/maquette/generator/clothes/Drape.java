package maquette.generator.clothes;

import java.util.function.BiFunction;
import maquette.generator.clay.Ease;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * Cloth over the whole body, as its height above each point of the skin. All drapes rise in the same directions, so a
 * higher one never crosses a lower.
 *
 * @param folds the part of the heights that is ridges and furrows
 */
record Drape(Wearer wearer, float[] heights, Pattern folds) {
    /** How much darker cloth is for each metre that it lies in a furrow. */
    private static final float DUSK = 42;

    private static final float RELAXATION = 0.7f;

    /**
     * Cloth at some ease from the skin, drawn taut over hollows.
     *
     * @param stiffness rounds of drawing taut: 10 bridge a navel's worth, and 60 the small of the back
     */
    static Drape of(Wearer wearer, Pattern ease, int stiffness) {
        Drape drape = new Drape(wearer, new float[wearer.skin().pointCount()], _ -> 0)
                .plus(ease)
                .softened();
        for (int round = 0; round < wearer.rounds(stiffness); round++) {
            drape.tighten();
        }
        return drape.softened();
    }

    /** With ridges and furrows. The furrows are painted darker, and are only half as deep, to stay off the skin. */
    Drape folded(Pattern relief) {
        return new Drape(
                wearer, plus(spot -> Math.max(relief.at(spot), relief.at(spot) / 2)).heights, folds.plus(relief));
    }

    float shade(Spot spot) {
        return Math.clamp(1 + DUSK * folds.at(spot), 0.7f, 1);
    }

    /** A layer higher. */
    Drape plus(Pattern relief) {
        return changed((spot, height) -> height + relief.at(spot));
    }

    /** Drawn in to some height from the skin, as under a belt, where a grip rises from 0 to 1. */
    Drape gathered(Pattern grip, float to) {
        return changed((spot, height) -> Ease.mix(height, to, grip.at(spot)));
    }

    float height(Spot spot) {
        return wearer.skin().value(heights, spot.place());
    }

    /** The cloth over a spot, or a place some metres above it. */
    Vector3f over(Spot spot, float lift) {
        return wearer.outward(spot).mul(height(spot) + lift).add(spot.at());
    }

    private Drape changed(BiFunction<Spot, Float, Float> change) {
        float[] changed = new float[heights.length];
        for (int point = 0; point < changed.length; point++) {
            changed[point] = change.apply(wearer.spots().get(point), heights[point]);
        }
        return new Drape(wearer, changed, folds);
    }

    private Drape softened() {
        float[] soft = heights;
        for (int round = 0; round < wearer.rounds(1); round++) {
            soft = wearer.skin().averaged(soft, 1);
        }
        return new Drape(wearer, soft, folds);
    }

    private void tighten() {
        Skin skin = wearer.skin();
        float[] cloth = skin.positions().clone();
        for (int i = 0; i < cloth.length; i++) {
            cloth[i] += heights[i / 3] * wearer.outwards()[i];
        }
        float[] means = skin.averaged(cloth, 3);
        var pull = new Vector3f();
        var other = new Vector3f();
        for (int point = 0; point < heights.length; point++) {
            Vectors.get(means, point, pull).sub(Vectors.get(cloth, point, other));
            heights[point] += RELAXATION * Math.max(pull.dot(Vectors.get(wearer.outwards(), point, other)), 0);
        }
    }
}
