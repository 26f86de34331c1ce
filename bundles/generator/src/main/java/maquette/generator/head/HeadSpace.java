package maquette.generator.head;

import maquette.generator.clay.Ellipsoid;
import maquette.generator.clay.Field;
import maquette.generator.clay.RoundCone;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Millimetres from the level of the eyes: the crown is at y = 150, the chin near -120 and the neck's seam at -150. */
final class HeadSpace {
    static final float MILLIMETRE = 0.001f;

    private static final Vector3fc ORIGIN = new Vector3f(0, 1.55f, 0);

    private HeadSpace() {}

    static Vector3f toFigure(Vector3fc at) {
        return ORIGIN.fma(MILLIMETRE, at, new Vector3f());
    }

    static Vector3f fromFigure(Vector3fc at) {
        return at.sub(ORIGIN, new Vector3f()).div(MILLIMETRE);
    }

    static Field toFigure(Field solid) {
        return (x, y, z) -> MILLIMETRE * solid.distance(x / MILLIMETRE, (y - ORIGIN.y()) / MILLIMETRE, z / MILLIMETRE);
    }

    static Vector3f at(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }

    static Ellipsoid oval(Vector3fc centre, float halfWidth, float halfHeight, float halfDepth) {
        return new Ellipsoid(centre, new Vector3f(halfWidth, halfHeight, halfDepth));
    }

    static RoundCone ridge(Vector3fc from, float fromRadius, Vector3fc to, float toRadius) {
        return new RoundCone(from, fromRadius, to, toRadius);
    }
}
