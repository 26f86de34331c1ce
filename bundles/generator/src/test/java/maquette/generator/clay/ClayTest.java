package maquette.generator.clay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ClayTest {
    private final Random random = new Random(1);

    private Vector3f anywhere() {
        return new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
    }

    @Test
    void aRoundConeIsTheNearestOfTheBallsAlongIt() {
        for (int trial = 0; trial < 200; trial++) {
            Vector3f from = anywhere();
            Vector3f to = anywhere();
            Vector3f at = anywhere();
            double nearest = IntStream.rangeClosed(0, 1000)
                    .mapToDouble(i ->
                            from.lerp(to, i / 1000f, new Vector3f()).distance(at) - Ease.mix(0.4f, 0.1f, i / 1000f))
                    .min()
                    .orElseThrow();
            assertThat((double) new RoundCone(from, 0.4f, to, 0.1f).distance(at))
                    .isCloseTo(nearest, within(1e-4));
        }
    }

    @Test
    void skippingFarFormsChangesNothing() {
        List<Ball> balls = Stream.generate(() -> new Ball(anywhere(), random.nextFloat(0.1f, 0.5f)))
                .limit(12)
                .toList();
        Clay clay = Clay.of(balls.getFirst());
        for (int i = 1; i < balls.size(); i++) {
            clay = i % 3 == 0 ? clay.carve(balls.get(i), 0.1f) : clay.add(balls.get(i), 0.2f);
        }
        for (int trial = 0; trial < 2000; trial++) {
            Vector3f at = anywhere();
            float expected = balls.getFirst().distance(at);
            for (int i = 1; i < balls.size(); i++) {
                float distance = balls.get(i).distance(at);
                expected = i % 3 == 0 ? Ease.max(expected, -distance, 0.1f) : Ease.min(expected, distance, 0.2f);
            }
            assertThat(clay.distance(at)).isCloseTo(expected, within(1e-6f));
        }
    }

    @Test
    void projectingAndCastingLandOnAnEllipsoid() {
        var egg = new Ellipsoid(0, 0, 0, 0.3f, 0.5f, 0.2f);
        for (int trial = 0; trial < 200; trial++) {
            for (Vector3f at : List.of(egg.project(anywhere()), egg.cast(new Vector3f(), anywhere()))) {
                assertThat(at.div(egg.radii()).length()).isCloseTo(1, within(1e-3f));
            }
        }
    }

    @Test
    void aSpindleMeasuresSquareToItsSlope() {
        var cone = new Spindle(
                List.of(new Spindle.Section(0, -1, 1, -1, 1), new Spindle.Section(0.8f, -0.2f, 0.2f, -0.2f, 0.2f)),
                0.1f,
                0);
        assertThat(cone.distance(cone.at(0.3f, 0.4, 1))).isCloseTo(0, within(1e-5f));
        assertThat(cone.distance(0.51f, 0.5f, 0)).isCloseTo(0.01f / (float) Math.sqrt(2), within(2e-4f));
    }
}
