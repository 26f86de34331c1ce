package maquette.mesh;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A tree of boxes over triangles, which finds nearest places and the hits of rays. Any thread may ask it. */
public final class Bvh {
    /** A place on the surface, and how far it is from where the query began. */
    public record Hit(Place place, float distance) {}

    private final float[] positions;
    private final int[] triangles;

    private final BoxTree tree;
    private final float[] boxes;
    private final Lazy<Leanings> leanings = new Lazy<>(this::findLeanings);

    /** The triangles' unit normals, and each node's box round them. */
    private record Leanings(float[] normals, float[] boxes) {}

    private Bvh(float[] positions, int[] triangles, BoxTree tree) {
        this.positions = positions;
        this.triangles = triangles;
        this.tree = tree;
        boxes = tree.boxes(positions, triangles);
    }

    /** Over triangles of three positions each. It keeps both arrays, which must not change. */
    public static Bvh of(float[] positions, int[] triangles) {
        return new Bvh(positions, triangles, new BoxTree(positions, triangles));
    }

    /** The same tree with its boxes refitted to other positions, which is many times quicker than a new one. */
    public Bvh moved(float[] positions) {
        return new Bvh(positions, triangles, tree);
    }

    /** False only if no triangle is within some distance. It takes a moment. */
    public boolean mayReach(Vector3fc position, float within) {
        return squaredDistance(0, position.x(), position.y(), position.z()) <= (double) within * within;
    }

    /** The cosine between a triangle's normal and a unit direction. */
    public float facing(int triangle, Vector3fc direction) {
        float[] normals = leanings.get().normals;
        return direction.dot(normals[3 * triangle], normals[3 * triangle + 1], normals[3 * triangle + 2]);
    }

    /** The nearest place, unless there are no triangles. */
    public Optional<Hit> nearest(Vector3fc position) {
        return nearest(position, Float.POSITIVE_INFINITY, _ -> true);
    }

    /** The nearest place within some distance, on the triangles that pass a test. */
    public Optional<Hit> nearest(Vector3fc position, float within, IntPredicate which) {
        return new Nearest(position, within, which).run();
    }

    /** The same, on those that have the position in front of them, and face a direction by more than a cosine. */
    public Optional<Hit> nearestFacing(
            Vector3fc position, float within, Vector3fc direction, float cosine, IntPredicate which) {
        return new NearestFacing(position, within, direction, cosine, which).run();
    }

    /** The first hit of a ray on either side of a triangle, at a distance in lengths of {@code direction}. */
    public Optional<Hit> cast(Vector3fc origin, Vector3fc direction) {
        return cast(origin, direction, Float.POSITIVE_INFINITY);
    }

    /** The same, for a hit that is nearer than {@code reach}. */
    public Optional<Hit> cast(Vector3fc origin, Vector3fc direction, float reach) {
        return new Ray(origin, direction, reach).run();
    }

    private Leanings findLeanings() {
        float[] normals = new float[triangles.length];
        var normal = new Vector3f();
        for (int at = 0; at < triangles.length; at += 3) {
            Normals.area(positions, triangles[at], triangles[at + 1], triangles[at + 2], normal);
            Vectors.set(normals, at / 3, Vectors.unit(normal));
        }
        return new Leanings(
                normals,
                tree.boxes(normals, IntStream.range(0, tree.order.length).toArray()));
    }

    private double squaredDistance(int box, float x, float y, float z) {
        return squaredGap(box, x) + squaredGap(box + 1, y) + squaredGap(box + 2, z);
    }

    /** A number plus its magnitude is twice its positive part, with no branch. */
    private double squaredGap(int least, float coordinate) {
        float below = boxes[least] - coordinate;
        float above = coordinate - boxes[least + 3];
        double twice = (below + Math.abs(below)) + (above + Math.abs(above));
        return 0.25 * twice * twice;
    }

    /** Finds the triangle of least measure, nearer child first, skipping boxes whose bound cannot beat the best. */
    private abstract class Search {
        final Triangle triangle;
        final float x;
        final float y;
        final float z;
        double best;
        private @Nullable Place place;

        Search(Vector3fc from, double limit) {
            triangle = new Triangle(positions, triangles, from);
            x = from.x();
            y = from.y();
            z = from.z();
            best = limit;
        }

        /** No triangle in the box that starts here measures less. */
        abstract double bound(int box);

        abstract double measure(int index);

        abstract double distance(double measure);

        Optional<Hit> run() {
            visit(0, 0, tree.order.length);
            return place == null ? Optional.empty() : Optional.of(new Hit(place, (float) distance(best)));
        }

        /** It calls itself only where both children may hold something. */
        private void visit(int node, int from, int to) {
            while (to - from > BoxTree.LEAF_TRIANGLES) {
                int middle = tree.middle(node);
                int second = tree.second(node);
                double toFirst = bound(6 * node + 6);
                double toSecond = bound(6 * second);
                boolean first = toFirst <= toSecond;
                if (toFirst < best && toSecond < best) {
                    visit(first ? node + 1 : second, first ? from : middle, first ? middle : to);
                    first = !first;
                }
                if (!((first ? toFirst : toSecond) < best)) {
                    return;
                }
                node = first ? node + 1 : second;
                from = first ? from : middle;
                to = first ? middle : to;
            }
            visitLeaf(from, to);
        }

        private void visitLeaf(int from, int to) {
            for (int i = from; i < to; i++) {
                double value = measure(tree.order[i]);
                if (value < best) {
                    best = value;
                    place = triangle.place(tree.order[i]);
                }
            }
        }
    }

    /** Measures squared distances. */
    private class Nearest extends Search {
        private final IntPredicate which;

        Nearest(Vector3fc position, float within, IntPredicate which) {
            super(position, Math.nextUp((double) within * within));
            this.which = which;
        }

        @Override
        double bound(int box) {
            return squaredDistance(box, x, y, z);
        }

        @Override
        double measure(int index) {
            return which.test(index) ? triangle.distanceSquared(index) : Double.POSITIVE_INFINITY;
        }

        @Override
        double distance(double measure) {
            return Math.sqrt(measure);
        }
    }

    /** Also skips the boxes in which no normal leans far enough, or all lean away from the position. */
    private final class NearestFacing extends Nearest {
        private static final float ROUNDING = 1e-5f;

        private final Leanings leaning = leanings.get();
        private final Vector3f direction;
        private final float cosine;

        NearestFacing(Vector3fc position, float within, Vector3fc direction, float cosine, IntPredicate which) {
            super(position, within, which);
            this.direction = new Vector3f(direction);
            this.cosine = cosine;
        }

        @Override
        double bound(int box) {
            double bound = super.bound(box);
            boolean possible = bound < best
                    && most(box, direction.x) + most(box + 1, direction.y) + most(box + 2, direction.z) + ROUNDING
                            > cosine
                    && mostAhead(box, x) + mostAhead(box + 1, y) + mostAhead(box + 2, z) >= 0;
            return possible ? bound : Double.POSITIVE_INFINITY;
        }

        @Override
        double measure(int index) {
            float[] normals = leaning.normals;
            int at = 3 * index;
            int corner = 3 * triangles[at];
            float behind = normals[at] * (positions[corner] - x)
                    + (normals[at + 1] * (positions[corner + 1] - y) + normals[at + 2] * (positions[corner + 2] - z));
            return behind < 0 && direction.dot(normals[at], normals[at + 1], normals[at + 2]) > cosine
                    ? super.measure(index)
                    : Double.POSITIVE_INFINITY;
        }

        /** The greatest product of a factor and one component of a box's normals. */
        private float most(int least, float factor) {
            return Math.max(factor * leaning.boxes[least], factor * leaning.boxes[least + 3]);
        }

        private float mostAhead(int least, float coordinate) {
            return Math.max(most(least, coordinate - boxes[least]), most(least, coordinate - boxes[least + 3]));
        }
    }

    /** Measures along a ray, by slabs (Williams and others, "An Efficient and Robust Ray-Box Intersection Algorithm"). */
    private final class Ray extends Search {
        private final Vector3fc direction;
        private final Slab alongX;
        private final Slab alongY;
        private final Slab alongZ;

        Ray(Vector3fc origin, Vector3fc direction, float reach) {
            super(origin, reach);
            this.direction = direction;
            alongX = Slab.of(0, x, direction.x());
            alongY = Slab.of(1, y, direction.y());
            alongZ = Slab.of(2, z, direction.z());
        }

        @Override
        double bound(int box) {
            double enter = Math.max(
                    Math.max(alongX.enter(boxes, box), alongY.enter(boxes, box)),
                    Math.max(alongZ.enter(boxes, box), 0));
            double leave =
                    Math.min(Math.min(alongX.leave(boxes, box), alongY.leave(boxes, box)), alongZ.leave(boxes, box));
            return enter <= leave * (1 + 1e-9) ? enter : Double.POSITIVE_INFINITY;
        }

        @Override
        double measure(int index) {
            return triangle.cast(index, direction);
        }

        @Override
        double distance(double measure) {
            return measure;
        }
    }

    /** A ray along one axis. Its origin is a hair wide, so that one which runs within a side of a box is inside. */
    private record Slab(int entry, int exit, double front, double back, double per) {
        static Slab of(int axis, float origin, float direction) {
            double per = 1.0 / direction;
            double hair = Math.copySign(1e-14 * Math.abs(origin) + 1e-60, per);
            return new Slab(per < 0 ? axis + 3 : axis, per < 0 ? axis : axis + 3, origin + hair, origin - hair, per);
        }

        double enter(float[] boxes, int box) {
            return (boxes[box + entry] - front) * per;
        }

        double leave(float[] boxes, int box) {
            return (boxes[box + exit] - back) * per;
        }
    }
}
