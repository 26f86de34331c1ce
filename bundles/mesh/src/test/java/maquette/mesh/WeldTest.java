package maquette.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class WeldTest {
    private static final Vector3f OUT = new Vector3f(0, 0, 0.1f);

    private final Figure square = Soups.of(Soups.SQUARE);

    @Test
    void joinsCoincidingPointsInOrderOfAppearance() {
        assertThat(Weld.of(square).pointTriangles()).containsExactly(0, 1, 2, 0, 2, 3);
    }

    @Test
    void keepsAShapeThatMovesBothSidesOfASeam() {
        Figure welded = Weld.of(square.withShapes(List.of(new Shape("lift", Soups.offsets(OUT, 2, 4, 5), 0))));
        assertThat(welded.shapes().getFirst().offsets().indices()).containsExactly(2, 3);
    }

    @Test
    void leavesLipsApartThatAShapeOpens() {
        Figure lips = square.withShapes(List.of(new Shape("open", Soups.offsets(OUT, 4), 0)));
        assertThat(Weld.of(lips).pointTriangles()).containsExactly(0, 1, 2, 0, 3, 4);
    }

    @Test
    void leavesLipsApartThatAJawOpens() {
        var influences = new Influences.Builder();
        for (int point = 0; point < 6; point++) {
            influences.add(0, 1);
            influences.add(1, point == 3 ? 0.01f : 0);
            influences.endPoint(0);
        }
        Figure lips = square.withPoints(new Points(Soups.SQUARE, influences.build()));
        assertThat(Weld.of(lips).pointTriangles()).containsExactly(0, 1, 2, 3, 2, 4);
    }

    @Property(seed = "1")
    void seesThroughRoundingAtAnySize(@ForAll long seed) {
        var random = new Random(seed);
        float size = (float) Math.pow(10, random.nextInt(-4, 5));
        float[] positions = new float[2 * 900];
        for (int i = 0; i < 900; i++) {
            positions[i] = size * random.nextFloat(-1, 1);
            positions[900 + i] = Math.nextAfter(positions[i], random.nextBoolean() ? 1e9 : -1e9);
        }
        assertThat(Weld.of(Soups.of(positions)).points().count()).isEqualTo(300);
    }

    @Test
    void keepsTheGreaterWeightOfARegionOnASeam() {
        Figure square = Soups.of(Soups.SQUARE);
        Points marked = square.points().withRegions(Map.of("nose", new float[] {0, 0.5f, 1, 0.75f, 0, 0}));
        assertThat(Weld.of(square.withPoints(marked)).points().regions().get("nose"))
                .containsExactly(0.75f, 0.5f, 1, 0);
    }
}
