package maquette.generator.hair;

import maquette.generator.clay.Ease;
import org.joml.Vector3f;

/**
 * A ridged blade of hair that lies on a flow and narrows to a point.
 *
 * @param middle where it lies across the flow
 * @param reach half its width, as a share of the flow's
 * @param length its share of the flow's length
 * @param fullness scales its thickness, and the fuller locks are lighter
 */
record Lock(Flow flow, Cut cut, float middle, float reach, float length, float fullness) implements Piece {
    private static final float RING_SPACING = 14;

    @Override
    public int around() {
        return Blade.CORNERS;
    }

    @Override
    public int rings() {
        float span = 0;
        for (int i = 0; i < 4; i++) {
            span += flow.at(middle, length * i / 4).distance(flow.at(middle, length * (i + 1) / 4));
        }
        return Math.clamp(Math.round(span / RING_SPACING) + 2, 7, 20);
    }

    @Override
    public Vector3f at(float along, float turn) {
        // Rings crowd at both ends, where a lock bends most.
        float share = Ease.mix(along, Ease.step(0, 1, along), 0.35f);
        float run = share * length;
        float tip = Math.max(0, 1 - (1 - share) / cut.taper());
        // A short taper is blunt, and a long one is drawn out to a needle.
        float girth = (float) StrictMath.pow(1 - tip * tip, 0.6f + cut.taper());
        float centre = middle + 2 * reach * cut.wave() * share * (float) StrictMath.sin(2.6 * Math.PI * run);
        float width = flow.at(centre - reach, run).distance(flow.at(centre + reach, run));
        float thickness = Math.min(cut.thickness(), 0.3f * width + 2) * fullness;
        float swell = Ease.mix(0.2f, 1, Ease.step(0, 0.2f, share)) * (float) Math.sqrt(girth);
        float shingle = 0.2f * Ease.step(0.4f, 1, share) + 0.7f * (fullness - 1) * swell;
        return flow.at(centre + reach * girth * Blade.side(turn), run)
                .fma(thickness * (swell * Blade.height(turn) + shingle), flow.outward(centre, run));
    }

    @Override
    public float light(float along, float turn) {
        return Blade.light(along, turn) * (0.9f + 0.5f * (fullness - 1));
    }
}
