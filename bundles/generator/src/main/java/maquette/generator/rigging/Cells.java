package maquette.generator.rigging;

import maquette.mesh.Bounds;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/**
 * A box of cubic cells round a figure, numbered along x, then y, then z. Rigging works in its space, where a cell is 1
 * wide and has whole coordinates at its centre, so that neither a figure's size nor its place matters.
 *
 * @param width of a cell, in metres
 */
record Cells(Vector3fc centre, float width, Vector3ic size) {
    /** The empty cells on each side, so that all that is near the figure has a number. */
    private static final int MARGIN = 4;

    static Cells around(Bounds bounds, float width) {
        Vector3f counts = bounds.extent().div(width).ceil();
        var size = new Vector3i((int) counts.x, (int) counts.y, (int) counts.z);
        return new Cells(bounds.centre(), width, size.add(2 * MARGIN, 2 * MARGIN, 2 * MARGIN));
    }

    int count() {
        return size.x() * size.y() * size.z();
    }

    int stride(int axis) {
        return axis == 0 ? 1 : axis == 1 ? size.x() : size.x() * size.y();
    }

    /** The way to the cell on one of six sides. */
    int step(int side) {
        return (side < 3 ? 1 : -1) * stride(side % 3);
    }

    int index(int x, int y, int z) {
        return x + size.x() * (y + size.y() * z);
    }

    int nearest(Vector3fc at) {
        return index(Math.round(at.x()), Math.round(at.y()), Math.round(at.z()));
    }

    /** One of the eight cells round a place. The corner's bits are its x, y and z. */
    int corner(Vector3fc at, int bits) {
        return index((int) at.x() + (bits & 1), (int) at.y() + (bits >> 1 & 1), (int) at.z() + (bits >> 2));
    }

    /** Whether a place is in the box, with a cell to spare on every side. */
    boolean contains(Vector3fc at) {
        return Math.min(at.x(), Math.min(at.y(), at.z())) >= 1
                && at.x() < size.x() - 1
                && at.y() < size.y() - 1
                && at.z() < size.z() - 1;
    }

    Vector3f position(int cell, Vector3f dest) {
        int row = cell / size.x();
        int layer = row / size.y();
        return dest.set(cell % size.x(), row % size.y(), layer);
    }

    float[] fromMetres(float[] positions) {
        float[] inCells = new float[positions.length];
        for (int i = 0; i < positions.length; i++) {
            inCells[i] = (positions[i] - centre.get(i % 3)) / width + (size.get(i % 3) - 1) / 2f;
        }
        return inCells;
    }

    Vector3f toMetres(Vector3fc at) {
        return new Vector3f(size).sub(1, 1, 1).div(-2).add(at).mul(width).add(centre);
    }
}
