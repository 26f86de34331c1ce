package maquette.mesh;

import org.joml.Vector3f;

/**
 * The places that deformation moves.
 *
 * @param positions x, y and z of each point in the bind pose
 */
public record Points(float[] positions, Influences influences) {

    public Points {
        if (positions.length != 3 * influences.pointCount()) {
            throw new IllegalArgumentException("Every point needs a position and influences");
        }
    }

    public int count() {
        return positions.length / 3;
    }

    public Vector3f position(int point, Vector3f dest) {
        return Vectors.get(positions, point, dest);
    }

    public Points withPositions(float[] positions) {
        return new Points(positions, influences);
    }

    /** The given points, in the given order. */
    public Points select(int[] points) {
        return new Points(Vectors.select(positions, 3, points), influences.select(points));
    }
}
