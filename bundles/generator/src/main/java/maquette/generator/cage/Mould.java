package maquette.generator.cage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import maquette.mesh.Figure;
import maquette.mesh.FloatList;
import maquette.mesh.Influences;
import maquette.mesh.IntList;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Offsets;
import maquette.mesh.Points;
import maquette.mesh.Shape;
import maquette.mesh.Vectors;
import maquette.mesh.Vertices;
import org.joml.Vector3f;

/** Turns a cage into a figure whose points have the cage's numbers. */
final class Mould {
    private static final int MOST_INFLUENCES = 4;
    private static final float LEAST_WEIGHT = 1e-3f;
    private static final float ROUGHNESS = 0.55f;

    /** Corners whose UVs are nearer than one over this share a vertex. */
    private static final float UV_GRAIN = 1 << 15;

    private record Corner(int point, int u, int v) {}

    private final Cage cage;
    private final Armature armature;
    private final float[] normals;

    Mould(Cage cage, Armature armature) {
        this.cage = cage;
        this.armature = armature.only(cage.channels(Cage.JOINT).stream()
                .map(channel -> channel.substring(Cage.JOINT.length()))
                .toList());
        normals = normals(cage);
    }

    Figure figure(String name, List<Material> given) {
        var meshes = new ArrayList<Mesh>();
        var materials = new ArrayList<Material>();
        cage.faces().stream()
                .collect(Collectors.groupingBy(Face::material, LinkedHashMap::new, Collectors.toList()))
                .forEach((material, faces) -> {
                    meshes.add(mesh(name, materials.size(), faces));
                    materials.add(given.stream()
                            .filter(each -> each.name().equals(material))
                            .findFirst()
                            .orElse(Material.plain(material, new Vector3f(1), ROUGHNESS)));
                });
        var shapes = new ArrayList<Shape>();
        cage.shapes.forEach((shape, offsets) -> shapes.add(new Shape(shape, Offsets.of(offsets), 0)));
        var points = new Points(cage.positions(), influences(), regions());
        return new Figure(armature.skeleton(), points, meshes, shapes, materials, List.of(), "");
    }

    private static float[] normals(Cage cage) {
        float[] normals = new float[3 * cage.pointCount()];
        var next = new Vector3f();
        var previous = new Vector3f();
        for (Face face : cage.faces()) {
            for (int corner = 0; corner < face.size(); corner++) {
                Vector3f at = cage.at(face.point(corner));
                cage.at(face.point(corner + 1)).sub(at, next);
                cage.at(face.point(corner - 1)).sub(at, previous);
                // Dividing by both lengths keeps a long face from outvoting a short one.
                float lengths = Math.max(next.length() * previous.length(), Float.MIN_NORMAL);
                Vectors.add(normals, face.point(corner), next.cross(previous).div(lengths));
            }
        }
        for (int point = 0; point < cage.pointCount(); point++) {
            Vectors.set(normals, point, Vectors.unit(Vectors.get(normals, point, next)));
        }
        for (Cage.Hem hem : cage.hems()) {
            for (int i = 0; i < hem.ring().length; i++) {
                Vectors.set(normals, hem.ring()[i], hem.seam().normals().apply((double) i / hem.ring().length));
            }
        }
        return normals;
    }

    private Influences influences() {
        cage.hems().forEach(hem -> cage.weigh(hem.seam().weights(), hem.ring()));
        List<String> names = armature.names();
        float[][] weights = names.stream()
                .map(joint -> cage.channels.containsKey(Cage.JOINT + joint)
                        ? cage.channel(Cage.JOINT + joint)
                        : new float[cage.pointCount()])
                .toArray(float[][]::new);
        var builder = new Influences.Builder();
        for (int point = 0; point < cage.pointCount(); point++) {
            for (int joint = 0; joint < weights.length; joint++) {
                builder.add(joint, weights[joint][point] < LEAST_WEIGHT ? 0 : weights[joint][point]);
            }
            builder.endPoint(0);
        }
        return builder.build().trimmed(MOST_INFLUENCES);
    }

    private Map<String, float[]> regions() {
        var regions = new TreeMap<String, float[]>();
        for (String channel : cage.channels(Cage.REGION)) {
            float[] weights = cage.channel(channel).clone();
            for (int point = 0; point < weights.length; point++) {
                weights[point] = Math.clamp(weights[point], 0, 1);
            }
            regions.put(channel.substring(Cage.REGION.length()), weights);
        }
        return regions;
    }

    private Mesh mesh(String name, int material, List<Face> faces) {
        var vertexOf = new HashMap<Corner, Integer>();
        var points = new IntList();
        var uvs = new FloatList();
        var triangles = new IntList();
        for (Face face : faces) {
            int[] vertices = new int[face.size()];
            for (int corner = 0; corner < face.size(); corner++) {
                float u = face.uvs()[2 * corner];
                float v = face.uvs()[2 * corner + 1];
                var key = new Corner(face.point(corner), Math.round(u * UV_GRAIN), Math.round(v * UV_GRAIN));
                vertices[corner] = vertexOf.computeIfAbsent(key, added -> {
                    points.add(added.point);
                    uvs.add(u);
                    uvs.add(v);
                    return points.size() - 1;
                });
            }
            int[] fan = Loft.rotated(vertices, pivot(face));
            for (int corner = 2; corner < fan.length; corner++) {
                triangles.add(fan[0]);
                triangles.add(fan[corner - 1]);
                triangles.add(fan[corner]);
            }
        }
        return new Mesh(name, 0, true, material, vertices(points.toArray(), uvs.toArray()), triangles.toArray(), null);
    }

    /** The corner farthest in one slanting direction, so that neighbours are cut alike and twins in mirror image. */
    private int pivot(Face face) {
        int pivot = 0;
        for (int corner = 1; corner < face.size(); corner++) {
            pivot = slant(face.point(corner)) > slant(face.point(pivot)) ? corner : pivot;
        }
        return pivot;
    }

    private float slant(int point) {
        Vector3f at = cage.at(point);
        return 0.37f * Math.abs(at.x) + at.y + 0.61f * at.z;
    }

    private Vertices vertices(int[] points, float[] uvs) {
        List<float[]> colours = cage.channels.containsKey(Cage.SHADE.getFirst()) ? List.of(colours(points)) : List.of();
        return new Vertices(points, Vectors.select(normals, 3, points))
                .withUvs(List.of(uvs, uvs))
                .withColours(colours);
    }

    private float[] colours(int[] points) {
        float[] colours = new float[4 * points.length];
        Arrays.fill(colours, 1);
        for (int primary = 0; primary < 3; primary++) {
            float[] shade = cage.channel(Cage.SHADE.get(primary));
            for (int vertex = 0; vertex < points.length; vertex++) {
                colours[4 * vertex + primary] = Math.clamp(1 - shade[points[vertex]], 0, 1);
            }
        }
        return colours;
    }
}
