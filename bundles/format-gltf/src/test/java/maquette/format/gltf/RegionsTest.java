package maquette.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Mesh;
import maquette.mesh.Normals;
import maquette.mesh.Points;
import maquette.mesh.Skeleton;
import maquette.mesh.Vertices;
import maquette.testing.GltfValidator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegionsTest {
    private static final int[] TRIANGLE = {0, 1, 2};
    private static final float[] SQUARE = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0};

    @Test
    void surviveARoundTripAcrossMeshes(@TempDir Path folder) throws Exception {
        var regions = Map.of("nose", new float[] {0, 0, 0, 0.3f}, "upper lip", new float[] {0.5f, 1, 0, 0});
        var points = new Points(SQUARE, Influences.rigid(4, 0), regions);
        List<Mesh> meshes = List.of(triangle(0, 1, 2), triangle(0, 2, 3));
        var figure = new Figure(Skeleton.still("root"), points, meshes, List.of(), List.of(), List.of(), "");
        var disk = new Disk();
        Path file = disk.save(figure, folder.resolve("face.glb"));
        assertThat(disk.open(file).points().regions()).containsExactlyInAnyOrderEntriesOf(regions);
        assertThat(disk.notes).isEmpty();
        assertThat(GltfValidator.complaints(file)).isEmpty();
    }

    private static Mesh triangle(int... points) {
        var vertices = new Vertices(points, Normals.smooth(Arrays.copyOf(SQUARE, 9), TRIANGLE));
        return new Mesh("face", 0, false, Mesh.NO_MATERIAL, vertices, TRIANGLE, null);
    }
}
