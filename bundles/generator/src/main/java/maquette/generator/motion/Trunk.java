package maquette.generator.motion;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The bulk of a body from the thighs to the chin: what hands rest on, and what arms keep clear of. */
final class Trunk {
    private final List<Vector3fc> flesh;
    private final Vector3fc waist;
    private final Vector3fc belly;
    private final Vector3fc chin;

    Trunk(Anatomy anatomy) {
        int hips = anatomy.joint("hips");
        int spine = anatomy.joint("spine");
        flesh = anatomy.flesh(
                hips, spine, anatomy.joint("chest"), anatomy.joint("upperLeg.L"), anatomy.joint("upperLeg.R"));
        List<Vector3fc> head = anatomy.flesh(anatomy.joint("head"));
        float rise = anatomy.between(hips, spine).y;
        float crest = anatomy.at(hips).y() + 0.6f * rise;
        waist = Anatomy.furthest(slice(crest, 0.3f * rise), new Vector3f(1, 0, 0));
        belly = Anatomy.furthest(slice(anatomy.at(spine).y(), rise), new Vector3f(0, 0, 1));

        chin = head.isEmpty() ? anatomy.at(anatomy.joint("head")) : Anatomy.furthest(head, new Vector3f(0, -1, 0.8f));
    }

    private List<Vector3fc> slice(float height, float reach) {
        List<Vector3fc> slice = flesh.stream()
                .filter(point -> Math.abs(point.y() - height) < reach)
                .toList();
        return slice.isEmpty() ? flesh : slice;
    }

    /** The crest of the hip. */
    Vector3fc waist(Side side) {
        return side.mirror(waist);
    }

    Vector3fc belly() {
        return new Vector3f(0, belly.y(), belly.z());
    }

    Vector3fc chin() {
        return new Vector3f(0, chin.y(), chin.z());
    }

    /** The least angle from the vertical at which a straight arm, from its elbow down, passes the body by a margin. */
    double clearance(Side side, Vector3fc shoulder, float length, float margin) {
        double least = 0;
        for (Vector3fc point : flesh) {
            float drop = shoulder.y() - point.y();
            if (drop > 0.45f * length && drop < 1.35f * length) {
                least = Math.max(least, (side.sign() * (point.x() - shoulder.x()) + margin) / drop);
            }
        }
        return Math.toDegrees(Math.atan(least));
    }
}
