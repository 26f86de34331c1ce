package maquette.generator.cage;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import maquette.generator.clay.Field;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The closed curve on which two parts meet. Parts that are built apart get the same points, normals and skin weights on
 * it, at every level.
 *
 * @param edges how many edges a cage has on it
 * @param points the place at each turn, from 0 to 1
 * @param normals the skin's unit normal at each turn
 * @param weights by joint
 */
public record Seam(
        int edges, DoubleFunction<Vector3f> points, DoubleFunction<Vector3f> normals, Map<String, Float> weights) {

    /** An ellipse on a straight tube. It starts at {@code centre + first} and turns towards {@code second}. */
    public static Seam ellipse(
            int edges, Vector3fc centre, Vector3fc first, Vector3fc second, Map<String, Float> weights) {
        Vector3fc firstNormal = first.div(first.lengthSquared(), new Vector3f());
        Vector3fc secondNormal = second.div(second.lengthSquared(), new Vector3f());
        return new Seam(
                edges,
                turn -> spoke(first, second, turn).add(centre),
                turn -> spoke(firstNormal, secondNormal, turn).normalize(),
                weights);
    }

    /** The vector that is {@code first} at turn 0 and {@code second} at a quarter turn. */
    public static Vector3f spoke(Vector3fc first, Vector3fc second, double turn) {
        return first.mul((float) StrictMath.cos(Math.TAU * turn), new Vector3f())
                .fma((float) StrictMath.sin(Math.TAU * turn), second);
    }

    /** The seam carried along its normals onto a solid, as a belt is. */
    public Seam around(Field field) {
        return on(field, turn -> {
            Vector3f at = points.apply(turn);
            return field.cast(at, normals.apply(turn).mul(field.distance(at) < 0 ? 1 : -1));
        });
    }

    /** The seam carried in one direction onto a solid, as the rim of a socket is. */
    public Seam onto(Field field, Vector3fc direction) {
        return on(field, turn -> field.cast(points.apply(turn), direction));
    }

    /** The mirror image about x = 0, which therefore turns the other way. */
    public Seam mirrored() {
        var twins = new TreeMap<String, Float>();
        weights.forEach((joint, weight) -> twins.put(Armature.twin(joint), weight));
        return new Seam(
                edges,
                turn -> points.apply(turn).mul(-1, 1, 1),
                turn -> normals.apply(turn).mul(-1, 1, 1),
                twins);
    }

    public Vector3f point(int index, int count) {
        return points.apply((double) index / count);
    }

    public Vector3f centre() {
        var sum = new Vector3f();
        for (int i = 0; i < edges; i++) {
            sum.add(point(i, edges));
        }
        return sum.div(edges);
    }

    /** The ring of a cage that subdivides to this seam: a little wider, since subdivision shrinks it. */
    public List<Vector3f> controls() {
        Vector3f centre = centre();
        float widening = 3 / (2 + (float) Math.cos(Math.TAU / edges));
        return IntStream.range(0, edges)
                .mapToObj(i -> centre.lerp(point(i, edges), widening, new Vector3f()))
                .toList();
    }

    private Seam on(Field field, DoubleFunction<Vector3f> carried) {
        return new Seam(edges, carried, turn -> field.normal(carried.apply(turn), new Vector3f()), weights);
    }
}
