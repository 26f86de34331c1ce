package maquette.format.obj;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Normals;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/** Gives normals to vertices that have none: those of one point and smoothing group share one, across seams and meshes. */
final class Smoothing {
    private Smoothing() {}

    /** @param groups for each mesh, the smoothing group of each vertex, or a negative number if it has a normal */
    static Figure apply(Figure figure, List<int[]> groups) {
        Map<Long, Vector3f> shared = new HashMap<>();
        List<float[]> areas = new ArrayList<>();
        for (Mesh mesh : figure.meshes()) {
            int[] smoothing = groups.get(areas.size());
            float[] own = areas(mesh, figure.points().positions());
            for (int vertex = 0; vertex < smoothing.length; vertex++) {
                if (smoothing[vertex] > Listing.FLAT) {
                    shared.merge(key(mesh, vertex, smoothing), Vectors.get(own, vertex, new Vector3f()), Vector3f::add);
                }
            }
            areas.add(own);
        }
        List<Mesh> meshes = new ArrayList<>();
        for (Mesh mesh : figure.meshes()) {
            int[] smoothing = groups.get(meshes.size());
            float[] normals = mesh.vertices().normals().clone();
            var own = new Vector3f();
            for (int vertex = 0; vertex < smoothing.length; vertex++) {
                if (smoothing[vertex] >= Listing.FLAT) {
                    Vectors.get(areas.get(meshes.size()), vertex, own);
                    Vector3f sum = shared.getOrDefault(key(mesh, vertex, smoothing), own);
                    // The two sides of a card cancel out, and each keeps its own.
                    Vectors.set(
                            normals,
                            vertex,
                            Vectors.unit(sum.lengthSquared() < 1e-6f * own.lengthSquared() ? own : own.set(sum)));
                }
            }
            meshes.add(mesh.withVertices(mesh.vertices().withNormals(normals, null)));
        }
        return figure.withMeshes(meshes);
    }

    private static long key(Mesh mesh, int vertex, int[] smoothing) {
        return (long) Integer.reverse(smoothing[vertex]) << 32 | mesh.vertices().points()[vertex];
    }

    /** Each corner gets its whole face's area, so that the way a quad was cut leaves no mark. */
    private static float[] areas(Mesh mesh, float[] positions) {
        int[] points = mesh.vertices().points();
        Rows faces = Objects.requireNonNull(mesh.polygons()).faces();
        float[] areas = new float[3 * points.length];
        var sum = new Vector3f();
        var area = new Vector3f();
        for (int face = 0; face < faces.count(); face++) {
            int first = faces.start(face);
            sum.zero();
            for (int i = first + 2; i < faces.end(face); i++) {
                sum.add(Normals.area(
                        positions, points[faces.item(first)], points[faces.item(i - 1)], points[faces.item(i)], area));
            }
            for (int i = first; i < faces.end(face); i++) {
                Vectors.add(areas, faces.item(i), sum);
            }
        }
        return areas;
    }
}
