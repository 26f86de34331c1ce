package maquette.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ShadingTest {
    private static final float HALF = (float) Math.sqrt(0.5);

    /** The shape tips the square back by 45 degrees. */
    private final Figure square = Weld.of(Soups.of(Soups.SQUARE)
            .withShapes(List.of(new Shape("tip", Soups.offsets(new Vector3f(0, 0, -1), 2, 4, 5), 0))));

    @Test
    void aSeamIsOneWedgeAndAHardEdgeTwo() {
        assertThat(Wedges.of(square).count()).isEqualTo(4);
        float[] folded = Soups.SQUARE.clone();
        folded[17] = 1;
        assertThat(Wedges.of(Weld.of(Soups.of(folded))).count()).isEqualTo(6);
    }

    @Test
    void aShapeTurnsNormalsWithTheSurface() {
        Offsets offsets = shading(square).normalOffsets(0, square.shaped(0));
        assertThat(offsets.size()).isEqualTo(6);
        assertThat(offsets.at(1, new Vector3f()).distance(0, HALF, HALF - 1)).isLessThan(1e-6f);
    }

    @Test
    void authoredShapeNormalsWinOverTheSurface() {
        Mesh mesh = square.meshes().getFirst();
        Vertices authored = mesh.vertices().withShapeNormals(Map.of(0, Soups.offsets(new Vector3f(1, 0, 0), 0)));
        Figure figure = square.withMeshes(List.of(mesh.withVertices(authored)));
        float[] shaped = figure.shaped(0);
        float[] normals = shading(figure)
                .carry(shaped, Wedges.of(figure).normals(shaped), new float[] {1}, false)
                .normals();
        assertThat(Vectors.select(normals, 3, new int[] {0, 1}))
                .containsExactly(new float[] {HALF, 0, HALF, 0, HALF, HALF}, within(1e-6f));
    }

    @Test
    void aMirrorKeepsTangentsAlongTheSurfaceAndSwapsTheirHand() {
        Mesh mesh = square.meshes().getFirst();
        float[] tangents = Vectors.select(new float[] {1, 0, 0, 1}, 4, new int[6]);
        Figure figure = square.withMeshes(List.of(
                mesh.withVertices(mesh.vertices().withNormals(mesh.vertices().normals(), tangents))));
        float[] mirrored = {0, 0, 0, -1, 0, 0, -1, 1, 0, 0, 1, 0};
        Vertices carried = shading(figure).carry(mirrored, Wedges.of(figure).normals(mirrored), new float[1], true);
        assertThat(carried.normals()).containsExactly(mesh.vertices().normals(), within(1e-6f));
        assertThat(carried.tangents())
                .containsExactly(Vectors.select(new float[] {-1, 0, 0, -1}, 4, new int[6]), within(1e-6f));
    }

    private static Shading shading(Figure figure) {
        return Shading.of(figure, Wedges.of(figure)).getFirst();
    }
}
