package maquette.morphmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import maquette.api.morphmap.MappedShapes;
import maquette.api.morphmap.MorphMaps;
import maquette.mesh.Figure;
import maquette.mesh.Offsets;
import maquette.mesh.Shape;
import maquette.testing.Shared;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Maps of 1024 pixels from the benchmark figure, against the shapes that it and its finer version were built with. */
class AccuracyTest {
    private static final double TOLERANCE = 0.3e-3;
    private static final Bench BENCH = new Bench();
    private static Figure human;
    private static MorphMaps maps;

    @BeforeAll
    static void bake() throws IOException {
        human = Bench.open(Shared.benchmarkFigure(0));
        maps = BENCH.bake(human, 1024, true);
    }

    @Test
    void restoresEveryShapeAndKeepsItSparse() {
        MappedShapes mapped = BENCH.on(maps, human);
        assertThat(mapped.names()).isEqualTo(human.shapeNames()).hasSize(64);
        for (Shape shape : human.shapes()) {
            Offsets restored = mapped.shape(shape.name());
            double[] errors = Bench.errors(restored, shape.offsets(), human);
            assertThat(errors[errors.length - 1]).as(shape.name()).isLessThan(TOLERANCE / 3);
            assertThat(restored.size())
                    .as(shape.name())
                    .isLessThan(shape.offsets().size() + human.points().count() / 100);
        }
    }

    /** Its seams are welded into points, and shapes are over points, so none can open. */
    @Test
    void fitsTheFinerFigure() throws IOException {
        Figure finer = Bench.open(Shared.benchmarkFigure(1));
        assertThat(finer.points().count()).isEqualTo(53_514).isLessThan(finer.vertexCount());
        MappedShapes mapped = BENCH.on(maps, finer);
        for (Shape shape : finer.shapes()) {
            double[] errors = Bench.errors(mapped.shape(shape.name()), shape.offsets(), finer);
            double rms = Math.sqrt(
                    Arrays.stream(errors).map(error -> error * error).average().orElseThrow());
            assertThat(rms).as(shape.name()).isLessThan(TOLERANCE);
        }
    }

    @Test
    void fitsTheSameLayoutInOtherProportions() {
        float[] positions = human.shaped(0);
        for (int i = 0; i < positions.length; i++) {
            positions[i] = positions[i] * (i % 3 == 1 ? 0.5f : 0.8f) + 1;
        }
        Figure dwarf = human.withPoints(human.points().withPositions(positions));
        assertThat(BENCH.on(maps, dwarf).uvs()).isEqualTo(BENCH.on(maps, human).uvs());
    }

    @Test
    void refusesEverySampleFigure() throws IOException {
        for (var file : Shared.gltfSamples()) {
            if (!file.toString().contains("Draco")) {
                Figure stranger = Bench.open(file);
                assertThatThrownBy(() -> BENCH.on(maps, stranger), "%s", file)
                        .hasMessageContaining("does not share the layout");
            }
        }
    }

    @Test
    void restoresTheFigureWithoutItsUvs() {
        Figure bare = Bench.withoutUvs(human).withShapes(human.shapes().subList(0, 2));
        BENCH.assertRestores(BENCH.bake(bare, 1024, true), Bench.roundTrip(bare), TOLERANCE);
    }
}
