package maquette.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RingsTest {
    @Test
    void runRoundAPointWhateverTheWindingAndDoubling() {
        Rows rings = Rings.of(new int[] {0, 3, 4, 0, 2, 1, 0, 2, 3, 0, 4, 1, 0, 1, 2, 0, 0, 1}, 5);
        assertThat(rings.row(0)).containsExactlyInAnyOrder(1, 2, 3, 4);
        assertThat(Math.abs(rings.item(0) - rings.item(2))).isEqualTo(2);
    }

    @Test
    void areEmptyOnABorder() {
        assertThat(Rings.of(new int[] {0, 1, 2, 0, 2, 3}, 5).items()).isEmpty();
    }

    @Test
    void passOverAFin() {
        assertThat(Rings.of(new int[] {0, 4, 1, 0, 1, 2, 0, 2, 3, 0, 3, 1}, 5).row(0))
                .containsExactlyInAnyOrder(1, 2, 3);
    }

    @Test
    void takeAPoleOfAnySize() {
        int spokes = 200_000;
        int[] fan = IntStream.range(0, spokes)
                .flatMap(spoke -> IntStream.of(spokes, spoke, (spoke + 1) % spokes))
                .toArray();
        assertThat(Rings.of(fan, spokes + 1).size(spokes)).isEqualTo(spokes);
    }
}
