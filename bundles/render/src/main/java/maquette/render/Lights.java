package maquette.render;

import static org.joml.Math.toRadians;

import java.util.ArrayList;
import java.util.List;
import maquette.api.render.Camera;
import org.joml.Matrix4f;

/** Where the lights stand, in the order of scene.glsl. */
final class Lights {
    static final int KEY = 0;
    static final int RIM = 1;
    static final int FIRST_SKY = 3;
    static final int SKY_COUNT = 24;

    private static final float GOLDEN_ANGLE = 2.399963f;

    private Lights() {}

    /** For each light, a rotation whose z points at it. They go round with the camera, so that no side is dark. */
    static List<Matrix4f> around(Camera camera) {
        List<Matrix4f> lights = new ArrayList<>();
        lights.add(at(camera.yaw() + toRadians(-44f), toRadians(36f)));
        lights.add(at(camera.yaw() + toRadians(138f), toRadians(22f)));
        lights.add(at(camera.yaw() + toRadians(55f), toRadians(8f)));
        for (int i = 0; i < SKY_COUNT; i++) {
            // A Fibonacci sphere, from the top down.
            lights.add(at(GOLDEN_ANGLE * i, (float) Math.asin(1 - (2 * i + 1.0) / SKY_COUNT)));
        }
        return lights;
    }

    private static Matrix4f at(float yaw, float elevation) {
        return new Matrix4f().rotateY(yaw).rotateX(-elevation);
    }
}
