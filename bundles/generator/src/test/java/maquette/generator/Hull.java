package maquette.generator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import maquette.mesh.Bvh;
import maquette.mesh.Figure;
import maquette.mesh.FloatList;
import maquette.mesh.Grid;
import maquette.mesh.IntList;
import maquette.mesh.Normals;
import maquette.mesh.Rings;
import maquette.mesh.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Parts as one surface, welded where points of different parts coincide, and what can be wrong with it. */
public record Hull(float[] positions, int[] triangles) {
    private static final float TOUCHING = 2e-6f;

    public static Hull of(Figure... parts) {
        return of(Map.of(), parts);
    }

    /** The parts under some weights of their shapes. A shape that tears a seam leaves the hull open. */
    public static Hull of(Map<String, Float> weights, Figure... parts) {
        var all = new FloatList();
        var corners = new IntList();
        var firstOfPart = new IntList();
        for (Figure part : parts) {
            int first = all.size() / 3;
            float[] shaped = part.points().positions().clone();
            part.shapes().forEach(shape -> shape.offsets().addTo(shaped, weights.getOrDefault(shape.name(), 0f)));
            for (int point = 0; point < shaped.length / 3; point++) {
                all.add(Vectors.get(shaped, point, new Vector3f()));
                firstOfPart.add(first);
            }
            IntStream.of(part.pointTriangles()).forEach(point -> corners.add(first + point));
        }
        float[] positions = all.toArray();
        int[] welded = lowestTouching(positions, firstOfPart::get);
        return new Hull(
                positions,
                IntStream.of(corners.toArray()).map(point -> welded[point]).toArray());
    }

    /** A line for each kind of fault that a closed skin must not have. */
    public List<String> faults() {
        var faults = new ArrayList<String>();
        report(faults, "open or miswound edges", openEdges());
        report(faults, "degenerate triangles", degenerateTriangles());
        report(faults, "coinciding points", coincidingPoints());
        report(faults, "self-intersections", intersections());
        if (!(volume() > 0)) {
            faults.add("inside out");
        }
        return faults;
    }

    /** Where an edge is not run exactly once in each direction. */
    public List<Vector3f> openEdges() {
        long[] edges = IntStream.range(0, triangles.length)
                .mapToLong(corner -> (long) triangles[corner] << 32 | triangles[Rings.next(corner)])
                .sorted()
                .toArray();
        return IntStream.range(0, edges.length)
                .filter(i -> (i > 0 && edges[i] == edges[i - 1])
                        || Arrays.binarySearch(edges, Long.rotateLeft(edges[i], 32)) < 0)
                .mapToObj(i -> at((int) edges[i]))
                .toList();
    }

    public List<Vector3f> degenerateTriangles() {
        return IntStream.range(0, triangles.length / 3)
                .filter(triangle -> !(area(triangle).length() > 1e-10f))
                .mapToObj(triangle -> at(triangles[3 * triangle]))
                .toList();
    }

    public List<Vector3f> coincidingPoints() {
        int[] used = IntStream.of(triangles).distinct().toArray();
        int[] lowest = lowestTouching(Vectors.select(positions, 3, used), point -> point);
        return IntStream.range(0, used.length)
                .filter(i -> lowest[i] != i)
                .mapToObj(i -> at(used[i]))
                .toList();
    }

    /** Where an edge passes through a triangle that has neither of its ends. */
    public List<Vector3f> intersections() {
        Bvh tree = Bvh.of(positions, triangles);
        var found = new ArrayList<Vector3f>();
        for (int corner = 0; corner < triangles.length; corner++) {
            int from = triangles[corner];
            int to = triangles[Rings.next(corner)];
            if (from < to) {
                Vector3f start = at(from);
                Vector3f end = at(to);
                // The test turns every triangle down, so that the search offers all that are in reach.
                tree.nearest(start.lerp(end, 0.5f, new Vector3f()), start.distance(end) / 2, triangle -> {
                    if (!has(triangle, from) && !has(triangle, to) && pierces(start, end, triangle)) {
                        found.add(start);
                    }
                    return false;
                });
            }
        }
        return found;
    }

    /** In cubic metres; negative if the surface faces inward. */
    public double volume() {
        return IntStream.range(0, triangles.length / 3)
                .mapToDouble(triangle -> area(triangle).dot(at(triangles[3 * triangle])) / 6)
                .sum();
    }

    private boolean has(int triangle, int point) {
        return triangles[3 * triangle] == point
                || triangles[3 * triangle + 1] == point
                || triangles[3 * triangle + 2] == point;
    }

    private boolean pierces(Vector3f start, Vector3f end, int triangle) {
        Vector3f a = at(triangles[3 * triangle]);
        Vector3f b = at(triangles[3 * triangle + 1]);
        Vector3f c = at(triangles[3 * triangle + 2]);
        int turn = side(start, end, a, b);
        return side(a, b, c, start) * side(a, b, c, end) < 0
                && turn != 0
                && side(start, end, b, c) == turn
                && side(start, end, c, a) == turn;
    }

    private static int side(Vector3f a, Vector3f b, Vector3f c, Vector3f d) {
        double volume = new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a)).dot(new Vector3d(d).sub(a));
        return Math.abs(volume) < 1e-18 ? 0 : (int) Math.signum(volume);
    }

    private Vector3f area(int triangle) {
        return Normals.area(
                positions,
                triangles[3 * triangle],
                triangles[3 * triangle + 1],
                triangles[3 * triangle + 2],
                new Vector3f());
    }

    private Vector3f at(int point) {
        return Vectors.get(positions, point, new Vector3f());
    }

    /** For each point, the lowest that touches it and is below its limit, or else itself. */
    private static int[] lowestTouching(float[] positions, IntUnaryOperator limit) {
        var grid = new Grid(positions, 1e-3f);
        int[] lowest = IntStream.range(0, positions.length / 3).toArray();
        IntStream.range(0, lowest.length).forEach(point -> {
            Vector3f at = Vectors.get(positions, point, new Vector3f());
            grid.near(at, TOUCHING, other -> {
                if (other < limit.applyAsInt(point)
                        && Vectors.get(positions, other, new Vector3f()).distance(at) <= TOUCHING) {
                    lowest[point] = Math.min(lowest[point], other);
                }
            });
        });
        return lowest;
    }

    private static void report(List<String> faults, String kind, List<Vector3f> places) {
        if (!places.isEmpty()) {
            Vector3f at = places.getFirst();
            faults.add(
                    String.format(Locale.ROOT, "%d %s, as at %.3f %.3f %.3f", places.size(), kind, at.x, at.y, at.z));
        }
    }
}
