package maquette.generator.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodyPlanTest {

    @ParameterizedTest
    @CsvSource({
        "3, 2, 5, 6, 2, '2, 4 or 6 arms, not 3'",
        "2, 6, 5, 6, 2, '2 or 4 legs, not 6'",
        "2, 2, 1, 6, 2, from 2 to 6 fingers",
        "2, 2, 5, 0, 2, from 1 to 16 segments",
        "2, 2, 5, 6, 4, from 1 to 3"
    })
    void anImpossibleCountIsToldItsRange(int arms, int legs, int fingers, int segments, int level, String range) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new BodyPlan(arms, legs, fingers, segments, level))
                .withMessageContaining(range);
    }

    @Test
    void theSkeletonHasTheLimbsOfItsPlan() {
        List<String> joints =
                Skeletons.of(new BodyPlan(4, 4, 3, 6, 2), Stance.DIGITIGRADE).names();
        assertThat(joints).filteredOn(name -> name.startsWith("hand")).hasSize(4);
        assertThat(joints).filteredOn(name -> name.startsWith("toes")).hasSize(4);
        assertThat(joints).filteredOn(name -> name.contains("Distal")).hasSize(4 * 3);
    }
}
