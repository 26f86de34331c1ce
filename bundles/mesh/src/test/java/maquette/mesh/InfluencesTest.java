package maquette.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class InfluencesTest {
    private final Influences.Builder builder = new Influences.Builder();

    @Test
    void mergesSortsAndNormalises() {
        builder.add(7, 1);
        builder.add(60_000, 5);
        builder.add(3, 0);
        builder.add(7, 2);
        builder.add(1, 2);
        builder.endPoint(0);
        Influences influences = builder.build();
        assertThat(influences.joints().row(0)).containsExactly(60_000, 7, 1);
        assertThat(influences.weights()).containsExactly(new float[] {0.5f, 0.3f, 0.2f}, within(1e-7f));
        assertThat(influences.trimmed(2).weights()).containsExactly(new float[] {0.625f, 0.375f}, within(1e-7f));
    }

    @Test
    void givesAPointWithNoWeightToItsNode() {
        builder.add(2, 0);
        builder.endPoint(9);
        assertThat(builder.build().weight(0, 9)).isEqualTo(1);
    }
}
