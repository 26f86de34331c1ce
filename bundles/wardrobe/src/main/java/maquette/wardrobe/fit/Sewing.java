package maquette.wardrobe.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.shape.Shaped;
import maquette.api.wardrobe.Cloth;
import maquette.mesh.Anchors;
import maquette.mesh.Figure;
import maquette.mesh.FloatList;
import maquette.mesh.Influences;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Place;
import maquette.mesh.Points;
import maquette.mesh.Polygons;
import maquette.mesh.Rows;
import maquette.mesh.Vertices;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Adds garments' points, meshes and materials to a body's. */
final class Sewing {
    // Of a garment that has no material, so that it shows against the skin and a recipe can colour it by name.
    private static final Vector3fc UNDYED = new Vector3f(0.13f, 0.2f, 0.32f);
    private static final float ROUGHNESS = 0.9f;

    private Sewing() {}

    /**
     * A body's garments at rest, which every dressing of it shares.
     *
     * @param positions of all the points
     * @param meshes each garment's, with normals that have turned with the cloth
     */
    record Rest(float[] positions, Map<Worn, List<Mesh>> meshes) {
        static Rest of(List<Worn> garments, float[] positions) {
            return new Rest(
                    positions,
                    garments.stream().collect(Collectors.toMap(worn -> worn, worn -> turned(worn, positions))));
        }

        private static List<Mesh> turned(Worn worn, float[] positions) {
            Figure garment = worn.cloth().figure();
            float[] own = Arrays.copyOfRange(positions, 3 * worn.first(), 3 * worn.end());
            Figure bare = garment.withShapes(List.of())
                    .withMeshes(garment.meshes().stream()
                            .map(mesh -> mesh.withVertices(mesh.vertices().withShapeNormals(Map.of())))
                            .toList());
            return new Shaped(bare, own, bare.skeleton(), List.of()).baked().meshes();
        }
    }

    static Figure of(Figure body, List<Worn> garments, Rest rest) {
        List<Mesh> meshes = new ArrayList<>(body.meshes());
        List<Material> materials = new ArrayList<>(body.materials());
        for (Worn worn : garments) {
            Figure garment = worn.cloth().figure();
            int[] indices = garment.materials().stream()
                    .mapToInt(material -> add(material, worn, body, materials))
                    .toArray();
            int firstPlace = meshes.stream()
                    .flatMap(mesh -> Stream.ofNullable(mesh.polygons()))
                    .flatMapToInt(polygons -> IntStream.of(polygons.places()))
                    .reduce(0, (next, place) -> Math.max(next, place + 1));
            for (Mesh mesh : Objects.requireNonNull(rest.meshes().get(worn))) {
                Material plain = Material.plain(worn.cloth().name(), UNDYED, ROUGHNESS);
                meshes.add(mesh(
                        mesh,
                        worn,
                        mesh.material() == Mesh.NO_MATERIAL
                                ? add(plain, worn, body, materials)
                                : indices[mesh.material()],
                        firstPlace));
            }
        }
        String copyright = Stream.concat(
                        Stream.of(body),
                        garments.stream().map(worn -> worn.cloth().figure()))
                .map(Figure::copyright)
                .filter(credit -> !credit.isEmpty())
                .distinct()
                .collect(Collectors.joining("; "));
        return new Figure(
                body.skeleton(),
                points(body.points(), garments, rest.positions()),
                meshes,
                body.shapes(),
                materials,
                body.clips(),
                copyright);
    }

    /** The weights of the body's points and then the garments'. */
    static Influences influences(Influences body, List<Worn> garments) {
        var rows = new Rows.Builder();
        var weights = new FloatList();
        Stream.concat(Stream.of(body), garments.stream().map(Worn::weights)).forEach(part -> {
            for (int point = 0; point < part.pointCount(); point++) {
                for (int i = part.joints().start(point); i < part.joints().end(point); i++) {
                    rows.add(part.joints().item(i));
                    weights.add(part.weights()[i]);
                }
                rows.endRow();
            }
        });
        return new Influences(rows.build(), weights.toArray());
    }

    private static Points points(Points body, List<Worn> garments, float[] positions) {
        int count = positions.length / 3;
        Map<String, float[]> regions = new TreeMap<>(body.regions());
        regions.replaceAll((_, weights) -> Arrays.copyOf(weights, count));
        var anchors = new Anchors.Builder().add(body.anchors(), point -> point);
        for (Worn worn : garments) {
            anchors.add(worn.anchors(), point -> point);
            Map<String, float[]> own =
                    new TreeMap<>(worn.cloth().figure().points().regions());
            if (Slack.isPainted(worn.cloth().figure())) {
                // Files leave out a region with no weight, and tight would then read as unpainted.
                float[] painted = worn.cut().slack().looseness().clone();
                painted[0] = Math.max(painted[0], Float.MIN_NORMAL);
                own.put(Cloth.PAINTED_LOOSENESS, painted);
            }
            own.forEach((name, weights) -> System.arraycopy(
                    weights, 0, regions.computeIfAbsent(name, _ -> new float[count]), worn.first(), weights.length));
        }
        return new Points(positions, influences(body.influences(), garments), regions, anchors.build());
    }

    /** Colours go by name, so a material that only shares its name with one of the body's is told apart. */
    private static int add(Material material, Worn worn, Figure body, List<Material> materials) {
        if (!materials.contains(material)) {
            boolean taken = !material.name().isEmpty()
                    && body.materials().stream().anyMatch(other -> other.name().equals(material.name()));
            materials.add(taken ? material.withName(worn.cloth().name() + " " + material.name()) : material);
            return materials.size() - 1;
        }
        return materials.indexOf(material);
    }

    private static Mesh mesh(Mesh mesh, Worn worn, int material, int firstPlace) {
        List<Mesh> skin = worn.cut().skin().figure().meshes();
        int[] joints = worn.weights().joints().items();
        boolean skinned =
                skin.stream().anyMatch(Mesh::skinned) || IntStream.of(joints).anyMatch(joint -> joint != joints[0]);
        int holder = skinned
                ? skin.stream()
                        .filter(Mesh::skinned)
                        .findFirst()
                        .orElse(skin.getFirst())
                        .joint()
                : joints[0];
        Vertices vertices = withMorphUvs(mesh.vertices(), worn.cut());
        if (Slack.isPainted(worn.cloth().figure())) {
            vertices = vertices.withColours(vertices.colours().stream().skip(1).toList());
        }
        String name = worn.cloth().name();
        Polygons faces = mesh.polygons();
        Polygons polygons = faces == null
                ? null
                : new Polygons(
                        name,
                        "",
                        faces.faces(),
                        IntStream.of(faces.places())
                                .map(place -> firstPlace + place)
                                .toArray());
        return new Mesh(name, holder, skinned, material, vertices, mesh.triangles(), polygons)
                .renumbered(point -> worn.first() + point);
    }

    /** The second UV set becomes the skin's morph UVs under each vertex, unless a texture reads that set. */
    private static Vertices withMorphUvs(Vertices vertices, Cut cut) {
        List<Mesh> skin = cut.skin().figure().meshes();
        int sets = skin.stream()
                .mapToInt(mesh -> mesh.vertices().uvs().size())
                .max()
                .orElse(0);
        boolean taken = cut.fabric().figure().materials().stream()
                .flatMap(material -> material.textures().values().stream())
                .anyMatch(texture -> texture.uvSet() > 0);
        if (sets == 0 || taken) {
            return vertices;
        }
        float[] uvs = new float[2 * vertices.count()];
        var uv = new Vector2f();
        for (int vertex = 0; vertex < vertices.count(); vertex++) {
            Place place = cut.footing().places()[vertices.points()[vertex]];
            if (cut.skin().faces().uv(place, Math.min(sets - 1, 1), uv).isFinite()) {
                uvs[2 * vertex] = uv.x;
                uvs[2 * vertex + 1] = uv.y;
            }
        }
        return vertices.withUvs(
                List.of(vertices.uvs().isEmpty() ? uvs : vertices.uvs().getFirst(), uvs));
    }
}
