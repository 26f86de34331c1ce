package maquette.morphmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import maquette.api.morphmap.Looseness;
import maquette.api.morphmap.MappedShapes;
import maquette.api.morphmap.MorphMaps;
import maquette.deform.Rigs;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Normals;
import maquette.mesh.Offsets;
import maquette.mesh.Shape;
import maquette.mesh.Vectors;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SamplerTest {
    private static final int SIDE = 81;
    private static final int MIDDLE = SIDE * SIDE / 2;

    private final Bench bench = new Bench();
    private final Figure sheet = Bench.sheet(21);

    @Test
    void readsOnlyWhatItNeeds() {
        MorphMaps maps = bench.install(bench.bake(sheet, 64, true));
        assertThat(bench.sampler.names(maps)).containsExactly("wave", "bump");
        assertThat(bench.read).containsExactly(Index.FILE);
        MappedShapes mapped = bench.on(maps, sheet);
        bench.read.clear();
        mapped.shape("bump");
        assertThat(bench.read).containsExactly("bump_position.png");
    }

    @Test
    void movesNoPointThatTheShapeLeaves() {
        for (boolean packed : new boolean[] {true, false}) {
            int[] moved = bench.on(bench.bake(sheet, 128, packed), sheet)
                    .shape("bump")
                    .indices();
            assertThat(sheet.shapes().get(1).offsets().indices()).contains(moved);
        }
    }

    @Test
    void insetsRestoreVerticesThatShareTexels() {
        bench.assertRestores(bench.bake(Bench.crowded(), 128, false), Bench.crowded(), 1e-4);
        assertThat(bench.notes).isEmpty();
    }

    @Test
    void saysSoIfTheSizeIsTooSmall() {
        bench.bake(Bench.crowded(), 16, false);
        assertThat(bench.notes).singleElement().asString().contains("mm off", "--size");
    }

    @Test
    void shapesOfOneNameAreOneMapAndAnEmptyShapeIsEmpty() {
        Offsets wave = sheet.shapes().getFirst().offsets();
        Figure figure = sheet.withShapes(
                List.of(new Shape("a", wave, 0), new Shape("b", Offsets.NONE, 0), new Shape("a", wave, 0)));
        MappedShapes mapped = bench.on(bench.bake(figure, 64, false), figure);
        assertThat(mapped.shape("a").at(0, new Vector3f()).y).isCloseTo(-0.04f, within(1e-5f));
        assertThat(mapped.shape("b").size()).isZero();
    }

    @Test
    void aSecondLimbMayShareTheChartOfTheFirst() {
        Rigs.Skin first = Rigs.sheet(21);
        float[] lower = first.positions().clone();
        for (int i = 2; i < lower.length; i += 3) {
            lower[i] -= 0.5f;
        }
        Figure both = Bench.plusUvs(
                Rigs.rigged(first.plus(new Rigs.Skin(lower, first.triangles())), 1, 1), at -> new Vector2f(at.x, at.y));
        float[] values =
                bench.on(bench.bake(sheet, 64, true), both).shape("wave").values();
        assertThat(Arrays.copyOfRange(values, lower.length, values.length))
                .containsExactly(sheet.shapes().getFirst().offsets().values(), within(1e-5f));
    }

    @Test
    void normalsFollowTheShapedSurface() {
        float[] normals = sheet.meshes().getFirst().vertices().normals().clone();
        bench.on(bench.bake(sheet, 128, true), sheet)
                .normals("wave", new float[21 * 21])
                .addTo(normals, 1);
        assertThat(normals).containsExactly(Normals.smooth(sheet.shaped(0), sheet.pointTriangles()), within(1e-3f));
    }

    @Test
    void looseClothBridgesADentAndTentsOverABump() {
        Figure fine = Bench.sheet(SIDE);
        fine = fine.withShapes(List.of(poke("dent", -0.01f), poke("bump", 0.01f)));
        MappedShapes mapped = bench.on(bench.bake(fine, 256, true), fine);
        assertThat(height(mapped.shape("dent", painted(fine, 0)), MIDDLE)).isCloseTo(-0.01f, within(1e-5f));
        float bridged = height(mapped.shape("dent", painted(fine, 1)), MIDDLE);
        assertThat(bridged).isBetween(-0.001f, 0f);
        assertThat(height(mapped.shape("dent", painted(fine, 0.5f)), MIDDLE))
                .isCloseTo((bridged - 0.01f) / 2, within(1e-5f));
        Offsets tent = mapped.shape("bump", painted(fine, 1));
        assertThat(height(tent, MIDDLE)).isGreaterThan(0.0095f);
        assertThat(height(tent, MIDDLE + 1)).isBetween(0.002f, 0.009f);
        assertThat(tent.size()).isLessThan(SIDE * SIDE / 10);
    }

    @Test
    void theSameFigureGivesTheSameBytes() {
        assertThat(bench.bake(Rigs.limb(2), 128, true)).isEqualTo(bench.bake(Rigs.limb(2), 128, true));
    }

    private static Shape poke(String name, float height) {
        return new Shape(name, new Offsets(new int[] {MIDDLE}, new float[] {0, 0, height}), 0);
    }

    private static float height(Offsets shape, int point) {
        return shape.at(point, new Vector3f()).z;
    }

    private static float[] painted(Figure figure, float red) {
        Mesh mesh = figure.meshes().getFirst();
        float[] colours = Vectors.select(
                new float[] {red, 0.3f, 0.7f, 1}, 4, new int[mesh.vertices().count()]);
        return Looseness.painted(
                figure.withMeshes(List.of(mesh.withVertices(mesh.vertices().withColours(List.of(colours))))));
    }
}
