package maquette.generator.clothes;

import maquette.generator.clay.Ease;
import maquette.generator.clay.Spline;
import maquette.mesh.Bvh;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** How much room cloth leaves round the body, and how it folds. */
final class Fit {
    private static final float HIP = 0.90f;
    private static final float CHEST = 1.20f;

    /** A ray that gets farther from the trunk's axis than this has gone down an arm or a barrel. */
    private static final float WIDEST = 0.135f;

    private Fit() {}

    /** The room under cloth that falls straight from the chest to the hips. */
    static Pattern plumb(Wearer wearer) {
        return spot -> {
            float height = spot.height();
            if (height < HIP || height > CHEST) {
                return 0;
            }
            var outward = new Vector3f(spot.side(), 0, spot.depth());
            float radius = outward.length();
            outward.div(radius);
            float line = Ease.mix(
                    girth(wearer, HIP, outward), girth(wearer, CHEST, outward), (height - HIP) / (CHEST - HIP));
            return Ease.max(line - radius, 0, 0.01f) * (1 - spot.arm());
        };
    }

    /** The room in a sleeve whose radii are evenly spread from shoulder to wrist. */
    static Pattern sleeve(float... radii) {
        Pattern tube = tube(radii);
        return spot -> tube.at(spot) * Ease.step(0.05f, 0.6f, spot.sleeve());
    }

    /** The room in a leg whose radii are evenly spread from hip to ankle. It is less where the legs would meet. */
    static Pattern leg(float... radii) {
        Pattern tube = tube(radii);
        return spot ->
                Ease.min(tube.at(spot), 0.6f * spot.side() - 0.004f, 0.01f) * Ease.step(0.08f, 0.6f, spot.inseam());
    }

    /** Slanting folds round a limb, where cloth bunches within some reach of a station along it. */
    static Pattern bunching(float station, float reach, float folds, float depth) {
        return spot -> {
            Limb.Bearing limb = spot.limb();
            float phase = (limb.along() - station) / reach * folds * (float) Math.PI
                    + 1.9f * (float) Math.sin(limb.angle() + 0.8f)
                    + 0.8f * (float) Math.sin(2 * limb.angle());
            return depth * ridge(phase) * Ease.bell(station, reach, spot.sleeve() + spot.inseam());
        };
    }

    /** Folds that run along a limb into a cuff. */
    static Pattern gathers(float cuff, float reach, float depth) {
        return spot -> depth
                * ridge(5 * spot.limb().angle() + 4 * spot.limb().along())
                * Ease.bell(cuff, reach, spot.sleeve() + spot.inseam());
    }

    /** Folds that fan up the trunk from a belt or hem. */
    static Pattern blousing(float height, float reach, float depth) {
        return spot -> {
            float fanned = spot.angle() - 1.6f * (spot.height() - height) * (float) Math.sin(2 * spot.angle());
            return depth
                    * ridge(7 * fanned + 2.4f + 0.8f * (float) Math.sin(3 * fanned))
                    * Ease.bell(height, reach, spot.height());
        };
    }

    /** Folds that the cloth is dragged into, fanning from a place on each side of the body across its front and back. */
    static Pattern drag(float side, float height, float heading, float reach, float depth) {
        return spot -> {
            float across = spot.side() - side;
            float down = height - spot.height();
            float turn = (float) Math.atan2(across, down) - heading;
            float length = Vector2f.length(across, down);
            return depth
                    * ridge(11 * turn + (float) Math.PI)
                    * Ease.bell(0, 0.75f, turn)
                    * Ease.bell(0.55f * reach, 0.45f * reach, length);
        };
    }

    private static float ridge(float phase) {
        // Broad crests between narrow furrows, which sink below zero.
        float furrow = 0.5f + 0.5f * (float) Math.cos(phase);
        return 0.45f - 1.15f * furrow * furrow;
    }

    private static Pattern tube(float... radii) {
        Spline profile = Spline.even(radii);
        return spot ->
                Ease.max(profile.at(spot.limb().along() / 2) - spot.limb().radius(), 0, 0.012f);
    }

    private static float girth(Wearer wearer, float height, Vector3fc outward) {
        return Math.min(
                wearer.skin()
                        .bvh()
                        .cast(new Vector3f(0, height, Spot.AXIS_Z), outward)
                        .map(Bvh.Hit::distance)
                        .orElse(WIDEST),
                WIDEST);
    }
}
