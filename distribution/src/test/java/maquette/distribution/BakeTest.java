package maquette.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import maquette.testing.Checkout;
import maquette.testing.Program;
import maquette.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code bake} and {@code --maps}, as a user runs them. */
class BakeTest {
    private static final String SHAPE = "african-male-young";

    @TempDir
    Path folder;

    @Test
    void mapsGiveAShapeToAMeshThatHasNone() throws IOException {
        Path human = Shared.benchmarkFigure(0);
        assertThat(maquette("bake", human, "--shape", SHAPE, "-o", "maps")
                        .succeed()
                        .err())
                .isEmpty();
        maquette("deform", human, "--mush", 0, "-o", "bare.obj").succeed();
        maquette("deform", human, "--mush", 0, "--shape", SHAPE + "=1", "-o", "own.obj")
                .succeed();
        maquette("deform", "bare.obj", "--maps", "maps", "--mush", 0, "--shape", SHAPE + "=1", "-o", "mapped.obj")
                .succeed();
        assertThat(coordinates("mapped.obj")).containsExactly(coordinates("own.obj"), within(1e-4));
    }

    @Test
    void aMistakeLeavesNoFolder() throws IOException {
        Path human = Shared.benchmarkFigure(0);
        assertThat(maquette("bake", human, "--size", 100_000, "-o", "maps")
                        .run()
                        .exitCode())
                .isEqualTo(2);
        assertThat(maquette("bake", human, "--shape", "wings", "-o", "maps")
                        .run()
                        .err())
                .contains("no shape named wings");
        assertThat(folder).isEmptyDirectory();
    }

    private Program maquette(Object... arguments) {
        return Checkout.maquette(arguments).in(folder);
    }

    private double[] coordinates(String obj) throws IOException {
        return Files.readAllLines(folder.resolve(obj)).stream()
                .filter(line -> line.startsWith("v "))
                .flatMap(line -> Arrays.stream(line.split(" ")).skip(1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
