package maquette.character;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.character.ShapeLayer;
import maquette.api.mask.Mask;
import maquette.api.mask.Stroke;
import maquette.api.mask.Value;
import maquette.api.omnipoint.Triple;
import maquette.api.shape.Carving;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Lazy;
import maquette.mesh.Offsets;

/** Turns strokes into shapes of one body. An edit or an undo costs only the strokes that differ from a recent sculpt's. */
final class Sculptor {
    private static final float LIFT_PER_RADIUS = 0.2f;
    private static final int SMOOTHING_STEPS = 6;

    private final Workshop workshop;
    private final Figure body;
    private final Lazy<Faces> faces;
    private final List<Sculpt> known = new ArrayList<>();

    Sculptor(Workshop workshop, Figure body) {
        this.workshop = workshop;
        this.body = body;
        faces = new Lazy<>(() -> new Faces(body));
    }

    /** Forgets all but the nearest sculpt to each of these layers. */
    Sculptor keeping(List<ShapeLayer> layers) {
        known.retainAll(layers.stream()
                .flatMap(layer -> Stream.ofNullable(layer.sculpt()))
                .map(this::nearest)
                .toList());
        return this;
    }

    /** The same object while the strokes are the same, since shapers cache on it. */
    Offsets shape(List<Carving> strokes) {
        Sculpt nearest = nearest(strokes);
        if (nearest.isOf(strokes)) {
            return nearest.shape();
        }
        known.add(nearest.recarved(strokes, body.points().count(), this::carve));
        return known.getLast().shape();
    }

    private Sculpt nearest(List<Carving> strokes) {
        return Stream.concat(Stream.of(Sculpt.UNTOUCHED), known.stream())
                .max(Comparator.<Sculpt>comparingInt(sculpt -> sculpt.shared(strokes))
                        .thenComparing(sculpt -> sculpt.isOf(strokes)))
                .orElseThrow();
    }

    private void carve(Carving carving, float[] moves) {
        Stroke stroke = carving.stroke();
        if (stroke.dabs().isEmpty()) {
            return;
        }
        Mask reach = reach(carving);
        float[] near = workshop.masks.get().weights(reach, body);
        float[] far = carving.mirrored()
                ? workshop.masks
                        .get()
                        .weights(Mask.of("mirror").with("mode", "flip").with("mask", reach), body)
                : new float[near.length];
        float[] weights = new float[near.length];
        for (int point = 0; point < weights.length; point++) {
            weights[point] = Math.max(near[point], far[point]);
        }
        switch (carving.tool()) {
            case RAISE -> raise(weights, LIFT_PER_RADIUS * stroke.radius() * stroke.strength(), moves);
            case PULL -> pull(near, far, carving.pull(), moves);
            case SMOOTH -> smooth(weights, Math.abs(stroke.strength()), moves);
        }
    }

    /** Paint spares the back of an ear, which a pull must take along. */
    private static Mask reach(Carving carving) {
        Stroke stroke = carving.stroke();
        return carving.tool() == Carving.Tool.PULL
                ? Mask.of("radial")
                        .with("centre", new Value.Point(stroke.dabs().getFirst()))
                        .with("radius", stroke.radius())
                        .with("falloff", 1 - stroke.hardness())
                : Mask.of("painted")
                        .with(
                                "strokes",
                                new Value.Strokes(
                                        List.of(new Stroke(stroke.radius(), stroke.hardness(), 1, stroke.dabs()))));
    }

    private void raise(float[] weights, float height, float[] moves) {
        float[] normals = faces.get().normals();
        for (int i = 0; i < moves.length; i++) {
            moves[i] += height * weights[i / 3] * normals[i];
        }
    }

    /** Where the two sides overlap they share the pull, so that the middle stays in the middle. */
    private static void pull(float[] near, float[] far, Triple pull, float[] moves) {
        for (int point = 0; point < near.length; point++) {
            float weight = Math.max(near[point], far[point]);
            if (weight > 0) {
                moves[3 * point] += (near[point] - far[point]) * pull.x();
                moves[3 * point + 1] += weight * pull.y();
                moves[3 * point + 2] += weight * pull.z();
            }
        }
    }

    /** Towards the neighbours' mean along the normal alone, or points would slide and take the texture with them. */
    private void smooth(float[] weights, float strength, float[] moves) {
        int[] corners = faces.get().corners();
        int[] touched = IntStream.range(0, corners.length)
                .filter(corner -> weights[corners[corner]] > 0)
                .toArray();
        float[] rest = body.points().positions();
        float[] normals = faces.get().normals();
        for (int step = 0; step < SMOOTHING_STEPS; step++) {
            float[] heights = new float[weights.length];
            int[] neighbours = new int[weights.length];
            for (int corner : touched) {
                int point = corners[corner];
                int next = corners[corner - corner % 3 + (corner + 1) % 3];
                neighbours[point]++;
                for (int axis = 0; axis < 3; axis++) {
                    int from = 3 * point + axis;
                    int to = 3 * next + axis;
                    heights[point] += (rest[to] + moves[to] - rest[from] - moves[from]) * normals[from];
                }
            }
            for (int point = 0; point < heights.length; point++) {
                heights[point] *= weights[point] / Math.max(neighbours[point], 1);
            }
            raise(heights, strength / 2, moves);
        }
    }
}
