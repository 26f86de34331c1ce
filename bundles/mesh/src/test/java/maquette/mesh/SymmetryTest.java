package maquette.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SymmetryTest {

    @Test
    void findsTwinsAboutTheFiguresOwnMiddle() {
        Symmetry symmetry = Symmetry.of(Weld.of(Soups.of(Soups.SQUARE)));
        assertThat(symmetry.middle()).isEqualTo(0.5f);
        assertThat(symmetry.reflect(new float[] {1, 2, 3, 4}, 1)).containsExactly(2, 1, 4, 3);
    }

    @Test
    void isNotMisledByAPropInOneHand() {
        Figure armed =
                Weld.of(Soups.of(-1, 0, 0, 1, 0, 0, 1, 1, 0, -1, 0, 0, 1, 1, 0, -1, 1, 0, 1, 0, 0, 9, 0, 0, 1, 1, 0));
        assertThat(Symmetry.of(armed).middle()).isZero();
    }

    @Test
    void prefersASurfaceThatFacesTheRightWayToANearerOne() {
        // On the right, a small triangle faces +Z. On the left, a large one 1 mm away does, and one right there does
        // not.
        Figure figure = Soups.of(
                1, 0, 0, 1.1f, 0, 0, 1, 0.1f, 0, //
                -3, -1, 0, -1, 2, 0, 0, -1, 0, //
                -3, -1, 0.001f, 0, -1, 0.001f, -1, 2, 0.001f, //
                3, 5, 0, -3, 5, 0, 0, 9, 0, 3, 6, 1, -3, 6, 1, 0, 9, 1, 3, 7, 2, -3, 7, 2, 0, 9, 2, //
                3, 8, 3, -3, 8, 3, 0, 9, 3);
        Symmetry symmetry = Symmetry.of(figure);
        assertThat(IntStream.range(0, 3).map(point -> symmetry.image(point).triangle()))
                .containsOnly(2);
        assertThat(symmetry.reflect(figure.points().positions(), 3)[3]).isCloseTo(-1.1f, within(1e-6f));
    }
}
