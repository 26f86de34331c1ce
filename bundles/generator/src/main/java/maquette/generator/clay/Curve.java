package maquette.generator.clay;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A smooth line in space, which passes its points at even steps from 0 to 1. */
public record Curve(Spline x, Spline y, Spline z) {

    public static Curve through(List<? extends Vector3fc> points) {
        return over(points, 0, points.size() - 1, points.size() - 1);
    }

    /** The curve that comes back to its first point. It runs on past both ends, so that they meet smoothly. */
    public static Curve loop(List<? extends Vector3fc> points) {
        return over(points, -points.size(), 2 * points.size(), points.size());
    }

    public Vector3f at(float along) {
        return new Vector3f(x.at(along), y.at(along), z.at(along));
    }

    /** The unit tangent. */
    public Vector3f heading(float along) {
        return Vectors.unit(at(along + 2e-3f).sub(at(along - 2e-3f)));
    }

    /** A direction across the curve's start, carried along it without twisting. */
    public Vector3f carry(Vector3fc direction, float along) {
        int steps = 16;
        var carried = new Vector3f(direction);
        for (int step = 0; step <= steps; step++) {
            Vectors.across(carried, heading(along * step / steps));
        }
        return carried;
    }

    private static Curve over(List<? extends Vector3fc> points, int first, int last, double steps) {
        List<Integer> knots = IntStream.rangeClosed(first, last).boxed().toList();
        IntFunction<Spline> axis = component -> Spline.through(
                knots,
                i -> i / steps,
                i -> points.get(Math.floorMod(i, points.size())).get(component));
        return new Curve(axis.apply(0), axis.apply(1), axis.apply(2));
    }
}
