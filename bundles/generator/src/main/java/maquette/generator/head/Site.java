package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;

import java.util.ArrayList;
import java.util.List;
import maquette.generator.cage.Cage;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What shapes and paint need to know of a point.
 *
 * @param loop the number of its loop in a patch
 * @param angle its place round that loop. Round an eye, 0 is the outer corner on either side.
 * @param along its place along the mouth: -1 and 1 at the corners
 * @param above its height over the mouth's line
 * @param lower from 0 on the upper side of the mouth to 1 on the lower
 * @param eyeGap how far it is from the nearer eyeball
 * @param freedom from 0 where all heads must agree to 1 on the face
 */
record Site(
        Vector3fc at,
        Tissue tissue,
        float loop,
        float angle,
        float along,
        float above,
        float lower,
        float eyeGap,
        float freedom) {
    private static final List<Tissue> TISSUES = List.of(Tissue.values());
    private static final String TISSUE = "tissue";
    private static final String LOOP = "loop";
    private static final String ANGLE = "angle";

    static void mark(Cage cage, Tissue tissue, float loop, float angle, int... points) {
        cage.set(TISSUE, TISSUES.indexOf(tissue), points);
        cage.set(LOOP, loop, points);
        cage.set(ANGLE, angle, points);
    }

    /** The sites of a cage in head space. A point that was not marked is plain skin. */
    static List<Site> of(Cage cage, Anatomy anatomy) {
        var lips = new Lips(anatomy.mouth(), anatomy.bust());
        var sites = new ArrayList<Site>();
        for (int point = 0; point < cage.pointCount(); point++) {
            Tissue tissue = TISSUES.get(Math.round(cage.channel(TISSUE)[point]));
            Vector3f at = tissue == Tissue.WHISKER
                    ? Whiskers.root(anatomy, 0).mul(Math.signum(cage.at(point).x), 1, 1)
                    : new Vector3f(cage.at(point));
            sites.add(of(at, tissue, cage.channel(LOOP)[point], cage.channel(ANGLE)[point], lips, anatomy.eye()));
        }
        return sites;
    }

    private static Site of(Vector3fc at, Tissue tissue, float loop, float angle, Lips lips, Eye eye) {
        Mouth mouth = lips.mouth();
        float along = mouth.along(at);
        float above = at.y() - mouth.height(along);
        float side = mouth.side(along, above);
        if (tissue == Tissue.LIP && loop >= Lips.SURROUND) {
            float depth = step(Lips.BAG, 2 * Lips.BANDS, loop);
            along = mix(lips.along(loop, angle), at.x() / mouth.halfArc(), depth);
            above = mix(lips.above(loop, angle), at.y() - mouth.height(0.6f), depth);
            side = mix(mouth.side(along, above), above / mouth.roof(), depth);
        }
        float freedom = tissue.fleshy() ? Cranium.freedom(at.x(), at.y(), at.z()) : 1;
        return new Site(at, tissue, loop, angle, along, above, (1 - side) / 2, eye.gap(at), freedom);
    }

    Site mirrored() {
        return new Site(at.mul(-1, 1, 1, new Vector3f()), tissue, loop, angle, -along, above, lower, eyeGap, freedom);
    }

    boolean fleshy() {
        return tissue.fleshy();
    }

    /** From 0 on the lids to 1 away from the eyes: soon at the brows, and gently over the cheeks. */
    float clearance() {
        return step(Eye.LID_THICKNESS + 1, mix(26, 14.5f, step(-15, 15, at.y())), eyeGap);
    }

    /** From 1 at the centre of an ellipsoid smoothly to 0 at its surface. */
    float within(Vector3fc centre, float halfWidth, float halfHeight, float halfDepth) {
        return step(
                1,
                0,
                Vector3f.length(
                        (at.x() - centre.x()) / halfWidth,
                        (at.y() - centre.y()) / halfHeight,
                        (at.z() - centre.z()) / halfDepth));
    }

    float within(Vector3fc centre, float radius) {
        return within(centre, radius, radius, radius);
    }

    /** From 1 where the lips meet to 0 in the throat, and in flesh some way from them. */
    float nearLips(Mouth mouth, float reach) {
        if (!fleshy()) {
            return 0;
        }
        float beyond = Math.max(0, Math.abs(along) - 1) * mouth.halfArc();
        float outward = tissue == Tissue.LIP
                ? step(2 * Lips.BANDS, Lips.BAG, loop)
                : step(0, 20, Vector2f.length(at.x(), at.z() - mouth.axis().z()));
        return step(reach, 2, Vector2f.length(beyond, above)) * outward;
    }

    /** The same site, mirrored if it is on the right. */
    Site onLeft() {
        return at.x() < 0 ? mirrored() : this;
    }
}
