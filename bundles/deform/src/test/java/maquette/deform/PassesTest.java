package maquette.deform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import maquette.mesh.Rings;
import maquette.mesh.Rows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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

    @Test
    void growWithTheSquareRootOfTheSteps() {
        assertThat(Passes.standingFor(0)).isEmpty();
        assertThat(Passes.standingFor(10)).hasSize(4);
        assertThat(Passes.standingFor(200)).hasSize(19);
    }
}
