package maquette.generator.mesher;

import static maquette.mesh.Rings.next;

import java.util.Arrays;
import java.util.function.IntConsumer;
import maquette.mesh.IntList;
import maquette.mesh.Normals;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A closed manifold of triangles whose edges can be split, collapsed and flipped, and which stays one. An edge is named by
 * the corner that it leaves, and its twin runs the other way in the triangle beside it.
 */
final class Web {
    private static final int GONE = -1;

    private float[] positions;
    private int[] corners;
    private int[] twins;
    private int pointCount;
    private int cornerCount;
    private final Vector3f before = new Vector3f();
    private final Vector3f after = new Vector3f();

    Web(float[] positions, int[] corners) {
        this.positions = positions;
        this.corners = corners;
        pointCount = positions.length / 3;
        cornerCount = corners.length;
        twins = new int[cornerCount];
        Rows leaving = Rows.group(corners, pointCount);
        for (int edge = 0; edge < cornerCount; edge++) {
            int place = leaving.start(to(edge));
            while (to(leaving.item(place)) != corners[edge]) {
                place++;
            }
            twins[edge] = leaving.item(place);
        }
    }

    /** The web's own array. It and the next two are exact after {@link #compact()}. */
    float[] positions() {
        return positions;
    }

    int[] triangles() {
        return corners;
    }

    /** Two points for each edge. */
    int[] bars() {
        var bars = new IntList();
        forEachEdge(edge -> {
            bars.add(corners[edge]);
            bars.add(to(edge));
        });
        return bars.toArray();
    }

    /** Drops what collapses have left unused. */
    Web compact() {
        int[] triangles = Arrays.stream(corners, 0, cornerCount)
                .filter(point -> point != GONE)
                .toArray();
        int[] renumbered = new int[pointCount];
        Arrays.fill(renumbered, GONE);
        var kept = new IntList();
        for (int corner = 0; corner < triangles.length; corner++) {
            int point = triangles[corner];
            if (renumbered[point] == GONE) {
                renumbered[point] = kept.size();
                kept.add(point);
            }
            triangles[corner] = renumbered[point];
        }
        return new Web(Vectors.select(positions, 3, kept.toArray()), triangles);
    }

    void splitLongerThan(float longest) {
        forEachEdge(edge -> {
            if (distance(corners[edge], to(edge)) > longest) {
                split(edge);
            }
        });
    }

    /** Collapses short edges, unless that makes a long one, folds the surface or changes its topology. */
    void collapseShorterThan(float shortest, float longest) {
        forEachEdge(edge -> {
            if (distance(corners[edge], to(edge)) < shortest && keepsTopology(edge)) {
                Vector3f middle = middle(edge);
                if (mayMove(edge, middle, longest) && mayMove(twins[edge], middle, longest)) {
                    collapse(edge, middle);
                }
            }
        });
    }

    /** Flips the edges whose opposite angles add up to more than a half turn. */
    void flipTowardsDelaunay() {
        forEachEdge(edge -> {
            if (oppositeCosine(edge) + oppositeCosine(twins[edge]) < -1e-3f && mayFlip(edge)) {
                flip(edge);
            }
        });
    }

    private void forEachEdge(IntConsumer action) {
        for (int edge = 0, end = cornerCount; edge < end; edge++) {
            if (corners[edge] != GONE && edge < twins[edge]) {
                action.accept(edge);
            }
        }
    }

    private void split(int edge) {
        if (3 * pointCount == positions.length) {
            positions = Arrays.copyOf(positions, 2 * positions.length);
        }
        if (cornerCount + 6 > corners.length) {
            corners = Arrays.copyOf(corners, 2 * corners.length);
            twins = Arrays.copyOf(twins, corners.length);
        }
        Vectors.set(positions, pointCount, middle(edge));
        int twin = twins[edge];
        join(twin, halve(edge));
        join(edge, halve(twin));
        pointCount++;
    }

    /** Ends an edge at the new point, adds a triangle for the rest of it, and returns that rest. */
    private int halve(int edge) {
        int rest = cornerCount;
        cornerCount += 3;
        corners[rest] = pointCount;
        corners[rest + 1] = to(edge);
        corners[rest + 2] = apex(edge);
        corners[next(edge)] = pointCount;
        join(rest + 1, twins[next(edge)]);
        join(rest + 2, next(edge));
        return rest;
    }

    /** The link condition: the ends share no neighbour but the two apexes, and this is no tetrahedron. */
    private boolean keepsTopology(int edge) {
        int shared = 0;
        int valence = 1;
        for (int spoke = around(edge); spoke != edge; spoke = around(spoke)) {
            shared += reaches(twins[edge], to(spoke)) ? 1 : 0;
            valence++;
        }
        return shared == 2 && (valence > 3 || around(around(around(twins[edge]))) != twins[edge]);
    }

    /** Whether the triangles that outlive an edge's collapse can have its start at another place. */
    private boolean mayMove(int edge, Vector3fc place, float longest) {
        for (int spoke = around(edge); apex(spoke) != to(edge); spoke = around(spoke)) {
            Vector3f side = position(to(spoke)).sub(place);
            Vector3f other = position(apex(spoke)).sub(place);
            Normals.area(positions, corners[spoke], to(spoke), apex(spoke), before);
            if (Math.max(side.length(), other.length()) > longest
                    || side.cross(other).dot(before) <= 0) {
                return false;
            }
        }
        return true;
    }

    private void collapse(int edge, Vector3fc place) {
        int twin = twins[edge];
        Vectors.set(positions, corners[edge], place);
        for (int spoke = around(twin); spoke != twin; spoke = around(spoke)) {
            corners[spoke] = corners[edge];
        }
        for (int side : new int[] {edge, twin}) {
            join(twins[next(side)], twins[previous(side)]);
            Arrays.fill(corners, side - side % 3, side - side % 3 + 3, GONE);
        }
    }

    private boolean mayFlip(int edge) {
        int left = apex(edge);
        int right = apex(twins[edge]);
        Normals.area(positions, corners[edge], right, left, before);
        Normals.area(positions, to(edge), left, right, after);
        return before.dot(after) > 0 && left != right && !reaches(previous(edge), right);
    }

    private void flip(int edge) {
        int twin = twins[edge];
        int left = apex(edge);
        int right = apex(twin);
        int beyondNext = twins[next(edge)];
        int beyondTwinsNext = twins[next(twin)];
        corners[next(edge)] = right;
        corners[next(twin)] = left;
        join(edge, beyondTwinsNext);
        join(twin, beyondNext);
        join(next(edge), next(twin));
    }

    /** Whether the start of an edge has a point among its neighbours. */
    private boolean reaches(int edge, int point) {
        int spoke = edge;
        do {
            if (to(spoke) == point) {
                return true;
            }
            spoke = around(spoke);
        } while (spoke != edge);
        return false;
    }

    private float oppositeCosine(int edge) {
        Vector3f apex = position(apex(edge));
        return position(corners[edge]).sub(apex).angleCos(position(to(edge)).sub(apex));
    }

    private float distance(int a, int b) {
        return position(a).distance(position(b));
    }

    private Vector3f middle(int edge) {
        return position(corners[edge]).lerp(position(to(edge)), 0.5f);
    }

    private Vector3f position(int point) {
        return Vectors.get(positions, point, new Vector3f());
    }

    private void join(int edge, int twin) {
        twins[edge] = twin;
        twins[twin] = edge;
    }

    private int to(int edge) {
        return corners[next(edge)];
    }

    private int apex(int edge) {
        return corners[previous(edge)];
    }

    /** The next edge out of the same point, anticlockwise. */
    private int around(int edge) {
        return twins[previous(edge)];
    }

    private static int previous(int edge) {
        return next(next(edge));
    }
}
