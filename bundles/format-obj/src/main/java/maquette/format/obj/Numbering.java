package maquette.format.obj;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;

/**
 * The {@code v} lines of a figure: those of the file that it came from, or else one for each point.
 *
 * @param points the point on each line
 * @param ofVertex for each mesh, the line of each vertex, from 0
 */
record Numbering(int[] points, List<int[]> ofVertex) {
    private static final int NONE = -1;

    static Numbering of(Figure figure) {
        return original(figure.meshes())
                .orElseGet(() -> new Numbering(
                        IntStream.range(0, figure.points().count()).toArray(),
                        figure.meshes().stream()
                                .map(mesh -> mesh.vertices().points())
                                .toList()));
    }

    /** Nothing unless the meshes are all of one file, and all that it had. */
    private static Optional<Numbering> original(List<Mesh> meshes) {
        if (meshes.isEmpty() || meshes.stream().anyMatch(mesh -> mesh.polygons() == null)) {
            return Optional.empty();
        }
        List<int[]> places = meshes.stream()
                .map(mesh -> Objects.requireNonNull(mesh.polygons()).places())
                .toList();
        int[] points = new int[places.stream().flatMapToInt(IntStream::of).max().orElse(NONE) + 1];
        Arrays.fill(points, NONE);
        for (int mesh = 0; mesh < meshes.size(); mesh++) {
            int[] pointOf = meshes.get(mesh).vertices().points();
            for (int vertex = 0; vertex < pointOf.length; vertex++) {
                int place = places.get(mesh)[vertex];
                if (points[place] != NONE && points[place] != pointOf[vertex]) {
                    return Optional.empty();
                }
                points[place] = pointOf[vertex];
            }
        }
        return IntStream.of(points).anyMatch(point -> point == NONE)
                ? Optional.empty()
                : Optional.of(new Numbering(points, places));
    }
}
