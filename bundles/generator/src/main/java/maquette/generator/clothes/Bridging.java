package maquette.generator.clothes;

import maquette.generator.clay.Ease;
import maquette.mesh.Normals;
import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * How cloth follows a body type: it is pushed out by whatever swells, but spans the hollows between, so that a shirt
 * shows a bust or a belly and no single muscle. All of a wearer's garments follow alike, and so stay in their layers.
 */
final class Bridging {
    private static final int ROUNDS = 36;

    /** Rounds in which the skin does not push back, which blunt the peaks. They cost less than any cloth's ease. */
    private static final int BLUNTING = 2;

    private Bridging() {}

    /** The cloth's offsets at each point of the skin, given the skin's own. */
    static float[] over(Wearer wearer, float[] offsets) {
        Skin skin = wearer.skin();
        float[] shaped = skin.positions().clone();
        Offsets.of(offsets).addTo(shaped, 1);
        float[] normals = Normals.smooth(shaped, skin.triangles());
        float[] cloth = offsets;
        var lift = new Vector3f();
        var own = new Vector3f();
        var normal = new Vector3f();
        for (int left = wearer.rounds(ROUNDS); left > 0; left--) {
            cloth = skin.averaged(cloth, 3);
            for (int point = 0; point < skin.pointCount(); point++) {
                Vectors.get(cloth, point, lift).sub(Vectors.get(offsets, point, own));
                float sunk = Math.min(lift.dot(Vectors.get(normals, point, normal)), 0);
                lift.fma(left > wearer.rounds(BLUNTING) ? -sunk : 0, normal);
                Vectors.set(cloth, point, own.fma(freedom(wearer.spots().get(point)), lift));
            }
        }
        return cloth;
    }

    /** Cloth hangs free on the trunk, and is held at the shoulders and limbs. */
    private static float freedom(Spot spot) {
        return Ease.step(0.7f, 0.1f, spot.arm())
                * Ease.step(0.76f, 0.86f, spot.height())
                * Ease.step(1.37f, 1.29f, spot.height());
    }
}
