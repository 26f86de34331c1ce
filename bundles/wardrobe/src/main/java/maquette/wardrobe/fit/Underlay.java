package maquette.wardrobe.fit;

import java.util.Arrays;
import java.util.stream.IntStream;
import maquette.mesh.Anchors;
import maquette.mesh.Lazy;
import maquette.mesh.Place;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * A surface that a garment goes over: the skin, or cloth that is worn already. It is in the dressed figure's numbering.
 *
 * @param ups for each of {@code points}, the skin's normal under it
 * @param heights how far each is above the skin there
 * @param neighbours by index in {@code points}. One more index stands for all the corners that are not among them.
 */
record Underlay(int[] triangles, int[] points, float[] ups, float[] heights, Lazy<Rows> neighbours) {

    private Underlay(int[] triangles, int[] points, float[] ups, float[] heights) {
        this(triangles, points, ups, heights, new Lazy<>(() -> neighbours(triangles, points)));
    }

    static Underlay of(Skin skin) {
        int[] points = skin.points();
        return new Underlay(
                skin.triangles(), points, Vectors.select(skin.faces().normals(), 3, points), new float[points.length]);
    }

    /** Cloth, which stands where {@code positions} has it. */
    static Underlay of(int[] triangles, Anchors.Ties ties, float[] positions, Skin skin) {
        float[] ups = new float[3 * ties.size()];
        float[] heights = new float[ties.size()];
        var up = new Vector3f();
        var offset = new Vector3f();
        for (int tie = 0; tie < heights.length; tie++) {
            float[] weights = ties.weights();
            float sum = Math.max(weights[3 * tie] + weights[3 * tie + 1] + weights[3 * tie + 2], Float.MIN_NORMAL);
            var foot = new Place(tie, weights[3 * tie + 1] / sum, weights[3 * tie + 2] / sum);
            Vectors.set(ups, tie, Vectors.unit(foot.vector(skin.faces().normals(), ties.corners(), up)));
            Vectors.get(positions, ties.points()[tie], offset)
                    .sub(foot.vector(positions, ties.corners(), new Vector3f()));
            heights[tie] = offset.dot(up);
        }
        return new Underlay(triangles, ties.points(), ups, heights);
    }

    private static Rows neighbours(int[] triangles, int[] points) {
        int[] indices = new int
                [IntStream.concat(IntStream.of(triangles), IntStream.of(points))
                                .max()
                                .orElse(0)
                        + 1];
        Arrays.fill(indices, points.length);
        for (int index = 0; index < points.length; index++) {
            indices[points[index]] = index;
        }
        int[] corners = new int[triangles.length];
        Arrays.setAll(corners, corner -> indices[triangles[corner]]);
        return Fabric.neighbours(corners, Rows.group(corners, points.length + 1));
    }

    Vector3f up(int index) {
        return Vectors.get(ups, index, new Vector3f());
    }
}
