package maquette.mask;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.api.mask.Sample;
import maquette.mesh.Bounds;
import maquette.mesh.Faces;
import maquette.mesh.FloatList;
import maquette.mesh.IntList;
import maquette.mesh.Place;
import maquette.mesh.Rings;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * A surface whose longest edges are halved until none passes a length, so that coarse meshes and fine ones sample a
 * mask alike. Its nodes are the figure's points, then the midpoints. Its faces are the triangles, then their halves.
 */
final class Refinement {
    /** Takes the corners of the faces that were not halved. */
    @FunctionalInterface
    interface Corners {
        /** The third of a face that is nearest a node: its middle, and its area. */
        void accept(int node, Place middle, float area);
    }

    /** Takes the two nodes of an edge. */
    @FunctionalInterface
    interface Edges {
        void accept(int a, int b);
    }

    private static final int WHOLE = 0;

    private final Faces faces;
    private final float spacing;
    private final FloatList positions = new FloatList();
    private final Map<Long, Integer> midpoints = new HashMap<>();

    /** Three nodes for each face. */
    private final IntList corners = new IntList();

    /** For each face, {@link #WHOLE} or 3 × its first half + the corner where the halved edge starts. */
    private final IntList halves = new IntList();

    Refinement(Faces faces, float spacing) {
        this.faces = faces;
        this.spacing = spacing;
        for (float coordinate : faces.positions()) {
            positions.add(coordinate);
        }
        IntStream.of(faces.corners()).forEach(corners::add);
        for (int face = 0; face < corners.size() / 3; face++) {
            halves.add(halve(face));
        }
    }

    /** The spacing at which a surface falls into about so many squares. It is never so fine that slivers swamp it. */
    static float spacing(Faces faces, int squares) {
        double area = 0;
        var scratch = new Vector3f();
        for (int triangle = 0; triangle < faces.count(); triangle++) {
            area += faces.area(triangle, scratch).length() / 2;
        }
        return Math.max(
                (float) Math.sqrt(area / squares), Bounds.of(faces.positions()).size() / 1000);
    }

    Faces faces() {
        return faces;
    }

    float spacing() {
        return spacing;
    }

    int nodeCount() {
        return positions.size() / 3;
    }

    Vector3f position(int node, Vector3f dest) {
        return dest.set(positions.get(3 * node), positions.get(3 * node + 1), positions.get(3 * node + 2));
    }

    /** Visits each edge once for each whole face that has it. */
    void forEachEdge(Edges edges) {
        for (int corner = 0; corner < corners.size(); corner++) {
            if (halves.get(corner / 3) == WHOLE) {
                edges.accept(corners.get(corner), corners.get(Rings.next(corner)));
            }
        }
    }

    void forEachCorner(Corners visitor) {
        Vector2f[] whole = {new Vector2f(0, 0), new Vector2f(1, 0), new Vector2f(0, 1)};
        for (int triangle = 0; triangle < faces.count(); triangle++) {
            visit(triangle, triangle, whole, visitor);
        }
    }

    /** The node that weighs most at a sample. */
    int nodeAt(Sample sample) {
        if (sample.point() != Faces.NONE) {
            return sample.point();
        }
        Place place = sample.place();
        var weights = new Vector3f(place.weight(0), place.weight(1), place.weight(2));
        int face = place.triangle();
        for (int split = halves.get(face); split != WHOLE; split = halves.get(face)) {
            float a = weights.get(split % 3);
            float b = weights.get((split + 1) % 3);
            weights.set(Math.abs(a - b), 2 * Math.min(a, b), weights.get((split + 2) % 3));
            face = split / 3 + (a >= b ? 0 : 1);
        }
        return corners.get(3 * face + weights.maxComponent());
    }

    private void visit(int triangle, int face, Vector2f[] at, Corners visitor) {
        int split = halves.get(face);
        if (split == WHOLE) {
            float area = area(face) / 3;
            Vector2f sum = at[0].add(at[1], new Vector2f()).add(at[2]);
            for (int corner = 0; corner < 3; corner++) {
                var middle =
                        new Place(triangle, (7 * sum.x + 15 * at[corner].x) / 36, (7 * sum.y + 15 * at[corner].y) / 36);
                visitor.accept(corners.get(3 * face + corner), middle, area);
            }
            return;
        }
        Vector2f midpoint = at[split % 3].lerp(at[(split + 1) % 3], 0.5f, new Vector2f());
        for (int half = 0; half < 2; half++) {
            visit(
                    triangle,
                    split / 3 + half,
                    new Vector2f[] {at[(split + half) % 3], midpoint, at[(split + 2) % 3]},
                    visitor);
        }
    }

    private float area(int face) {
        Vector3f origin = position(corners.get(3 * face), new Vector3f());
        Vector3f first = position(corners.get(3 * face + 1), new Vector3f()).sub(origin);
        return first.cross(position(corners.get(3 * face + 2), new Vector3f()).sub(origin))
                        .length()
                / 2;
    }

    /** Each half has an end of the longest edge, its midpoint and the corner opposite, in that order. */
    private int halve(int face) {
        int longest = -1;
        float most = spacing * spacing;
        var one = new Vector3f();
        var other = new Vector3f();
        for (int corner = 3 * face; corner < 3 * face + 3; corner++) {
            float length = position(corners.get(corner), one)
                    .distanceSquared(position(corners.get(Rings.next(corner)), other));
            if (length > most) {
                most = length;
                longest = corner;
            }
        }
        if (longest < 0) {
            return WHOLE;
        }
        int a = corners.get(longest);
        int b = corners.get(Rings.next(longest));
        int midpoint = midpoint(a, b);
        int split = corners.size() + longest % 3;
        for (int end : new int[] {a, b}) {
            corners.add(end);
            corners.add(midpoint);
            corners.add(corners.get(Rings.next(Rings.next(longest))));
        }
        return split;
    }

    private int midpoint(int a, int b) {
        // The odd factor keeps keys distinct, and spreads the hashes of neighbouring edges.
        long edge = (((long) Math.min(a, b) << 32) | Math.max(a, b)) * 0x9E3779B97F4A7C15L;
        return midpoints.computeIfAbsent(edge, _ -> {
            positions.add(position(a, new Vector3f()).lerp(position(b, new Vector3f()), 0.5f));
            return nodeCount() - 1;
        });
    }
}
