package maquette.mesh;

import java.util.Arrays;

/**
 * Finds the neighbours of each point, in order round it. A point that its triangles do not surround, as on an open
 * border, has an empty ring. Winding and doubled faces make no difference, and where several sheets meet, one is taken.
 */
public final class Rings {
    private static final int NONE = -1;

    private final int[] triangles;
    private final Rows cornersOfPoint;
    private final Rows.Builder rings = new Rows.Builder();

    // The link of the current point: the far edge of each of its triangles, as lists of arcs out of each neighbour.
    private final int[] linkOwner;
    private final int[] firstArc;
    private final int[] cameFrom;
    private final IntList arcTargets = new IntList();
    private final IntList nextArcs = new IntList();
    private final boolean[] onPath;

    private Rings(int[] triangles, int pointCount) {
        this.triangles = triangles;
        cornersOfPoint = Rows.group(triangles, pointCount);
        linkOwner = new int[pointCount];
        firstArc = new int[pointCount];
        cameFrom = new int[pointCount];
        onPath = new boolean[pointCount];
        Arrays.fill(linkOwner, NONE);
    }

    /** A row for each point, from triangles of three points each. */
    public static Rows of(int[] triangles, int pointCount) {
        var search = new Rings(triangles, pointCount);
        for (int point = 0; point < pointCount; point++) {
            search.link(point);
            boolean found = false;
            for (int arc = 0; !found && arc < search.arcTargets.size(); arc++) {
                found = search.addCycleFrom(search.arcTargets.get(arc));
            }
            search.rings.endRow();
        }
        return search.rings.build();
    }

    /** The corner that follows another in its triangle. */
    public static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    private void link(int point) {
        arcTargets.clear();
        nextArcs.clear();
        for (int i = cornersOfPoint.start(point); i < cornersOfPoint.end(point); i++) {
            int corner = next(cornersOfPoint.item(i));
            int a = triangles[corner];
            int b = triangles[next(corner)];
            if (a != b && a != point && b != point) {
                addArc(point, a, b);
                addArc(point, b, a);
            }
        }
    }

    private void addArc(int point, int from, int to) {
        if (linkOwner[from] != point) {
            linkOwner[from] = point;
            firstArc[from] = NONE;
            onPath[from] = false;
        }
        nextArcs.add(firstArc[from]);
        firstArc[from] = arcTargets.size();
        arcTargets.add(to);
    }

    /** Walks the link depth first, using up its arcs, until the path meets itself. */
    private boolean addCycleFrom(int start) {
        cameFrom[start] = NONE;
        for (int at = start; at != NONE; ) {
            int arc = firstArc[at];
            onPath[at] = arc != NONE;
            if (arc == NONE) {
                at = cameFrom[at];
                continue;
            }
            firstArc[at] = nextArcs.get(arc);
            int to = arcTargets.get(arc);
            if (!onPath[to]) {
                cameFrom[to] = at;
                at = to;
            } else if (to != cameFrom[at]) {
                for (int back = at; back != cameFrom[to]; back = cameFrom[back]) {
                    rings.add(back);
                }
                return true;
            }
        }
        return false;
    }
}
