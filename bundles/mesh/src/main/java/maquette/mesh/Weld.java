package maquette.mesh;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;

/**
 * Joins the points of a figure that coincide and move alike, across seams and meshes. An importer gives each vertex a
 * point of its own, and welds. Points keep the order in which they first appear.
 */
public final class Weld {
    /** As a fraction of the figure's reach from the origin: a few roundings of a float. */
    private static final float PLACE_TOLERANCE = 5e-7f;

    private static final float WEIGHT_TOLERANCE = 2e-5f;

    /** A grid cell is so much wider than the tolerance that few points need to look into the cells beside theirs. */
    private static final int TOLERANCES_PER_CELL = 64;

    /** Bounds the search where thousands of unlike points share a place, as in a prop scaled to nothing. */
    private static final int MOST_CANDIDATES = 256;

    private static final int NONE = -1;

    private final Points points;
    private final List<Shape> shapes;
    private final BitSet anchored;
    private final float tolerance;
    private final int[] newestInBucket;
    private final int[] olderInBucket;
    private final Vector3f here = new Vector3f();
    private final Vector3f one = new Vector3f();
    private final Vector3f other = new Vector3f();

    private Weld(Figure figure) {
        points = figure.points();
        shapes = figure.shapes();
        anchored = points.anchors().points();
        Bounds bounds = Bounds.of(points.positions());
        float reach = Math.max(bounds.min().length(), bounds.max().length());
        tolerance = Math.max(PLACE_TOLERANCE * reach, Float.MIN_NORMAL);
        newestInBucket = new int[2 * Integer.highestOneBit(points.count() + 1)];
        olderInBucket = new int[points.count()];
        Arrays.fill(newestInBucket, NONE);
    }

    public static Figure of(Figure figure) {
        var weld = new Weld(figure);
        int[] welded = new int[figure.points().count()];
        var kept = new IntList();
        for (int point = 0; point < welded.length; point++) {
            int twin = weld.twinOrRemember(point);
            if (twin == NONE) {
                welded[point] = kept.size();
                kept.add(point);
            } else {
                welded[point] = welded[twin];
            }
        }
        return renumber(figure, kept.toArray(), welded);
    }

    private int twinOrRemember(int point) {
        points.position(point, here);
        for (long x = cell(here.x - tolerance); x <= cell(here.x + tolerance); x++) {
            for (long y = cell(here.y - tolerance); y <= cell(here.y + tolerance); y++) {
                for (long z = cell(here.z - tolerance); z <= cell(here.z + tolerance); z++) {
                    int twin = twinIn(bucket(x, y, z), point);
                    if (twin != NONE) {
                        return twin;
                    }
                }
            }
        }
        int bucket = bucket(cell(here.x), cell(here.y), cell(here.z));
        olderInBucket[point] = newestInBucket[bucket];
        newestInBucket[bucket] = point;
        return NONE;
    }

    private int twinIn(int bucket, int point) {
        int candidate = newestInBucket[bucket];
        for (int tried = 0; candidate != NONE && tried < MOST_CANDIDATES; tried++) {
            if (points.position(candidate, other).equals(here, tolerance)
                    && anchored.get(point) == anchored.get(candidate)
                    && weighedAlike(point, candidate)
                    && weighedAlike(candidate, point)
                    && shapedAlike(point, candidate)) {
                return candidate;
            }
            candidate = olderInBucket[candidate];
        }
        return NONE;
    }

    private long cell(float coordinate) {
        return Math.round((double) coordinate / (TOLERANCES_PER_CELL * tolerance));
    }

    private int bucket(long x, long y, long z) {
        return Grid.hash(x, y, z) & (newestInBucket.length - 1);
    }

    private boolean weighedAlike(int a, int b) {
        Influences influences = points.influences();
        Rows joints = influences.joints();
        for (int i = joints.start(a); i < joints.end(a); i++) {
            if (Math.abs(influences.weights()[i] - influences.weight(b, joints.item(i))) > WEIGHT_TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    private boolean shapedAlike(int a, int b) {
        for (Shape shape : shapes) {
            if (!shape.offsets().at(a, one).equals(shape.offsets().at(b, other), 2 * tolerance)) {
                return false;
            }
        }
        return true;
    }

    private static Figure renumber(Figure figure, int[] kept, int[] welded) {
        List<Mesh> meshes = figure.meshes().stream()
                .map(mesh -> mesh.renumbered(point -> welded[point]))
                .toList();
        List<Shape> shapes = figure.shapes().parallelStream()
                .map(shape -> shape.withOffsets(renumber(shape.offsets(), kept, welded)))
                .toList();
        Points points = figure.points()
                .select(kept)
                .withAnchors(figure.points().anchors().renumbered(point -> welded[point]));
        // A point on a seam is in a region as far as any of its vertices was.
        points.regions().forEach((name, weights) -> {
            float[] before = Objects.requireNonNull(figure.points().regions().get(name));
            for (int point = 0; point < welded.length; point++) {
                weights[welded[point]] = Math.max(weights[welded[point]], before[point]);
            }
        });
        return figure.withPoints(points).withMeshes(meshes).withShapes(shapes);
    }

    private static Offsets renumber(Offsets offsets, int[] kept, int[] welded) {
        var builder = new Offsets.Builder();
        var value = new Vector3f();
        for (int i = 0; i < offsets.size(); i++) {
            int point = offsets.indices()[i];
            if (kept[welded[point]] == point) {
                builder.add(welded[point], Vectors.get(offsets.values(), i, value));
            }
        }
        return builder.build();
    }
}
