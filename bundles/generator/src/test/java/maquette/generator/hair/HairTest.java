package maquette.generator.hair;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.generator.Hull;
import maquette.generator.body.Body;
import maquette.generator.body.BodyType;
import maquette.generator.head.Heads;
import maquette.generator.head.Species;
import maquette.generator.plan.BodyPlan;
import maquette.mesh.Bvh;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Points;
import maquette.testing.Checkout;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HairTest {
    private static final Vector3fc FORWARD = new Vector3f(0, 0, 1);
    private static final Figure EYES = Heads.eyes(Species.HUMAN, 1);
    private static final Map<Hair, Figure> PARTS =
            Stream.of(Hair.values()).collect(Collectors.toMap(hair -> hair, hair -> hair.part(2)));
    private static final Figure TORSO = Body.torso(BodyPlan.DEFAULT);

    @ParameterizedTest
    @EnumSource
    void leavesThePupilsInView(Hair hair) {
        Bvh locks = new Faces(part(hair)).bvh();
        Mesh pupils = EYES.meshes().stream()
                .filter(mesh -> EYES.materials().get(mesh.material()).name().equals("pupil"))
                .findFirst()
                .orElseThrow();
        for (int point : pupils.vertices().points()) {
            assertThat(locks.cast(EYES.points().position(point, new Vector3f()), FORWARD))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"MOHAWK", "MANE", "TUFT"})
    void hidesTheScalp(Hair hair) {
        for (int level = 1; level <= Checkout.count(1, 3); level++) {
            Faces locks = new Faces(hair.part(level));
            for (Vector3f out : Scalp.scattered(600)) {
                if (out.y > 0.2f + 0.55f * out.z) {
                    Optional<Bvh.Hit> outermost =
                            locks.bvh().cast(Scalp.toFigure(Scalp.over(out, 300)), out.negate(new Vector3f()));
                    assertThat(outermost.orElseThrow().distance())
                            .as("level %d towards %s", level, out)
                            .isLessThan(0.3f);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void keepsClearOfTheBody(BodyType type) {
        Hull torso = Hull.of(Map.of(type.shapeName(), 1f), TORSO);
        Bvh skin = Bvh.of(torso.positions(), torso.triangles());
        for (Hair hair : Hair.values()) {
            Points points = part(hair).points();
            assertThat(IntStream.range(0, points.count()).mapToObj(point -> points.position(point, new Vector3f())))
                    .as(hair.name())
                    .noneMatch(at -> skin.nearest(at, 0.005f, triangle -> true).isPresent());
        }
    }

    @ParameterizedTest
    @EnumSource
    void isLightSoundAndTheSameEveryTime(Hair hair) {
        Figure part = part(hair);
        assertThat(part.points().count()).isLessThan(4200);
        assertThat(part.points().positions()).isEqualTo(hair.part(2).points().positions());
        assertThat(Hull.of(part).degenerateTriangles()).isEmpty();
        assertThat(Hull.of(part).volume()).isPositive();
    }

    @Test
    void aBeardDropsAsFarAsTheChin() {
        float beard = greatestDrop(Beard.GOATEE.part(1));
        float chin = greatestDrop(Heads.head(Species.HUMAN, 1));
        assertThat(beard).isGreaterThan(0.01f).isBetween(0.7f * chin, 1.01f * chin);
    }

    private static Figure part(Hair hair) {
        return Objects.requireNonNull(PARTS.get(hair));
    }

    private static float greatestDrop(Figure part) {
        float[] shut = part.points().positions();
        float[] open = Hull.of(Map.of("jawOpen", 1f), part).positions();
        float drop = 0;
        for (int y = 1; y < shut.length; y += 3) {
            drop = Math.max(drop, shut[y] - open[y]);
        }
        return drop;
    }
}
