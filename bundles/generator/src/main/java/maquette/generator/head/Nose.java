package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;

import maquette.generator.clay.Field;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The end of the nose, drawn on a flat window through which it is seen from inside the head. In the window the outline
 * is the unit circle.
 *
 * @param focus where it is seen from
 * @param window the window's centre
 * @param taper how much wider the top is than the middle, as a share
 * @param pad how far a nose pad stands out from the skin
 */
record Nose(
        Vector3fc focus, Vector3fc window, float halfWidth, float halfHeight, float taper, float pad, Nostril nostril) {

    /** The left one: its centre and half sizes are in the window. */
    record Nostril(float x, float y, float halfWidth, float halfHeight, float depth) {}

    /** The place on a head that is seen at a place in the window. */
    Vector3f on(Field head, float x, float y) {
        Vector3f ahead = window.sub(focus, new Vector3f());
        Vector3f up = at(0, ahead.z, -ahead.y).normalize();
        float narrowing = 1 + taper * Math.clamp(y, -1, 0.6f) / Math.max(1, x * x + y * y);
        Vector3f ray = ahead.add(x * halfWidth * narrowing, 0, 0).fma(y * halfHeight, up);
        float dome = (float) Math.sqrt(Math.max(1 - x * x - y * y, 0));
        float relief = pad * mix(dome, step(0, 0.6f, dome), 0.4f) - nostril.depth * inNostril(x, y);
        return head.cast(focus, ray).add(ray.normalize(1).mul(relief));
    }

    /** From 1 in the middle of a nostril to 0 outside both. */
    float inNostril(float x, float y) {
        float across = (Math.abs(x) - nostril.x) / nostril.halfWidth;
        return step(1.3f, 0.3f, Vector2f.length(across, (y - nostril.y) / nostril.halfHeight));
    }
}
