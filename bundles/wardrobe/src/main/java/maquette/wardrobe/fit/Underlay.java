package maquette.wardrobe.fit;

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
 * @param neighbours by the number of a point
 */
record Underlay(int[] triangles, int[] points, float[] ups, float[] heights, Lazy<Rows> neighbours) {

    static Underlay of(Skin skin) {
        int[] points = skin.points();
        return new Underlay(
                skin.triangles(),
                points,
                Vectors.select(skin.faces().normals(), 3, points),
                new float[points.length],
                new Lazy<>(() -> Fabric.neighbours(skin.triangles(), skin.cornersOfPoint())));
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
        return new Underlay(
                triangles,
                ties.points(),
                ups,
                heights,
                new Lazy<>(() -> Fabric.neighbours(triangles, Rows.group(triangles, positions.length / 3))));
    }

    Vector3f up(int index) {
        return Vectors.get(ups, index, new Vector3f());
    }
}
