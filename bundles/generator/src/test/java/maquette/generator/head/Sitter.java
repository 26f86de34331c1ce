package maquette.generator.head;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import maquette.mesh.Bvh;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The parts of one species at the default level, built once for all tests. */
record Sitter(Figure head, Figure eyes, Figure teeth, Figure brows) {
    private static final Map<Species, Sitter> BUILT = new ConcurrentHashMap<>();
    private static final Vector3fc BACKWARD = new Vector3f(0, 0, -1);

    static Sitter of(Species species) {
        return BUILT.computeIfAbsent(
                species,
                _ -> new Sitter(
                        Heads.head(species, 2),
                        Heads.eyes(species, 2),
                        Heads.teeth(species, 2),
                        Heads.brows(species, Brows.ARCHED, 2)));
    }

    List<Figure> parts() {
        return List.of(head, eyes, teeth, brows);
    }

    static float[] shaped(Figure part, Map<String, Float> weights) {
        float[] positions = part.points().positions().clone();
        part.shapes().forEach(shape -> shape.offsets().addTo(positions, weights.getOrDefault(shape.name(), 0f)));
        return positions;
    }

    /** Of rays from the front, a millimetre apart over the whole face, those that meet a material before any skin. */
    List<Vector3f> seen(Figure part, String material, Map<String, Float> weights) {
        Bvh skin = Bvh.of(shaped(head, weights), head.pointTriangles());
        List<Mesh> meshes = part.meshes().stream()
                .filter(mesh -> part.materials().get(mesh.material()).name().matches(material))
                .toList();
        Bvh target = Bvh.of(shaped(part, weights), part.withMeshes(meshes).pointTriangles());
        var seen = new ArrayList<Vector3f>();
        for (int row = -130; row < 50; row++) {
            for (int column = -80; column < 80; column++) {
                var origin = new Vector3f(column + 0.5f, 1550.3f + row, 300).div(1000);
                float depth = depth(target, origin);
                if (Float.isFinite(depth) && depth < depth(skin, origin)) {
                    seen.add(origin);
                }
            }
        }
        return seen;
    }

    private static float depth(Bvh surface, Vector3fc origin) {
        return surface.cast(origin, BACKWARD).map(Bvh.Hit::distance).orElse(Float.POSITIVE_INFINITY);
    }
}
