package maquette.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/** Groups a figure's vertices into {@link Wedges}, and traces the outline of each. */
final class WedgeFinder {
    /** The cosine of one degree: normals that close are one normal, written twice. */
    private static final float SAME_NORMAL = 0.99985f;

    /** How many of a point's latest wedges a vertex is compared with, so that the tip of a fine cone stays cheap. */
    private static final int MOST_CANDIDATES = 64;

    /** A wedge whose triangles' areas cancel to less than this share, as on the rim of a blade, has no steady normal. */
    private static final float FOLDED = 0.2f;

    private static final int NONE = -1;

    private final float[] positions;
    private final int[] triangles;
    private final IntList points = new IntList();
    private final Rows.Builder outlines = new Rows.Builder();

    // The far edges of the current wedge's triangles.
    private final IntList edgeStarts = new IntList();
    private final int[] edgeEnd;
    private final int[] reachedIn;

    private final Vector3f area = new Vector3f();
    private final Vector3f sum = new Vector3f();
    private final Vector3f largest = new Vector3f();

    private WedgeFinder(Figure figure) {
        positions = figure.points().positions();
        triangles = figure.pointTriangles();
        edgeEnd = new int[figure.points().count()];
        reachedIn = new int[edgeEnd.length];
        Arrays.fill(edgeEnd, NONE);
        Arrays.fill(reachedIn, NONE);
    }

    static Wedges find(Figure figure) {
        var finder = new WedgeFinder(figure);
        List<int[]> ofVertex = finder.group(figure.meshes());
        int[] wedgeOfCorner = new int[finder.triangles.length];
        int corner = 0;
        for (int mesh = 0; mesh < ofVertex.size(); mesh++) {
            for (int vertex : figure.meshes().get(mesh).triangles()) {
                wedgeOfCorner[corner++] = ofVertex.get(mesh)[vertex];
            }
        }
        int[] points = finder.points.toArray();
        Rows corners = Rows.group(wedgeOfCorner, points.length);
        for (int wedge = 0; wedge < points.length; wedge++) {
            finder.collectEdges(wedge, corners);
            finder.trace(wedge);
        }
        Rows outlines = finder.outlines.build();
        int[] guides = new int[points.length];
        Arrays.setAll(guides, wedge -> finder.guide(wedge, outlines));
        return new Wedges(points, outlines, guides, ofVertex);
    }

    private List<int[]> group(List<Mesh> meshes) {
        int[] newestOfPoint = new int[edgeEnd.length];
        Arrays.fill(newestOfPoint, NONE);
        var older = new IntList();
        var normals = new FloatList();
        var normal = new Vector3f();
        List<int[]> ofVertex = new ArrayList<>();
        for (Mesh mesh : meshes) {
            int[] wedges = new int[mesh.vertices().count()];
            for (int vertex = 0; vertex < wedges.length; vertex++) {
                int point = mesh.vertices().points()[vertex];
                Vectors.get(mesh.vertices().normals(), vertex, normal);
                int wedge = newestOfPoint[point];
                for (int tried = 1; wedge != NONE && !sameNormal(normal, normals, wedge); tried++) {
                    wedge = tried < MOST_CANDIDATES ? older.get(wedge) : NONE;
                }
                if (wedge == NONE) {
                    wedge = points.size();
                    points.add(point);
                    normals.add(normal);
                    older.add(newestOfPoint[point]);
                    newestOfPoint[point] = wedge;
                }
                wedges[vertex] = wedge;
            }
            ofVertex.add(wedges);
        }
        return List.copyOf(ofVertex);
    }

    private static boolean sameNormal(Vector3f normal, FloatList normals, int wedge) {
        return normal.dot(normals.get(3 * wedge), normals.get(3 * wedge + 1), normals.get(3 * wedge + 2)) > SAME_NORMAL;
    }

    private void collectEdges(int wedge, Rows corners) {
        float total = 0;
        sum.zero();
        largest.zero();
        for (int i = corners.start(wedge); i < corners.end(wedge); i++) {
            sum.add(areaAt(corners.item(i)));
            total += area.length();
            if (area.lengthSquared() > largest.lengthSquared()) {
                largest.set(area);
            }
        }
        boolean folded = sum.length() < FOLDED * total;
        edgeStarts.clear();
        for (int i = corners.start(wedge); i < corners.end(wedge); i++) {
            int corner = corners.item(i);
            int from = triangles[Rings.next(corner)];
            int to = triangles[Rings.next(Rings.next(corner))];
            boolean proper = from != to && from != triangles[corner] && to != triangles[corner];
            if (proper && edgeEnd[from] == NONE && !(folded && areaAt(corner).dot(largest) <= 0)) {
                edgeStarts.add(from);
                edgeEnd[from] = to;
                reachedIn[to] = wedge;
            }
        }
    }

    private Vector3f areaAt(int corner) {
        int first = corner - corner % 3;
        return Normals.area(positions, triangles[first], triangles[first + 1], triangles[first + 2], area);
    }

    /** Open fans go out from the wedge's point and back to it. One closed ring is its own outline. */
    private void trace(int wedge) {
        if (isOneRing()) {
            for (int at = edgeStarts.get(0), i = 0; i < edgeStarts.size(); i++) {
                outlines.add(at);
                at = takeEdge(at);
            }
        } else {
            for (int i = 0; i < edgeStarts.size(); i++) {
                if (reachedIn[edgeStarts.get(i)] != wedge) {
                    traceFan(wedge, edgeStarts.get(i));
                }
            }
            for (int i = 0; i < edgeStarts.size(); i++) {
                traceFan(wedge, edgeStarts.get(i));
            }
        }
        outlines.endRow();
    }

    private boolean isOneRing() {
        int at = edgeStarts.get(0);
        for (int length = 1; length <= edgeStarts.size() && at != NONE; length++) {
            at = edgeEnd[at];
            if (at == edgeStarts.get(0)) {
                return length == edgeStarts.size();
            }
        }
        return false;
    }

    private void traceFan(int wedge, int start) {
        if (edgeEnd[start] != NONE) {
            outlines.add(points.get(wedge));
            for (int at = start; at != NONE; at = takeEdge(at)) {
                outlines.add(at);
            }
        }
    }

    private int takeEdge(int from) {
        int to = edgeEnd[from];
        edgeEnd[from] = NONE;
        return to;
    }

    /** The point of the outline that lies farthest out in the wedge's plane, and so gives the steadiest direction. */
    private int guide(int wedge, Rows outlines) {
        Vector3f normal = Normals.ofOutline(positions, outlines, wedge, sum);
        Vector3f here = Vectors.get(positions, points.get(wedge), largest);
        int guide = points.get(wedge);
        float farthest = 0;
        for (int i = outlines.start(wedge); i < outlines.end(wedge); i++) {
            float out = Vectors.get(positions, outlines.item(i), area)
                    .sub(here)
                    .cross(normal)
                    .lengthSquared();
            if (out > farthest) {
                farthest = out;
                guide = outlines.item(i);
            }
        }
        return guide;
    }
}
