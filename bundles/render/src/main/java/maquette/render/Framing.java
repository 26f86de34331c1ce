package maquette.render;

import static org.joml.Math.toRadians;

import java.util.BitSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maquette.api.render.Camera;
import maquette.api.render.View;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Pose;
import maquette.mesh.Vectors;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** Aims the camera for the standard views. */
final class Framing {
    /** Looking down a little opens up the floor, and the shadow on it. */
    private static final float BODY_PITCH = toRadians(6f);

    private static final float FACE_PITCH = toRadians(2f);

    // How much of the picture, from its centre to its edge, the subject may take.
    private static final float BODY_FILL = 0.87f;
    private static final float FACE_FILL = 0.74f;

    private static final Pattern WRIST = Pattern.compile("(?i)hand|wrist");

    private Framing() {}

    static Camera camera(Figure figure, Pose pose, float[] positions, View view, float aspect) {
        return switch (view) {
            case FRONT -> fit(positions, 0, BODY_PITCH, BODY_FILL, aspect);
            case SIDE -> fit(positions, toRadians(90f), BODY_PITCH, BODY_FILL, aspect);
            case BACK -> fit(positions, toRadians(180f), BODY_PITCH, BODY_FILL, aspect);
            case HAND -> fit(hand(figure, positions), 0, FACE_PITCH, FACE_FILL, aspect);
            case FACE -> {
                Head head = Head.find(figure, pose, positions);
                yield fit(head.positions(), head.yaw(), FACE_PITCH, FACE_FILL, aspect);
            }
        };
    }

    private static float[] hand(Figure figure, float[] positions) {
        var joints = new BitSet();
        for (int index = 0; index < figure.skeleton().size(); index++) {
            Joint joint = figure.skeleton().joint(index);
            boolean wrist = joints.isEmpty()
                    && joint.bone()
                    && WRIST.matcher(joint.name()).find();
            joints.set(index, wrist || (joint.parent() != Joint.NO_PARENT && joints.get(joint.parent())));
        }
        int[] points = IntStream.range(0, figure.points().count())
                .filter(point -> joints.get(figure.points().influences().heaviest(point)))
                .toArray();
        return points.length == 0 ? positions : Vectors.select(positions, 3, points);
    }

    /** The nearest camera from one direction that shows every position. */
    private static Camera fit(float[] positions, float yaw, float pitch, float fill, float aspect) {
        Bounds bounds = Bounds.of(positions);
        Vector3f target = bounds.centre();
        Matrix3f axes = new Camera(target, yaw, pitch, 1).axes();
        float spread = fill * Camera.SPREAD;
        float distance = bounds.size() > 0 ? bounds.size() : 1;
        var place = new Vector3f();
        for (int i = 0; i < positions.length / 3; i++) {
            Vectors.get(positions, i, place).sub(target).mulTranspose(axes);
            distance = Math.max(distance, place.z + Math.max(Math.abs(place.x) / aspect, Math.abs(place.y)) / spread);
        }
        return new Camera(target, yaw, pitch, distance);
    }
}
