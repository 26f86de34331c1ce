package maquette.generator.mesher;

import maquette.generator.clay.Clay;
import maquette.generator.clay.Ellipsoid;
import maquette.generator.clay.Form;
import maquette.generator.clay.RoundCone;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Bodies of clay, whose joints are known. */
public final class Dolls {
    public static final Vector3fc SHOULDER = new Vector3f(0.17f, 1.36f, 0);
    public static final Vector3fc KNEE = new Vector3f(0.11f, 0.48f, 0.01f);

    private Dolls() {}

    /** A person 1.7 m tall, with straight arms that hang some degrees below the horizontal. */
    public static Clay person(float droop) {
        return Clay.of(new Ellipsoid(0, 1.22f, 0, 0.15f, 0.21f, 0.11f))
                .add(new Ellipsoid(0, 0.95f, 0, 0.15f, 0.13f, 0.105f), 0.08f)
                .add(limb(0.05f, new Vector3f(0, 1.35f, 0), new Vector3f(0, 1.55f, 0), 0.045f), 0.04f)
                .add(new Ellipsoid(0, 1.59f, 0.01f, 0.08f, 0.11f, 0.095f), 0.02f)
                .addPair(limb(0.075f, new Vector3f(0, 1.34f, 0), SHOULDER, 0.05f), 0.04f)
                .addPair(arm(SHOULDER, droop), 0.05f)
                .addPair(leg(), 0.02f);
    }

    /** A beast on four legs, with a tail. */
    public static Clay dog() {
        Clay dog = Clay.of(limb(0.13f, new Vector3f(0, 0.5f, 0.25f), new Vector3f(0, 0.52f, -0.25f), 0.11f))
                .add(limb(0.07f, new Vector3f(0, 0.55f, 0.3f), new Vector3f(0, 0.72f, 0.48f), 0.055f), 0.04f)
                .add(limb(0.085f, new Vector3f(0, 0.74f, 0.5f), new Vector3f(0, 0.7f, 0.66f), 0.04f), 0.02f)
                .add(limb(0.035f, new Vector3f(0, 0.56f, -0.33f), new Vector3f(0, 0.7f, -0.7f), 0.02f), 0.04f);
        for (float z : new float[] {0.26f, -0.26f}) {
            dog = dog.addPair(limb(0.055f, new Vector3f(0.09f, 0.45f, z), new Vector3f(0.1f, 0.03f, z), 0.03f), 0.03f);
        }
        return dog;
    }

    public static Clay arm(Vector3fc shoulder, float droop) {
        Vector3f wrist = alongArm(shoulder, droop, 0.53f);
        return Clay.of(limb(0.05f, shoulder, alongArm(shoulder, droop, 0.28f), 0.037f))
                .add(limb(0.04f, alongArm(shoulder, droop, 0.33f), wrist, 0.024f), 0.01f)
                .add(limb(0.034f, alongArm(shoulder, droop, 0.59f), alongArm(shoulder, droop, 0.68f), 0.02f), 0.02f);
    }

    public static Vector3f alongArm(Vector3fc shoulder, float droop, float length) {
        return new Vector3f(length, 0, 0)
                .rotateZ((float) Math.toRadians(-droop))
                .add(shoulder);
    }

    public static Form limb(float fromRadius, Vector3fc from, Vector3fc to, float toRadius) {
        return new RoundCone(from, fromRadius, to, toRadius);
    }

    public static Figure mesh(Form form, float edgeLength) {
        var bounds = new Bounds(new Vector3f(-0.95f, -0.05f, -0.8f), new Vector3f(0.95f, 2.15f, 0.8f));
        return new TrussMesher().mesh((x, y, z) -> form.distance((float) x, (float) y, (float) z), bounds, edgeLength);
    }

    private static Clay leg() {
        var ankle = new Vector3f(0.12f, 0.07f, -0.02f);
        return Clay.of(limb(0.075f, new Vector3f(0.09f, 0.88f, 0), KNEE, 0.048f))
                .add(limb(0.054f, new Vector3f(0.112f, 0.38f, -0.01f), ankle, 0.033f), 0.02f)
                .add(
                        limb(0.04f, new Vector3f(0.12f, 0.04f, -0.03f), new Vector3f(0.13f, 0.025f, 0.15f), 0.025f),
                        0.02f);
    }
}
