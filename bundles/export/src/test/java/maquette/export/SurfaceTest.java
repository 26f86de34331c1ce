package maquette.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import maquette.api.export.ExportOptions;
import maquette.mesh.Bitmap;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Image;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Pose;
import maquette.mesh.Shape;
import maquette.mesh.Texture;
import maquette.testing.PointCloud;
import maquette.testing.Shared;
import maquette.testing.Skinned;
import org.joml.Vector2f;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shapes, levels, merging and atlases. */
class SurfaceTest {
    private static Workbench bench;
    private static Path folder;
    private static Figure human;

    @BeforeAll
    static void open(@TempDir Path temporary) throws IOException {
        folder = temporary;
        bench = new Workbench(folder);
        Figure whole = bench.open(Shared.benchmarkFigure(0));
        human = Choice.withShapes(whole, Set.copyOf(whole.shapeNames().subList(0, 3))::contains, _ -> {});
    }

    @Test
    void shapesThatDoNotStayAreBakedAtTheirWeight() {
        Figure weighted = human.withShapes(human.shapes().stream()
                .map(shape -> new Shape(shape.name(), shape.offsets(), 0.7f))
                .toList());
        String kept = human.shapeNames().getLast();
        Figure figure = bench.open(
                bench.export(weighted, "shapes.glb", options -> options.shapes = List.of("*" + kept.substring(1))));

        assertThat(figure.shapeNames()).containsExactly(kept);
        assertThat(Skinned.at(figure, 0, 0.4).hausdorffDistance(Skinned.at(weighted, 0, 0.4)))
                .isLessThan(1e-5);
        assertThatThrownBy(() -> bench.export(human, "none.glb", options -> options.clips = List.of("jig")))
                .hasMessageContaining("no clip is called 'jig'");
    }

    @Test
    void aTintGoesIntoItsTexture() {
        var weave = new Texture(new Image("weave", new Bitmap(2, 1, new int[] {0xffffffff, 0x80bcbcbc})));
        Material cloth =
                Material.plain("cloth", new Vector3f(1, 0.5f, 0), 1).withTextures(Map.of(Material.BASE_COLOUR, weave));
        Material dyed = Tints.baked(human.withMaterials(List.of(cloth)), Workbench::decoded, bench.notes::add)
                .materials()
                .getFirst();

        assertThat(dyed.baseColour().distance(1, 1, 1, 1)).isZero();
        assertThat(Workbench.decoded(
                                dyed.texture(Material.BASE_COLOUR).orElseThrow().image())
                        .argb())
                .containsExactly(0xffffbc00, 0x80bc8900);
    }

    @Test
    void levelsHalveAndKeepSeamsWeightsAndShapes() {
        Figure cut = inThreePieces(human);
        Figure figure = Levels.added(cut, 2, _ -> {}, bench.notes::add);
        var pose = new Pose(figure);
        pose.sample(figure.clips().getFirst(), 0.6f);
        pose.setShape(0, 1);
        PointCloud posed = Skinned.in(figure, pose);
        Set<Vector3dc> finest =
                Set.copyOf(posed.points().subList(0, cut.points().count()));

        assertThat(finest.containsAll(posed.points())).isTrue();
        for (int level = 1; level <= 2; level++) {
            String suffix = "_LOD" + level;
            Figure coarse = figure.only(mesh -> mesh.name().endsWith(suffix));
            assertThat(coarse.meshes())
                    .extracting(Mesh::name)
                    .containsExactly("top" + suffix, "top" + suffix, "legs" + suffix);
            assertThat((double) coarse.triangleCount() / cut.triangleCount())
                    .isCloseTo(Math.scalb(1.0, -level), within(0.02));
            assertThat(openEdges(coarse)).isEqualTo(openEdges(cut));
        }
    }

    @Test
    void levelsDoNotStack() {
        Figure man = bench.open(Shared.path(Workbench.CESIUM_MAN));
        Figure first = bench.open(bench.export(man, "first.glb", options -> options.lods = 2));
        Figure second = bench.open(bench.export(first, "second.glb", options -> options.lods = 2));

        assertThat(second.triangleCount()).isEqualTo(man.triangleCount());
        assertThat(second.skeleton().size()).isEqualTo(first.skeleton().size());
        assertThat(bench.notes).anyMatch(note -> note.contains("only the finest level"));
    }

    @Test
    void anAtlasShowsEachVertexItsOwnColour() {
        int[] ramp = IntStream.range(0, 32 * 32)
                .map(at -> 0xff000000 | (at % 32) << 19 | (at / 32) << 11)
                .toArray();
        var texture = new Texture(
                new Image("ramp", new Bitmap(32, 32, ramp)),
                0,
                1,
                Texture.Sampler.CLAMPED,
                new Texture.Placement(new Vector2f(0.25f, 0), 0, new Vector2f(0.5f, 1)));
        Figure source = inThreePieces(human)
                .withMaterials(List.of(
                        Material.plain("ramp", new Vector3f(1), 1).withTextures(Map.of(Material.BASE_COLOUR, texture)),
                        Material.plain("blue", new Vector3f(0, 0, 1), 0.2f)));
        Figure figure = Atlas.of(source, 256, Workbench::decoded, bench.notes::add);

        assertThat(figure.materials()).hasSize(1);
        float[] before = source.meshes().getFirst().vertices().uvs().getFirst();
        for (int vertex : source.meshes().getFirst().triangles()) {
            int colour = texel(figure, 0, vertex, Material.BASE_COLOUR);
            assertThat((float) (colour >> 16 & 0xff)).isCloseTo(64 + 128 * before[2 * vertex] - 4, within(5f));
            assertThat((float) (colour >> 8 & 0xff)).isCloseTo(256 * before[2 * vertex + 1] - 4, within(5f));
        }
        assertThat(texel(figure, 1, 0, Material.BASE_COLOUR)).isEqualTo(0xff0000ff);
        assertThat(texel(figure, 1, 0, Material.METALLIC_ROUGHNESS) & 0xffff).isEqualTo(51 << 8);

        Figure merged = bench.open(bench.export(source, "merged.glb", options -> {
            options.merge = true;
            options.atlas = 256;
        }));
        assertThat(merged.meshes()).hasSize(1);
        assertThat(merged.shapeNames()).isEqualTo(source.shapeNames());
        assertThat(Skinned.at(merged, 0, 0.4).hausdorffDistance(Skinned.at(source, 0, 0.4)))
                .isLessThan(1e-5);
    }

    @Test
    void aCancelledExportWritesNothing() {
        Path file = folder.resolve("cancelled.glb");
        assertThatThrownBy(() -> bench.pipeline.save(human, ExportOptions.DEFAULT, file, _ -> {}, done -> {
                    if (done > 0.8) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(file).doesNotExist();
    }

    private static int texel(Figure figure, int mesh, int vertex, String slot) {
        Bitmap atlas = figure.materials()
                .getFirst()
                .texture(slot)
                .orElseThrow()
                .image()
                .bitmap()
                .orElseThrow();
        float[] uvs = figure.meshes().get(mesh).vertices().uvs().getFirst();
        int x = (int) (uvs[2 * vertex] * atlas.width());
        int y = (int) (uvs[2 * vertex + 1] * atlas.height());
        return atlas.argb()[y * atlas.width() + x];
    }

    /** A top of two materials, and legs. */
    private static Figure inThreePieces(Figure figure) {
        Mesh whole = figure.meshes().getFirst();
        Bounds bounds = Bounds.of(figure.points().positions());
        int[] corners = figure.pointTriangles();
        List<Mesh> pieces = new ArrayList<>();
        for (int piece : new int[] {2, 1, 0}) {
            int[] triangles = IntStream.range(0, corners.length)
                    .filter(corner -> {
                        float height = figure.points().positions()[3 * corners[corner - corner % 3] + 1]
                                - bounds.min().y();
                        return piece == (int) (2.999f * height / bounds.extent().y);
                    })
                    .map(corner -> whole.triangles()[corner])
                    .toArray();
            pieces.add(new Mesh(
                            piece > 0 ? "top" : "legs",
                            whole.joint(),
                            true,
                            piece % 2,
                            whole.vertices(),
                            triangles,
                            null)
                    .withTriangles(triangles));
        }
        Material plain = Material.plain("plain", new Vector3f(1), 1);
        return figure.withMeshes(pieces).withMaterials(List.of(plain, plain));
    }

    /** Edges that no face runs along the other way. */
    private static long openEdges(Figure figure) {
        int[] corners = figure.pointTriangles();
        Set<List<Integer>> edges = new HashSet<>();
        for (int corner = 0; corner < corners.length; corner++) {
            edges.add(List.of(corners[corner], corners[corner - corner % 3 + (corner + 1) % 3]));
        }
        return edges.stream().filter(edge -> !edges.contains(edge.reversed())).count();
    }
}
