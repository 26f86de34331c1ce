package maquette.deform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import maquette.api.deform.Binding;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import maquette.mesh.Rings;
import maquette.mesh.Rows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PassesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 10, 30, 100, 200})
    void smoothAsTheHalfStepsDo(int steps) {
        Rigs.Skin tube = Rigs.tube(40, 80, 0.08f, 1);
        Rows rings = Rings.of(tube.triangles(), tube.positions().length / 3);
        float[] free = new float[rings.count()];
        float[] halfSteps = new float[steps];
        Arrays.fill(free, 1);
        Arrays.fill(halfSteps, 0.5f);
        float[] expected = Smoothing.smooth(tube.positions(), 3, halfSteps, rings, free);
        float[] actual = Smoothing.smooth(tube.positions(), 3, Passes.standingFor(steps), rings, free);
        assertThat(Distances.between(actual, expected))
                .isLessThan(0.1f * Distances.between(tube.positions(), expected));
    }

    @ParameterizedTest
    @CsvSource({"12, 30, 0.3", "24, 60, 0.05", "40, 120, 0.1"})
    void correctWithinFivePerCentOfTenPlainSteps(int sides, int rows, float blend) {
        Figure figure = Rigs.rigged(Rigs.tube(sides, rows, 0.08f, 1), 5, blend);
        Pose pose = Rigs.bent(figure, sides);
        var service = new DeformationService();
        Binding binding = service.bind(figure, 10);
        float[] plain = frame(binding.withPlainSteps(), pose);
        assertThat(rootSumSquare(frame(binding, pose), plain))
                .isLessThan(0.05 * rootSumSquare(frame(service.withSteps(binding, 0), pose), plain));
    }

    @Test
    void growWithTheSquareRootOfTheSteps() {
        assertThat(Passes.standingFor(0)).isEmpty();
        assertThat(Passes.standingFor(10)).hasSize(4);
        assertThat(Passes.standingFor(200)).hasSizeLessThanOrEqualTo(20);
    }

    private static float[] frame(Binding binding, Pose pose) {
        return new ReferenceBackend().open(binding).deform(pose).read().pointPositions();
    }

    private static double rootSumSquare(float[] some, float[] others) {
        return Math.sqrt(IntStream.range(0, some.length)
                .mapToDouble(i -> Math.pow(some[i] - others[i], 2))
                .sum());
    }
}
