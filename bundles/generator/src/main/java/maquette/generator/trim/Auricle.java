package maquette.generator.trim;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Curve;
import maquette.generator.clay.Ease;
import maquette.generator.head.Cranium;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An ear on the side of the head: a dish on a short root, with a rolled helix, a groove, an inner ridge and a bowl.
 *
 * @param outline out from the skull, up and forward; from the top by way of the front
 */
record Auricle(Curve outline) implements Growth {
    static final Auricle ROUND = of(
            new Vector3f(13, 28, -7),
            new Vector3f(6, 16, 4.5f),
            new Vector3f(3, 0, 7),
            new Vector3f(6, -14, 5),
            new Vector3f(13, -26, -1),
            new Vector3f(17, -18, -11),
            new Vector3f(24, 1, -21),
            new Vector3f(23, 21, -21));
    static final Auricle POINTED = of(
            new Vector3f(16, 27, -9),
            new Vector3f(7, 15, 4.5f),
            new Vector3f(3, 0, 7),
            new Vector3f(6, -14, 5),
            new Vector3f(13, -25, -1),
            new Vector3f(19, -15, -13),
            new Vector3f(29, 9, -26),
            new Vector3f(40, 52, -42));

    private static final Vector3fc BOWL = new Vector3f(10, -1, -4);
    private static final Vector3fc FACING = new Vector3f(0.8f, 0, 0.6f);

    /** A copy of the outline, shrunk towards the bowl and raised from the dish's plane. */
    private record Contour(float size, float height, float light) {}

    private static final List<Contour> CONTOURS = List.of(
            new Contour(0.96f, -4.6f, 1),
            new Contour(1.02f, -1.2f, 1),
            new Contour(0.99f, 2.2f, 1),
            new Contour(0.88f, 3.4f, 1),
            new Contour(0.77f, 1.8f, 0.9f),
            new Contour(0.72f, -1.4f, 0.62f),
            new Contour(0.58f, -0.4f, 0.9f),
            new Contour(0.44f, -0.8f, 0.9f),
            new Contour(0.30f, -5, 0.6f),
            new Contour(0, -7, 0.45f));

    /** The seam and the root come before the contours. */
    private static final int STEPS = CONTOURS.size() + 1;

    private static Auricle of(Vector3fc... outline) {
        return new Auricle(Curve.loop(List.of(outline)));
    }

    @Override
    public Seam socket() {
        return Cranium.SIDE_EAR;
    }

    @Override
    public int bands() {
        return 6;
    }

    @Override
    public Vector3f at(float along, float turn) {
        Matrix4f frame = frame();
        Vector3f seam = socket().points().apply(turn);
        var meridian = new ArrayList<Vector3fc>();
        CONTOURS.forEach(contour -> meridian.add(frame.transformPosition(on(contour, turn))));
        Vector3f root = seam.lerp(meridian.getFirst(), 0.4f, new Vector3f());
        meridian.addFirst(root.lerp(frame.transformPosition(BOWL, new Vector3f()), 0.1f * relief(turn)));
        meridian.addFirst(seam);
        return Curve.through(meridian).at(along);
    }

    @Override
    public Map<String, Float> regions(float along, float turn) {
        float reach = outline.at(turn).distance(BOWL) * Ease.bell(0.35f, 0.5f, along);
        return Map.of(Ears.INNER, Ease.step(0.5f, 0.68f, along), Ears.TIPS, Ease.step(26, 50, reach));
    }

    @Override
    public float light(float along, float turn) {
        int contour = Math.max(0, Math.round(along * STEPS) - 2);
        float depth = Math.max(relief(turn), Ease.step(0.75f, 0.9f, along));
        return Ease.mix(1, CONTOURS.get(contour).light, depth);
    }

    private Vector3f on(Contour contour, float turn) {
        float plain = Ease.step(0.3f, 0.75f, contour.size);
        float rolled = contour.size > 0.4f ? Ease.mix(contour.height, 2.5f * plain, 1 - fold(turn)) : contour.height;
        // Towards the face the helix sinks into the cheek, so its back comes round to lie on the skin.
        boolean back = contour.height < 0 && contour.size > 0.9f;
        float size = back ? Ease.mix(1.05f - 0.04f * contour.height, contour.size, relief(turn)) : contour.size;
        float height = back ? contour.height * Ease.mix(0.3f, 1, relief(turn)) : rolled;
        return BOWL.lerp(outline.at(turn), size, new Vector3f()).fma(height, FACING);
    }

    /** 1 where the ear stands free of the head, and 0 in front. */
    private static float relief(float turn) {
        return 1 - Ease.bell(0.26f, 0.26f, turn);
    }

    /** 1 where the helix and its groove run, and 0 on the lobe and in front. */
    private static float fold(float turn) {
        return Ease.step(0.12f, 0.26f, Math.abs(turn - 0.38f));
    }

    private Matrix4f frame() {
        Vector3f centre = Cranium.FIELD.project(socket().centre());
        Vector3f out = Cranium.FIELD.normal(centre, new Vector3f());
        return new Matrix4f()
                .translation(centre)
                .rotate(new Quaternionf().rotationTo(new Vector3f(1, 0, 0), out))
                .scale(MILLIMETRE);
    }
}
