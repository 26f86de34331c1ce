package maquette.morphmap;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * Matches meshes to a layout by their UVs. Any UVs would read something, so the baked figure's positions are read
 * first: a mesh shares the layout if most of its triangles find themselves there, in the same place or at least turned
 * the same way. That holds for other proportions, for clothes, and for a second pair of arms.
 */
final class UvMatch implements Match {
    /** The same place, as a fraction of the baked figure's longest side. */
    private static final float NEAR = 0.02f;

    /** The cosine of the widest angle between edges that run the same way. */
    private static final float SAME_WAY = 0.5f;

    // As shares of the area in the layout: of a mesh that must lie on charts, and of that which must agree.
    private static final double COVERED = 0.1;
    private static final double AGREEING = 0.6;

    private final Figure figure;
    private final Index.Authored key;
    private final Tile rest;
    private final int size;

    private record Trial(float[] uvs, double agreeing) {}

    UvMatch(Figure figure, Index.Authored key, Tile rest, int size) {
        this.figure = figure;
        this.key = key;
        this.rest = rest;
        this.size = size;
    }

    @Override
    public Optional<float[]> uvs(int index) {
        Mesh mesh = figure.meshes().get(index);
        // Where morph UVs are a second set, a mesh without one was left out on purpose.
        boolean secondOnly = key.set() == 1
                && figure.meshes().stream().anyMatch(any -> any.vertices().uvs().size() > 1);
        return IntStream.of(key.set(), 1 - key.set())
                .filter(set -> set < mesh.vertices().uvs().size() && (set == 1 || !secondOnly))
                .mapToObj(set -> attempt(mesh, set))
                .filter(trial -> trial.agreeing() >= AGREEING)
                .max(Comparator.comparingDouble(Trial::agreeing))
                .map(Trial::uvs);
    }

    private Trial attempt(Mesh mesh, int set) {
        float[] uvs = mesh.vertices().uvs().get(set).clone();
        var whole = new Layout(set, Vectors.select(uvs, 2, mesh.triangles()));
        float[] baked = bakedPositions(uvs);
        float[] own =
                Vectors.select(figure.points().positions(), 3, mesh.vertices().points());
        double all = 0;
        double covered = 0;
        double agreeing = 0;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            double area = Math.abs(whole.area(triangle));
            int a = mesh.triangles()[3 * triangle];
            int b = mesh.triangles()[3 * triangle + 1];
            int c = mesh.triangles()[3 * triangle + 2];
            all += area;
            if (!Float.isNaN(uvs[2 * a] + uvs[2 * b] + uvs[2 * c])) {
                covered += area;
                agreeing += agrees(own, baked, a, b) && agrees(own, baked, b, c) && agrees(own, baked, c, a) ? area : 0;
            }
        }
        return new Trial(Vectors.select(uvs, 2, mesh.triangles()), covered > COVERED * all ? agreeing / covered : 0);
    }

    /** The baked figure's position at each UV. Those that lie on no chart become NaN. */
    private float[] bakedPositions(float[] uvs) {
        float[] positions = new float[uvs.length / 2 * 3];
        var position = new Vector3f();
        for (int vertex = 0; vertex < uvs.length / 2; vertex++) {
            float u = uvs[2 * vertex];
            float v = uvs[2 * vertex + 1];
            boolean inSquare = Math.max(Math.abs(u - 0.5f), Math.abs(v - 0.5f)) <= 0.5f + 1f / size;
            if (inSquare && !rest.isBlank(Taps.texel(u, size), Taps.texel(v, size))) {
                Vectors.set(
                        positions,
                        vertex,
                        rest.sample(Taps.at(u, v, size), position).add(key.origin()));
            } else {
                uvs[2 * vertex] = Float.NaN;
                uvs[2 * vertex + 1] = Float.NaN;
            }
        }
        return positions;
    }

    private boolean agrees(float[] own, float[] baked, int from, int to) {
        Vector3f start = Vectors.get(own, from, new Vector3f());
        Vector3f bakedStart = Vectors.get(baked, from, new Vector3f());
        if (start.distance(bakedStart) < NEAR * rest.range()) {
            return true;
        }
        Vector3f edge = Vectors.get(own, to, new Vector3f()).sub(start);
        return edge.angleCos(Vectors.get(baked, to, new Vector3f()).sub(bakedStart)) > SAME_WAY;
    }
}
