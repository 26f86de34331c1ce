package maquette.shape;

import java.util.stream.IntStream;

/**
 * Where a footprint fades out, which is where a graft has to meet what lies under it.
 *
 * @param members indices into the footprint
 * @param weights how steeply the coverage changes at each. They sum to 1, unless it is the same everywhere.
 */
record Rim(int[] members, float[] weights) {
    static final Rim NONE = new Rim(new int[0], new float[0]);

    static Rim of(Footprint footprint, int[] triangles, int pointCount) {
        int[] points = footprint.points();
        float[] coverage = new float[pointCount];
        for (int i = 0; i < points.length; i++) {
            coverage[points[i]] = footprint.coverage()[i];
        }
        float[] slopes = new float[pointCount];
        for (int corner = 0; corner < triangles.length; corner++) {
            int from = triangles[corner];
            int to = triangles[corner % 3 == 2 ? corner - 2 : corner + 1];
            float slope = Math.abs(coverage[from] - coverage[to]);
            slopes[from] += slope;
            slopes[to] += slope;
        }
        int[] members = IntStream.range(0, points.length)
                .filter(i -> slopes[points[i]] > 0)
                .toArray();
        double sum = IntStream.of(members).mapToDouble(i -> slopes[points[i]]).sum();
        float[] weights = new float[members.length];
        for (int i = 0; i < members.length; i++) {
            weights[i] = (float) (slopes[points[members[i]]] / sum);
        }
        return new Rim(members, weights);
    }
}
