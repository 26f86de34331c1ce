package maquette.mesh;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Each point's mirror image across a figure's own X mid-plane: its twin where it has one, and otherwise the nearest
 * place that faces the right way, so that the inside of a lip does not map to the outside. Any thread may use it.
 */
public final class Symmetry {
    /** How far a twin may be from the exact image, as a fraction of the figure's size. */
    private static final float TOLERANCE = 1e-5f;

    /** How far to look for a surface that faces the right way, likewise, beyond twice the way to the nearest. */
    private static final float FACING_REACH = 0.01f;

    /** The points that vote on where the mid-plane is. */
    private static final int VOTERS = 256;

    private final Faces faces;
    private final float[] positions;
    private final float[] normals;
    private final float size;
    private final float middle;
    private final int[] twins;
    private final Place[] places;

    private Symmetry(Faces faces) {
        this.faces = faces;
        positions = faces.positions();
        normals = faces.normals();
        Bounds bounds = Bounds.of(positions);
        size = Math.max(bounds.size(), 1e-12f);
        var grid = new Grid(positions, 32 * TOLERANCE * size);
        middle = findMiddle(grid, bounds.centre().x);
        twins = new int[positions.length / 3];
        places = new Place[twins.length];
        Arrays.setAll(twins, point -> findTwin(grid, point, middle));
        IntStream.range(0, twins.length)
                .filter(point -> twins[point] == Faces.NONE)
                .forEach(point -> places[point] = findPlace(point));
    }

    public static Symmetry of(Figure figure) {
        return of(new Faces(figure));
    }

    public static Symmetry of(Faces faces) {
        return new Symmetry(faces);
    }

    /** The x of the mid-plane. */
    public float middle() {
        return middle;
    }

    /** The point at a point's image, which is itself on the mid-plane, or {@link Faces#NONE}. */
    public int twin(int point) {
        return twins[point];
    }

    /** The image of a point. Its triangle is {@link Faces#NONE} only where there is no surface at the image. */
    public Place image(int point) {
        return twins[point] == Faces.NONE ? places[point] : faces.place(twins[point]);
    }

    /** The image of any place on the surface. */
    public Place image(Place place) {
        return find(
                        place.vector(positions, faces.corners(), new Vector3f()),
                        faces.area(place.triangle(), new Vector3f()))
                .orElse(place);
    }

    /** A field of {@code width} floats a point, with each point given the value at its image. Nothing is negated. */
    public float[] reflect(float[] field, int width) {
        float[] reflected = new float[field.length];
        for (int point = 0; point < twins.length; point++) {
            if (twins[point] != Faces.NONE) {
                System.arraycopy(field, width * twins[point], reflected, width * point, width);
            } else if (places[point].triangle() != Faces.NONE) {
                for (int component = 0; component < width; component++) {
                    reflected[width * point + component] =
                            places[point].value(field, faces.corners(), width, component);
                }
            }
        }
        return reflected;
    }

    /**
     * A sword or a raised arm shifts a figure's box, so the planes on offer are x = 0, the box's middle and the median
     * point's. The one that gives most twins wins; with no twins, the one that lays the image closest to the surface.
     */
    private float findMiddle(Grid grid, float boxMiddle) {
        int count = positions.length / 3;
        int[] voters = IntStream.iterate(0, point -> point < count, point -> point + 1 + count / VOTERS)
                .toArray();
        for (float plane : new float[] {0, boxMiddle}) {
            if (2 * twinCount(grid, voters, plane) > voters.length) {
                return plane;
            }
        }
        double[] xs = IntStream.range(0, count)
                .mapToDouble(point -> positions[3 * point])
                .sorted()
                .toArray();
        float best = 0;
        double bestMiss = medianMiss(voters, best);
        for (float plane : new float[] {boxMiddle, count == 0 ? 0 : (float) xs[count / 2]}) {
            double miss = medianMiss(voters, plane);
            if (miss < bestMiss) {
                best = plane;
                bestMiss = miss;
            }
        }
        return best;
    }

    private long twinCount(Grid grid, int[] voters, float plane) {
        return IntStream.of(voters)
                .filter(point -> findTwin(grid, point, plane) != Faces.NONE)
                .count();
    }

    private double medianMiss(int[] voters, float plane) {
        return IntStream.of(voters)
                .mapToDouble(point -> faces.bvh()
                        .nearest(mirrored(Vectors.get(positions, point, new Vector3f()), plane))
                        .map(Bvh.Hit::distance)
                        .orElse(0f))
                .sorted()
                .skip(voters.length / 2)
                .findFirst()
                .orElse(0);
    }

    /** Of points that coincide, as closed lips do, the twin is the one whose normal agrees best. */
    private int findTwin(Grid grid, int point, float plane) {
        Vector3f image = mirrored(Vectors.get(positions, point, new Vector3f()), plane);
        Vector3f facing = mirrored(Vectors.get(normals, point, new Vector3f()), 0);
        var other = new Vector3f();
        var best = new Object() {
            int point = Faces.NONE;
            float agreement = -0.5f;
        };
        grid.near(image, TOLERANCE * size, candidate -> {
            if (Vectors.get(positions, candidate, other).equals(image, TOLERANCE * size)
                    && Vectors.get(normals, candidate, other).dot(facing) > best.agreement) {
                best.point = candidate;
                best.agreement = other.dot(facing);
            }
        });
        return best.point;
    }

    private Place findPlace(int point) {
        return find(Vectors.get(positions, point, new Vector3f()), Vectors.get(normals, point, new Vector3f()))
                .orElse(new Place(Faces.NONE, 0, 0));
    }

    private Optional<Place> find(Vector3f position, Vector3f normal) {
        Vector3fc image = mirrored(position, middle);
        Vector3fc facing = mirrored(normal, 0);
        var area = new Vector3f();
        return faces.bvh()
                .nearest(image)
                .map(hit -> faces.area(hit.place().triangle(), area).dot(facing) > 0
                        ? hit
                        : faces.bvh()
                                .nearest(
                                        image,
                                        2 * hit.distance() + FACING_REACH * size,
                                        triangle -> faces.area(triangle, area).dot(facing) > 0)
                                .orElse(hit))
                .map(Bvh.Hit::place);
    }

    private static Vector3f mirrored(Vector3f vector, float plane) {
        return vector.setComponent(0, 2 * plane - vector.x);
    }
}
