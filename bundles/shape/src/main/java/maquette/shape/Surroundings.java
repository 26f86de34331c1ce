package maquette.shape;

import java.util.Arrays;
import java.util.stream.IntStream;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What a place sees of a surface: of the points that it is shown, the nearest in each direction. */
final class Surroundings {
    /** Directions are the cells of a cube round the place, with this many along each edge. */
    private static final int CELLS = 3;

    private static final int DIRECTIONS = 6 * CELLS * CELLS;

    /** Looking along a limb, the nearest point is far off. Past this many median distances it is no neighbour. */
    private static final float FARTHEST = 2.5f;

    private final Vector3fc place;
    private final float[] positions;
    private final int[] nearest = new int[DIRECTIONS];
    private final float[] distances = new float[DIRECTIONS];
    private final Vector3f towards = new Vector3f();

    Surroundings(Vector3fc place, float[] positions) {
        this.place = place;
        this.positions = positions;
        Arrays.fill(distances, Float.POSITIVE_INFINITY);
    }

    void see(int point) {
        float distance = Vectors.get(positions, point, towards).sub(place).length();
        int axis = towards.maxComponent();
        int face = 2 * axis + (towards.get(axis) < 0 ? 1 : 0);
        int direction = (face * CELLS + cell(axis, (axis + 1) % 3)) * CELLS + cell(axis, (axis + 2) % 3);
        if (distance < distances[direction]) {
            distances[direction] = distance;
            nearest[direction] = point;
        }
    }

    /** The share of all directions in which it has seen a point. */
    float enclosure() {
        return (float) seen().count() / DIRECTIONS;
    }

    int[] points() {
        double[] sorted =
                seen().mapToDouble(direction -> distances[direction]).sorted().toArray();
        return seen().filter(direction -> distances[direction] <= FARTHEST * sorted[sorted.length / 2])
                .map(direction -> nearest[direction])
                .toArray();
    }

    private IntStream seen() {
        return IntStream.range(0, DIRECTIONS).filter(direction -> Float.isFinite(distances[direction]));
    }

    private int cell(int axis, int across) {
        return Math.min((int) ((towards.get(across) / Math.abs(towards.get(axis)) + 1) * CELLS / 2), CELLS - 1);
    }
}
