package maquette.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** On two triangles that share the edge from the origin up the y axis. */
class TangentsTest {
    private static final float[] POSITIONS = {0, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 0};
    private static final float[] FORWARD = {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1};
    private static final float[] PLAIN = {0, 1, 0, 0, 1, 1, -1, 1};
    private static final float[] SKEWED = {0, 1, 0, 0, 1, 2, -1, 1};
    private static final int[] RIGHT = {0, 2, 1};
    private static final int[] LEFT = {0, 1, 3};
    private static final int[] BOTH = {0, 2, 1, 0, 1, 3};

    @Test
    void mirroredUvsSplitTheSeam() {
        Mesh mesh = supplied(mesh(FORWARD, new float[] {0, 1, 0, 0, 1, 1, 1, 1}, BOTH))
                .getFirst();
        assertThat(mesh.vertices().count()).isEqualTo(6);
        for (int corner = 0; corner < 6; corner++) {
            assertThat(tangent(mesh, corner)
                            .distance(corner < 3 ? new Vector4f(1, 0, 0, 1) : new Vector4f(-1, 0, 0, -1)))
                    .isLessThan(1e-6f);
        }
    }

    @Test
    void aSeamBetweenMeshesLeavesNoLine() {
        Vector4f whole = tangent(supplied(mesh(FORWARD, SKEWED, BOTH)).getFirst(), 0);
        for (Mesh half : supplied(mesh(FORWARD, SKEWED, RIGHT), mesh(FORWARD, SKEWED, LEFT))) {
            assertThat(tangent(half, 0)).isEqualTo(whole);
        }
        assertThat(whole.y).isBetween(0.1f, 0.6f);
    }

    @Test
    void aHardEdgeKeepsItsSidesApartAndTangentsLieAcrossAuthoredNormals() {
        float[] leaning = {0.6f, 0, 0.8f, 0.6f, 0, 0.8f, 0.6f, 0, 0.8f, 0.6f, 0, 0.8f};
        List<Mesh> halves = supplied(mesh(FORWARD, SKEWED, RIGHT), mesh(leaning, PLAIN, LEFT));
        assertThat(tangent(halves.get(1), 0).distance(0.8f, 0, -0.6f, 1)).isLessThan(1e-6f);
    }

    @Test
    void collapsedUvsStillGiveAUnitTangent() {
        Vector4f tangent = tangent(supplied(mesh(FORWARD, new float[8], BOTH)).getFirst(), 0);
        assertThat(tangent.absolute().distance(1, 0, 0, 1)).isLessThan(1e-6f);
    }

    private static Mesh mesh(float[] normals, float[] uvs, int[] triangles) {
        return new Mesh(
                "", 0, false, 0, new Vertices(new int[] {0, 1, 2, 3}, normals).withUvs(List.of(uvs)), triangles, null);
    }

    private static List<Mesh> supplied(Mesh... meshes) {
        Material bumpy = Material.plain("", new Vector3f(), 1)
                .withTextures(Map.of(Material.NORMAL, new Texture(new Image("", Image.PNG, new byte[0]))));
        var points = new Points(POSITIONS, Influences.rigid(4, 0));
        return Tangents.supply(new Figure(
                        Skeleton.still(""), points, List.of(meshes), List.of(), List.of(bumpy), List.of(), ""))
                .meshes();
    }

    private static Vector4f tangent(Mesh mesh, int corner) {
        return new Vector4f(Vectors.select(mesh.vertices().tangents(), 4, new int[] {mesh.triangles()[corner]}));
    }
}
