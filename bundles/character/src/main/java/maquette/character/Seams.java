package maquette.character;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import maquette.mesh.Figure;
import maquette.mesh.FloatList;
import maquette.mesh.Influences;
import maquette.mesh.Mesh;
import maquette.mesh.Points;
import maquette.mesh.Rings;
import maquette.mesh.Rows;
import maquette.mesh.Skeleton;
import maquette.mesh.Vectors;
import maquette.mesh.Vertices;
import maquette.mesh.Weld;
import org.joml.Vector3f;

/**
 * Where parts meet. A point on a part's open border joins an earlier part's border point at the same place, even if the
 * two would move apart, so no shape or pose can open a seam. Within a part, nothing is joined.
 *
 * @param points for each part, where each of its points went. New points are numbered in the order of the parts.
 * @param shared the points that several parts have
 */
record Seams(int[][] points, int pointCount, BitSet shared) {
    /** The cosine of the widest angle between two normals that is a fault of the seam and not an edge by design. */
    private static final float SMOOTH = 0.5f;

    static Seams of(List<Figure> parts) {
        List<int[]> borders = parts.stream().map(Seams::border).toList();
        int[] places = places(parts, borders);
        int[] pointAtPlace = new int[places.length];
        Arrays.fill(pointAtPlace, Integer.MAX_VALUE);
        int[][] points = new int[parts.size()][];
        var shared = new BitSet();
        int count = 0;
        int next = 0;
        for (int part = 0; part < points.length; part++) {
            int first = count;
            points[part] = new int[parts.get(part).points().count()];
            for (int point = 0; point < points[part].length; point++) {
                int place = Arrays.binarySearch(borders.get(part), point) >= 0 ? places[next++] : -1;
                if (place >= 0 && pointAtPlace[place] < first) {
                    points[part][point] = pointAtPlace[place];
                    shared.set(pointAtPlace[place]);
                } else {
                    points[part][point] = count++;
                    if (place >= 0) {
                        pointAtPlace[place] = Math.min(pointAtPlace[place], points[part][point]);
                    }
                }
            }
        }
        return new Seams(points, count, shared);
    }

    /** Gives the vertices on either side of a seam one normal, so that it leaves no line in the shading. */
    List<Mesh> smoothed(List<Mesh> meshes) {
        float[] sums = new float[3 * pointCount];
        var normal = new Vector3f();
        var edges = new BitSet();
        var sum = new Vector3f();
        for (Mesh mesh : meshes) {
            for (int vertex : onSeam(mesh.vertices())) {
                int point = mesh.vertices().points()[vertex];
                Vectors.get(mesh.vertices().normals(), vertex, normal);
                if (Vectors.get(sums, point, sum).dot(normal) < SMOOTH * sum.length()) {
                    edges.set(point);
                }
                Vectors.add(sums, point, normal);
            }
        }
        return meshes.stream()
                .map(mesh -> mesh.withVertices(smoothed(mesh.vertices(), sums, edges)))
                .toList();
    }

    private Vertices smoothed(Vertices vertices, float[] sums, BitSet edges) {
        float[] normals = vertices.normals().clone();
        float[] tangents =
                vertices.tangents() == null ? null : vertices.tangents().clone();
        var normal = new Vector3f();
        var tangent = new Vector3f();
        for (int vertex : onSeam(vertices)) {
            int point = vertices.points()[vertex];
            if (!edges.get(point)) {
                Vectors.set(normals, vertex, Vectors.unit(Vectors.get(sums, point, normal)));
                if (tangents != null) {
                    int at = 4 * vertex;
                    Vectors.across(tangent.set(tangents[at], tangents[at + 1], tangents[at + 2]), normal);
                    for (int axis = 0; axis < 3; axis++) {
                        tangents[at + axis] = tangent.get(axis);
                    }
                }
            }
        }
        return vertices.withNormals(normals, tangents);
    }

    private int[] onSeam(Vertices vertices) {
        return IntStream.range(0, vertices.count())
                .filter(vertex -> shared.get(vertices.points()[vertex]))
                .toArray();
    }

    private static int[] border(Figure part) {
        Rows rings = Rings.of(part.pointTriangles(), part.points().count());
        return IntStream.range(0, rings.count())
                .filter(point -> rings.size(point) == 0)
                .toArray();
    }

    /** A number for each border point of each part, equal where they coincide: a weld that sees positions alone. */
    private static int[] places(List<Figure> parts, List<int[]> borders) {
        var positions = new FloatList();
        var position = new Vector3f();
        for (int part = 0; part < parts.size(); part++) {
            for (int point : borders.get(part)) {
                positions.add(parts.get(part).points().position(point, position));
            }
        }
        int count = positions.size() / 3;
        var vertices = new Vertices(IntStream.range(0, count).toArray(), new float[3 * count]);
        var cloud = new Figure(
                Skeleton.still(""),
                new Points(positions.toArray(), Influences.rigid(count, 0)),
                List.of(new Mesh("", 0, false, Mesh.NO_MATERIAL, vertices, new int[0], null)),
                List.of(),
                List.of(),
                List.of(),
                "");
        return Weld.of(cloud).meshes().getFirst().vertices().points();
    }
}
