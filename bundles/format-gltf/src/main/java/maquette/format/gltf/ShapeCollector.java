package maquette.format.gltf;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import maquette.format.gltf.Hierarchy.Instance;
import maquette.mesh.Channel;
import maquette.mesh.Clip;
import maquette.mesh.Curve;
import maquette.mesh.Limits;
import maquette.mesh.Offsets;
import maquette.mesh.Shape;

/** Gathers the morph targets of all meshes into shapes. Targets of one name that always weigh the same are one shape. */
final class ShapeCollector {
    private final AnimationReader animations;
    private final Map<Identity, Integer> indices = new HashMap<>();
    private final List<Gathered> gathered = new ArrayList<>();

    /** @param repeat how many earlier targets of the same mesh have this name */
    private record Identity(String name, int repeat, float weight, List<Motion> motions) {}

    /** A curve in one clip, compared by content. */
    private record Motion(int clip, Curve.Interpolation interpolation, FloatBuffer times, FloatBuffer values) {}

    private record Gathered(String name, float weight, Map<Integer, Curve> curves, List<Piece> pieces) {}

    private record Piece(int firstPoint, Offsets offsets) {}

    ShapeCollector(AnimationReader animations) {
        this.animations = animations;
    }

    /** The shape for each morph target of a mesh. */
    int[] shapesOf(Instance instance) {
        int count = instance.mesh().get("primitives").items().stream()
                .mapToInt(primitive -> primitive.get("targets").size())
                .max()
                .orElse(0);
        Json own = instance.node().get("weights");
        Json weights = own.present() ? own : instance.mesh().get("weights");
        List<?> names = names(instance.mesh());
        List<Map<Integer, Curve>> curves = animations.weightCurves(instance.joint(), count);
        Map<String, Integer> repeats = new HashMap<>();
        int[] shapes = new int[count];
        for (int target = 0; target < count; target++) {
            String name = target < names.size() && names.get(target) instanceof String given && !given.isEmpty()
                    ? given
                    : "target_" + target;
            shapes[target] = shape(
                    name,
                    repeats.merge(name, 1, Integer::sum) - 1,
                    weights.at(target).number(0),
                    curves.get(target));
        }
        Budget.check(instance.mesh(), gathered.size(), Limits.SHAPES, "shapes");
        return shapes;
    }

    /** Adds offsets for points that come after all earlier ones. */
    void add(int shape, int firstPoint, Offsets offsets) {
        gathered.get(shape).pieces.add(new Piece(firstPoint, offsets));
    }

    List<Shape> shapes() {
        return gathered.stream()
                .map(shape -> new Shape(shape.name, joined(shape.pieces), shape.weight))
                .toList();
    }

    /** The clips with the channels of the shapes added. */
    List<Clip> animate(List<Clip> clips) {
        List<List<Channel>> channels = clips.stream()
                .<List<Channel>>map(clip -> new ArrayList<>(clip.channels()))
                .toList();
        for (int shape = 0; shape < gathered.size(); shape++) {
            for (var curve : gathered.get(shape).curves.entrySet()) {
                channels.get(curve.getKey()).add(new Channel(shape, Channel.Property.WEIGHT, curve.getValue()));
            }
        }
        List<Clip> animated = new ArrayList<>();
        clips.forEach(clip -> animated.add(new Clip(clip.name(), channels.get(animated.size()))));
        return animated;
    }

    private int shape(String name, int repeat, float weight, Map<Integer, Curve> curves) {
        List<Motion> motions = new ArrayList<>();
        curves.forEach((clip, curve) -> motions.add(new Motion(
                clip, curve.interpolation(), FloatBuffer.wrap(curve.times()), FloatBuffer.wrap(curve.values()))));
        return indices.computeIfAbsent(new Identity(name, repeat, weight, motions), _ -> {
            gathered.add(new Gathered(name, weight, curves, new ArrayList<>()));
            return gathered.size() - 1;
        });
    }

    /** Names are a custom, not part of glTF: most exporters put them on the mesh, and UniGLTF on each primitive. */
    private static List<?> names(Json mesh) {
        for (Json holder : List.of(mesh, mesh.get("primitives").at(0))) {
            if (holder.get("extras").value() instanceof Map<?, ?> extras
                    && extras.get("targetNames") instanceof List<?> names) {
                return names;
            }
        }
        return List.of();
    }

    private static Offsets joined(List<Piece> pieces) {
        int[] points =
                new int[pieces.stream().mapToInt(piece -> piece.offsets.size()).sum()];
        float[] values = new float[3 * points.length];
        int next = 0;
        for (Piece piece : pieces) {
            System.arraycopy(piece.offsets.values(), 0, values, 3 * next, 3 * piece.offsets.size());
            for (int vertex : piece.offsets.indices()) {
                points[next++] = piece.firstPoint + vertex;
            }
        }
        return new Offsets(points, values);
    }
}
