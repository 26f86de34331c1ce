package maquette.mesh;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Figures in which every corner of every triangle is a point of its own, as an importer first makes them. */
final class Soups {
    /** A square in the XY plane. Corners 0 and 3 coincide, and so do 2 and 4. */
    static final float[] SQUARE = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0};

    private Soups() {}

    static Figure of(float... positions) {
        int[] corners = IntStream.range(0, positions.length / 3).toArray();
        var vertices = new Vertices(corners, Normals.smooth(positions, corners));
        var mesh = new Mesh("soup", 0, false, Mesh.NO_MATERIAL, vertices, corners, null);
        var points = new Points(positions, Influences.rigid(corners.length, 0));
        return new Figure(Skeleton.still("root"), points, List.of(mesh), List.of(), List.of(), List.of(), "");
    }

    /** The same offset for each of some points. */
    static Offsets offsets(Vector3f offset, int... points) {
        var builder = new Offsets.Builder();
        IntStream.of(points).forEach(point -> builder.add(point, offset));
        return builder.build();
    }
}
