package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;
import static org.joml.Math.cos;
import static org.joml.Math.sin;
import static org.joml.Math.toRadians;

import maquette.generator.clay.Ease;
import maquette.generator.clay.Field;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The left eye: a ball, and the opening of the lids over it. The eye's own space has its origin in the ball's centre, z
 * through the middle of the opening and x towards the temple. Angles run from the outer corner over the upper lid.
 *
 * @param yaw how far the opening faces outward, in degrees
 */
record Eye(Vector3fc centre, float radius, float yaw, Opening opening, Iris iris) {
    static final float LID_THICKNESS = 2.6f;

    /** Its half sizes, and how far the outer corner tilts above the middle. */
    record Opening(float halfWidth, float upper, float lower, float tilt) {}

    record Iris(float radius, float pupilHalfWidth, float pupilHalfHeight) {}

    Vector3f toHead(Vector3fc own) {
        return own.rotateY(toRadians(yaw), new Vector3f()).add(centre);
    }

    Vector3f fromHead(Vector3fc at) {
        return at.sub(centre, new Vector3f()).rotateY(toRadians(-yaw));
    }

    /** Turns the z axis to the pupil, which is nearer the nose than the opening's middle so that the gaze is ahead. */
    Quaternionf gaze() {
        return new Quaternionf().rotateY(toRadians(0.72f * yaw)).rotateX(-0.03f);
    }

    /** How far a place is from the nearer ball. */
    float gap(Vector3fc at) {
        return centre.distance(Math.abs(at.x()), at.y(), at.z()) - radius;
    }

    /** The middle of the opening, on the ball. */
    Vector3f front() {
        return toHead(at(0, 0, radius));
    }

    /** The edge of the lids, seen along the eye's axis. The upper peaks near the nose and the lower near the temple. */
    Vector2f edge(float angle) {
        float across = cos(angle);
        float rise = sin(angle);
        float height = rise > 0 ? opening.upper * (1 - 0.1f * across) : opening.lower * (1 + 0.14f * across);
        float almond = mix(0.8f, 1, Math.abs(rise));
        return new Vector2f(opening.halfWidth * across, height * rise * almond + opening.tilt * across);
    }

    /** The place in head space that is seen at x and y along the eye's axis, some way above the ball. */
    Vector3f over(float x, float y, float height) {
        float reach = radius + height;
        return toHead(at(x, y, (float) Math.sqrt(Math.max(reach * reach - x * x - y * y, 0))));
    }

    /**
     * A solid with both eyes set into it. In each opening it is the lids' own sphere. Round it, the face is pushed in or
     * out by as much as it needs to meet the nearest part of the lids, so that it keeps its form and grows no bags.
     */
    Field setInto(Field face) {
        float sine = sin(toRadians(yaw));
        float cosine = cos(toRadians(yaw));
        return (x, y, z) -> {
            float own = face.distance(x, y, z);
            var at = new Vector3f(Math.abs(x), y, z);
            float lid = at.distance(centre) - radius - LID_THICKNESS;
            float across = (at.x - centre.x()) * cosine - (z - centre.z()) * sine;
            float ahead = (at.x - centre.x()) * sine + (z - centre.z()) * cosine;
            float rise = y - centre.y() - opening.tilt * across / opening.halfWidth;
            float beyond = Vector2f.length(
                    across / (opening.halfWidth + 2), rise / (rise > 0 ? opening.upper + 6 : opening.lower + 2.5f));
            float hug = step(2.3f, 0.9f, beyond) * step(0, 16, ahead) * step(34, 4, lid);
            if (hug > 0) {
                float outside = 1 - 1 / Ease.max(beyond, 1, 0.4f);
                at.sub(outside * across * cosine, outside * rise, -outside * across * sine);
                own += hug * (at.distance(centre) - radius - LID_THICKNESS - face.distance(at));
            }
            return Ease.min(own, lid + 1.2f, 1.2f);
        };
    }
}
