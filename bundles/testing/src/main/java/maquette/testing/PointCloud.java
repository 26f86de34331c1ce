package maquette.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The positions of a surface, for comparing results of programs that order and weld their vertices differently. */
public record PointCloud(List<Vector3dc> points) {
    /** The {@code v} lines of an OBJ file, read without the product's importer so that it cannot hide a fault. */
    public static PointCloud ofObj(Path obj) throws IOException {
        try (Stream<String> lines = Files.lines(obj)) {
            return new PointCloud(lines.filter(line -> line.startsWith("v "))
                    .map(line -> line.split(" +", -1))
                    .<Vector3dc>map(words -> new Vector3d(
                            Double.parseDouble(words[1]), Double.parseDouble(words[2]), Double.parseDouble(words[3])))
                    .toList());
        }
    }

    /** The diagonal of the bounding box. */
    public double size() {
        Vector3d low = new Vector3d(points.getFirst());
        Vector3d high = new Vector3d(low);
        points.forEach(low::min);
        points.forEach(high::max);
        return low.distance(high);
    }

    /** The farthest that a point of either cloud lies from the other cloud. */
    public double hausdorffDistance(PointCloud other) {
        return Math.max(largestDistance(other.nearestTo(this)), other.largestDistance(nearestTo(other)));
    }

    /** The largest distance between points of equal index. */
    public double largestDistance(PointCloud other) {
        return indicesSharedWith(other)
                .mapToDouble(i -> points.get(i).distance(other.points.get(i)))
                .max()
                .orElseThrow();
    }

    /** The root mean square distance between points of equal index. */
    public double rmsDistance(PointCloud other) {
        return Math.sqrt(indicesSharedWith(other)
                .mapToDouble(i -> points.get(i).distanceSquared(other.points.get(i)))
                .average()
                .orElseThrow());
    }

    /** For each point of {@code queries}, the index of the nearest point here. */
    public int[] indicesNearestTo(PointCloud queries) {
        int[] byHeight = IntStream.range(0, points.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> points.get(i).y()))
                .mapToInt(i -> i)
                .toArray();
        double[] heights =
                IntStream.of(byHeight).mapToDouble(i -> points.get(i).y()).toArray();
        return queries.points.stream()
                .mapToInt(query -> nearest(query, byHeight, heights))
                .toArray();
    }

    /** The points at these indices. */
    public PointCloud select(int[] indices) {
        return new PointCloud(IntStream.of(indices).mapToObj(points::get).toList());
    }

    private PointCloud nearestTo(PointCloud queries) {
        return select(indicesNearestTo(queries));
    }

    /** Sweeps up and down from the query's height until the height alone is farther than the best point. */
    private int nearest(Vector3dc query, int[] byHeight, double[] heights) {
        int found = Arrays.binarySearch(heights, query.y());
        int start = Math.min(found < 0 ? -found - 1 : found, heights.length - 1);
        int best = byHeight[start];
        double least = query.distance(points.get(best));
        for (int step : new int[] {1, -1}) {
            for (int i = start + step;
                    i >= 0 && i < heights.length && Math.abs(heights[i] - query.y()) < least;
                    i += step) {
                double distance = query.distance(points.get(byHeight[i]));
                if (distance < least) {
                    least = distance;
                    best = byHeight[i];
                }
            }
        }
        return best;
    }

    private IntStream indicesSharedWith(PointCloud other) {
        assertEquals(points.size(), other.points.size(), "the number of points");
        return IntStream.range(0, points.size());
    }
}
