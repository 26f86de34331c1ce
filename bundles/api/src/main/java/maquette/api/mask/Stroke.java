package maquette.api.mask;

import java.util.List;
import maquette.api.omnipoint.OmniPoint;

/**
 * One drag of a round brush, which runs straight from each dab to the next. It does not build up on itself.
 *
 * @param radius in metres
 * @param hardness the share of the radius that gets full paint
 * @param strength from -1, which erases all, to 1, which covers all
 * @param dabs usually on the surface
 */
public record Stroke(float radius, float hardness, float strength, List<OmniPoint> dabs) {

    public Stroke {
        dabs = List.copyOf(dabs);
        if (!(radius > 0 && Float.isFinite(radius) && hardness >= 0 && hardness <= 1 && Math.abs(strength) <= 1)) {
            throw new IllegalArgumentException(
                    "A stroke needs a radius above 0, a hardness from 0 to 1 and a strength from -1 to 1");
        }
    }
}
