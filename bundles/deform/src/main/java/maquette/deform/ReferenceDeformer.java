package maquette.deform;

import java.util.Arrays;
import java.util.stream.IntStream;
import maquette.api.deform.Binding;
import maquette.api.deform.Deformer;
import maquette.api.deform.Layout;
import maquette.api.deform.Mush;
import maquette.api.deform.Skinning;
import maquette.api.deform.Surface;
import maquette.mesh.Anchors.Ties;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Place;
import maquette.mesh.Pose;
import maquette.mesh.SurfaceFrame;
import maquette.mesh.Vectors;
import maquette.mesh.Wedges;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * The algorithm, stated to be read. Every other back end must give what this one does.
 *
 * <p>A posed point is four floats: its position, and the factor by which the skin scales lengths there.
 */
final class ReferenceDeformer implements Deformer {
    private final Figure figure;
    private final Wedges wedges;
    private final Mush mush;
    private final Layout layout;
    private final Skinning skinning;
    private float[] rest;
    private @Nullable Shaped shaped;

    /** The rest pose under some shape weights, and each point's offset from its smoothed self, in that surface's frame. */
    private record Shaped(float[] weights, float[] positions, float[] detail) {}

    ReferenceDeformer(Binding binding, Skinning skinning) {
        this.skinning = skinning;
        figure = binding.figure();
        wedges = binding.wedges();
        mush = binding.mush();
        layout = Layout.natural(binding);
        rest = figure.points().positions();
    }

    @Override
    public Surface deform(Pose pose) {
        if (shaped == null || !Arrays.equals(shaped.weights, pose.weights())) {
            float[] positions = morph(pose.weights());
            shaped = new Shaped(pose.weights().clone(), positions, captureDetail(positions));
        }
        float[] skinned = skinning.skin(figure.points().influences(), shaped.positions, pose);
        float[] posed = skinned.clone();
        restoreDetail(shaped.detail, posed);
        carryCloth(skinned, posed);
        carryPins(posed);
        return new Surface.Host(layout, posed, rewidth(wedges.normals(rewidth(posed, 4, 3)), 3, 4));
    }

    @Override
    public void setRest(float[] positions) {
        rest = positions;
        shaped = null;
    }

    @Override
    public void close() {}

    private float[] morph(float[] weights) {
        float[] positions = rest.clone();
        for (int shape = 0; shape < weights.length; shape++) {
            figure.shapes().get(shape).offsets().addTo(positions, weights[shape]);
        }
        return positions;
    }

    static float[] blendLinearly(Influences influences, float[] positions, Pose pose) {
        float[] matrices = pose.skinning();
        float[] posed = new float[4 * influences.pointCount()];
        var matrix = new Matrix4f();
        var position = new Vector3f();
        var moved = new Vector4f();
        for (int point = 0; point < influences.pointCount(); point++) {
            var sum = new Vector4f(0);
            for (int i = influences.joints().start(point);
                    i < influences.joints().end(point);
                    i++) {
                matrix.set(matrices, Pose.MATRIX_FLOATS * influences.joints().item(i));
                moved.set(Vectors.get(positions, point, position), 1).mulGeneric(matrix, moved);
                sum.fma(influences.weights()[i], moved);
            }
            for (int axis = 0; axis < 4; axis++) {
                posed[4 * point + axis] = sum.get(axis);
            }
        }
        return posed;
    }

    private float[] captureDetail(float[] positions) {
        float[] smoothed = smooth(rewidth(positions, 3, 4));
        float[] detail = new float[positions.length];
        correctedPoints().forEach(point -> {
            Vector3f offset = Vectors.get(positions, point, new Vector3f()).sub(position(smoothed, point));
            Vectors.set(detail, point, offset.mulTranspose(frame(smoothed, point)));
        });
        return detail;
    }

    private void restoreDetail(float[] detail, float[] posed) {
        float[] smoothed = smooth(posed);
        correctedPoints().forEach(point -> {
            Vector3f offset = scaled(Vectors.get(detail, point, new Vector3f()), smoothed[4 * point + 3]);
            place(posed, point, offset.mul(frame(smoothed, point)).add(position(smoothed, point)));
        });
    }

    private IntStream correctedPoints() {
        return IntStream.range(0, mush.corrected().length).parallel().filter(point -> mush.corrected()[point]);
    }

    private float[] smooth(float[] posed) {
        return Smoothing.smooth(posed, 4, mush.passes(), mush.rings(), mush.mobility());
    }

    /** The smoothed surface's frame at a point. */
    private Matrix3f frame(float[] smoothed, int point) {
        int[] crosses = mush.crosses();
        Vector3f first = position(smoothed, crosses[4 * point + 2]).sub(position(smoothed, crosses[4 * point]));
        Vector3f second = position(smoothed, crosses[4 * point + 3]).sub(position(smoothed, crosses[4 * point + 1]));
        return SurfaceFrame.ofChords(first, second, new Matrix3f());
    }

    private void carryCloth(float[] skinned, float[] posed) {
        Ties cloth = figure.points().anchors().cloth();
        for (int i = 0; i < cloth.corners().length; i++) {
            int corner = cloth.corners()[i];
            int point = cloth.points()[i / 3];
            Vector3f correction = position(posed, corner).sub(position(skinned, corner));
            place(posed, point, position(posed, point).fma(cloth.weights()[i], correction));
        }
    }

    private void carryPins(float[] posed) {
        Ties pins = figure.points().anchors().pins();
        float[] surface = rewidth(posed, 4, 3);
        for (int pin = 0; pin < pins.size(); pin++) {
            int point = pins.points()[pin];
            var place = new Place(pin, pins.weights()[3 * pin + 1], pins.weights()[3 * pin + 2]);
            Matrix4f before = SurfaceFrame.at(place, rest, pins.corners(), new Matrix4f());
            Vector3f offset = Vectors.get(rest, point, new Vector3f()).sub(before.getTranslation(new Vector3f()));
            offset.mulTranspose(new Matrix3f(before));
            Matrix4f after = SurfaceFrame.at(place, surface, pins.corners(), new Matrix4f());
            place(posed, point, after.transformPosition(scaled(offset, posed[4 * point + 3])));
        }
    }

    /** A mirror turns a frame's normal inward, and the scale's sign turns it back. */
    private static Vector3f scaled(Vector3f offset, float scale) {
        return offset.mul(Math.abs(scale), Math.abs(scale), scale);
    }

    private static void place(float[] posed, int point, Vector3f position) {
        for (int axis = 0; axis < 3; axis++) {
            posed[4 * point + axis] = position.get(axis);
        }
    }

    private static Vector3f position(float[] posed, int point) {
        return new Vector3f(posed[4 * point], posed[4 * point + 1], posed[4 * point + 2]);
    }

    /** The same x, y and z at another number of floats an element. */
    private static float[] rewidth(float[] array, int from, int to) {
        float[] copy = new float[array.length / from * to];
        for (int i = 0; i < array.length / from; i++) {
            System.arraycopy(array, from * i, copy, to * i, 3);
        }
        return copy;
    }
}
