package maquette.shape;

import java.util.Map;
import java.util.WeakHashMap;
import maquette.api.shape.Side;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Offsets;
import maquette.mesh.Symmetry;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A figure's left and right, and shapes made alike on both. */
final class Halves {
    /** How far the halves fade into each other on either side of the middle, as a fraction of the figure's height. */
    private static final float FADE = 0.004f;

    private final Figure figure;
    private final float fade;
    private final Map<Offsets, Offsets> mirrored = new WeakHashMap<>();
    private @Nullable Symmetry symmetry;

    Halves(Figure figure) {
        this.figure = figure;
        fade = Math.max(FADE * Bounds.of(figure.points().positions()).extent().y, Float.MIN_NORMAL);
    }

    int pointCount() {
        return figure.points().count();
    }

    /** How much of a point belongs to a side. */
    float share(Side side, int point) {
        return switch (side) {
            case AS_MADE, MIRRORED -> 1;
            case LEFT -> leftness(point);
            case RIGHT -> 1 - leftness(point);
        };
    }

    /** The half of a shape that moves more, and its mirror image on the other half. */
    Offsets mirrored(Offsets shape) {
        return mirrored.computeIfAbsent(shape, this::mirror);
    }

    private Offsets mirror(Offsets shape) {
        float[] made = new float[3 * pointCount()];
        shape.addTo(made, 1);
        float[] result = symmetry().reflect(made, 3);
        Side kept = strongerSide(shape);
        var image = new Vector3f();
        var own = new Vector3f();
        for (int point = 0; point < pointCount(); point++) {
            Vectors.get(result, point, image).mul(-1, 1, 1);
            Vectors.set(result, point, image.lerp(Vectors.get(made, point, own), share(kept, point)));
        }
        return Offsets.of(result);
    }

    private Side strongerSide(Offsets shape) {
        double leaning = 0;
        var offset = new Vector3f();
        for (int i = 0; i < shape.size(); i++) {
            leaning += (leftness(shape.indices()[i]) - 0.5)
                    * Vectors.get(shape.values(), i, offset).length();
        }
        return leaning >= 0 ? Side.LEFT : Side.RIGHT;
    }

    private float leftness(int point) {
        float across =
                Math.clamp((figure.points().positions()[3 * point] - symmetry().middle()) / fade, -1, 1);
        return 0.5f + across * (3 - across * across) / 4;
    }

    private Symmetry symmetry() {
        if (symmetry == null) {
            symmetry = Symmetry.of(figure);
        }
        return symmetry;
    }
}
