package maquette.generator.cage;

import java.util.stream.IntStream;
import maquette.mesh.Vectors;

/**
 * A convex polygon of a cage.
 *
 * @param points counter-clockwise from outside
 * @param uvs u and v for each corner
 */
public record Face(int[] points, float[] uvs, String material) {

    public int size() {
        return points.length;
    }

    /** The point at a corner, counting round and round in either direction. */
    public int point(int corner) {
        return points[Math.floorMod(corner, points.length)];
    }

    public Face reversed() {
        int[] order = IntStream.range(0, size()).map(i -> (size() - i) % size()).toArray();
        return new Face(IntStream.of(order).map(this::point).toArray(), Vectors.select(uvs, 2, order), material);
    }
}
