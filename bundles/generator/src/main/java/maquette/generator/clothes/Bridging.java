package maquette.generator.clothes;

import java.util.stream.IntStream;
import maquette.generator.clay.Ease;
import maquette.mesh.Normals;
import maquette.mesh.Offsets;

/**
 * How cloth follows a body type: it is pushed out by whatever swells, but spans the hollows between, so that a shirt
 * shows a bust or a belly and no single muscle. All of a wearer's garments follow alike, and so stay in their layers.
 */
final class Bridging {
    private static final int ROUNDS = 36;

    /** Rounds in which the skin does not push back, which blunt the peaks that a taut sheet has. */
    private static final int BLUNTING = 3;

    /** Spreading a dent makes it shallower, by about this factor. */
    private static final float SPREAD = 1.5f;

    private final Wearer wearer;
    private final Skin skin;
    private final float[] own;
    private final float[] normals;
    private float[] cloth;

    private Bridging(Wearer wearer, float[] own) {
        this.wearer = wearer;
        this.own = own;
        skin = wearer.skin();
        float[] shaped = skin.positions().clone();
        Offsets.of(own).addTo(shaped, 1);
        normals = Normals.smooth(shaped, skin.triangles());
        cloth = own;
    }

    /** The cloth's offsets at each point of the skin, given the skin's own. */
    static float[] over(Wearer wearer, float[] offsets) {
        return new Bridging(wearer, offsets).settle();
    }

    private float[] settle() {
        for (int round = 0; round < wearer.rounds(ROUNDS); round++) {
            relax();
            raise(dents(), 1);
        }
        IntStream.range(0, wearer.rounds(BLUNTING)).forEach(_ -> relax());
        float[] dents = dents();
        for (int round = 0; round < wearer.rounds(BLUNTING); round++) {
            dents = skin.averaged(dents, 1);
        }
        raise(dents, SPREAD);
        raise(dents(), 1);
        return cloth;
    }

    private void relax() {
        cloth = skin.averaged(cloth, 3);
        for (int point = 0; point < skin.pointCount(); point++) {
            float freedom = freedom(wearer.spots().get(point));
            for (int i = 3 * point; i < 3 * point + 3; i++) {
                cloth[i] = Ease.mix(own[i], cloth[i], freedom);
            }
        }
    }

    /** How much nearer to the skin the cloth has come, at each point. */
    private float[] dents() {
        float[] dents = new float[skin.pointCount()];
        for (int i = 0; i < cloth.length; i++) {
            dents[i / 3] += (own[i] - cloth[i]) * normals[i];
        }
        for (int point = 0; point < dents.length; point++) {
            dents[point] = Math.max(dents[point], 0);
        }
        return dents;
    }

    private void raise(float[] heights, float factor) {
        for (int i = 0; i < cloth.length; i++) {
            cloth[i] += factor * heights[i / 3] * normals[i];
        }
    }

    /** Cloth hangs free on the trunk, and is held at the shoulders and limbs. */
    private static float freedom(Spot spot) {
        return Ease.step(0.7f, 0.1f, spot.arm())
                * Ease.step(0.76f, 0.86f, spot.height())
                * Ease.step(1.37f, 1.29f, spot.height());
    }
}
