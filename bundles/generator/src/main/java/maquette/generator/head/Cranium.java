package maquette.generator.head;

import static maquette.generator.head.HeadSpace.at;
import static maquette.generator.head.HeadSpace.oval;
import static maquette.generator.head.HeadSpace.ridge;

import java.util.Map;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Clay;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Field;
import maquette.generator.plan.Seams;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What all heads share, so that any hair, ears and horns fit any of them: the scalp, the nape, and the sockets. No shape
 * of a head moves these.
 *
 * <p>The sockets are the left ones. Each starts at its top or back, and runs counter-clockwise seen from outside.
 */
public final class Cranium {
    private static final Vector3fc EAR = at(88, -12, -12);
    private static final float EAR_HALF_HEIGHT = 20;
    private static final float EAR_HALF_WIDTH = 13;
    private static final Vector3fc THROAT = HeadSpace.fromFigure(Seams.NECK.centre());
    private static final float NECK_RADIUS = 45.5f;

    /** The skull and neck with no face, in head space. */
    static final Clay SKULL = Clay.of(oval(at(0, 40, -10), 98, 110, 112))
            .add(oval(at(0, -22, 4), 84, 66, 78), 24)
            .add(ridge(at(0, -220, -15), NECK_RADIUS, at(0, -60, -15), NECK_RADIUS), 40);

    /** The skull and neck with no face. It is every head's surface on the scalp and round the sockets. */
    public static final Field FIELD = HeadSpace.toFigure(SKULL);

    public static final Seam SIDE_EAR = socket(8, EAR, at(1, 0, 0), EAR_HALF_HEIGHT, EAR_HALF_WIDTH);
    public static final Seam TOP_EAR = socket(8, at(61, 123, -18), at(0.66f, 0.75f, -0.08f), 27, 37);
    public static final Seam HORN = socket(4, at(36, 122, 52), at(0.38f, 0.72f, 0.55f), 13, 13);

    private Cranium() {}

    /** How freely a head may differ from the skull at a place in head space: 0 where all must agree, 1 on the face. */
    static float freedom(float x, float y, float z) {

        float fromEar = Vector3f.length(
                Math.max(0, 70 - Math.abs(x)) / EAR_HALF_WIDTH,
                (y - EAR.y()) / (EAR_HALF_HEIGHT + 6),
                (z - EAR.z()) / (EAR_HALF_WIDTH + 9));
        float fromSeam = Vector3f.length(
                Math.max(0, Vector3f.length(x, 0, z - THROAT.z()) - NECK_RADIUS), Math.max(0, y - THROAT.y()), 0);
        return Ease.step(0, 32, belowScalp(y, z)) * Ease.step(0.9f, 2.1f, fromEar) * Ease.step(5, 36, fromSeam);
    }

    /** How far a place in head space is below the plane that runs from the top of the forehead to the nape. */
    static float belowScalp(float y, float z) {
        return 12 + 0.75f * z - y;
    }

    private static Seam socket(int edges, Vector3fc centre, Vector3fc outward, float halfHeight, float halfWidth) {
        Vector3f axis = outward.normalize(new Vector3f());
        Vector3f first = axis.y == 0 ? at(0, 1, 0) : at(0, 0, -1).fma(axis.z, axis);
        Vector3f second = axis.cross(first, new Vector3f());
        return Seam.ellipse(
                        edges,
                        HeadSpace.toFigure(centre.fma(20, axis, new Vector3f())),
                        first.normalize(halfHeight * HeadSpace.MILLIMETRE),
                        second.normalize(halfWidth * HeadSpace.MILLIMETRE),
                        Map.of("head", 1f))
                .onto(FIELD, axis.negate());
    }
}
