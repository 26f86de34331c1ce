package maquette.generator.clay;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An ellipsoid along the axes. Its distance is the implicit function over its slope: right to first order. */
public record Ellipsoid(Vector3fc centre, Vector3fc radii) implements Form {

    public Ellipsoid(float x, float y, float z, float radiusX, float radiusY, float radiusZ) {
        this(new Vector3f(x, y, z), new Vector3f(radiusX, radiusY, radiusZ));
    }

    @Override
    public float distance(float x, float y, float z) {
        float u = (x - centre.x()) / radii.x();
        float v = (y - centre.y()) / radii.y();
        float w = (z - centre.z()) / radii.z();
        float level = Vector3f.length(u, v, w);
        float slope = Vector3f.length(u / radii.x(), v / radii.y(), w / radii.z());
        return slope > 0 ? level * (level - 1) / slope : -radii.get(radii.minComponent());
    }

    @Override
    public Ball bounds() {
        return new Ball(centre, radii.get(radii.maxComponent()));
    }

    /** The ellipsoid turned about its centre by degrees: about z first, then y, then x. */
    public Form turned(float aboutX, float aboutY, float aboutZ) {
        Vector3f angles = new Vector3f(aboutX, aboutY, aboutZ).mul((float) Math.toRadians(1));
        return transformed(new Matrix4f().translate(centre).rotateXYZ(angles).translate(centre.negate(new Vector3f())));
    }
}
