package maquette.generator.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.character.Recipe;
import maquette.generator.body.Proportions;
import maquette.generator.plan.Skeletons;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Skeleton;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of every clip on every body. Lengths are those of a body 1.70 m tall. */
@ParameterizedClass
@MethodSource("bodies")
class PhysicsTest {
    private static final int FRAMES = 60;
    private static final float CONTACT = 0.005f;
    private static final String FEET = "(foot|toes).*";

    private final Figure figure;
    private final float metre;

    PhysicsTest(Recipe recipe) {
        figure = Troupe.figure(recipe);
        metre = Objects.requireNonNull(recipe.height()) / Skeletons.HEIGHT;
    }

    static Stream<Named<Recipe>> bodies() {
        return Stream.of(
                body(Troupe.HUMAN, 1.7f, Map.of()),
                body(Troupe.HUMAN, 0.5f, Map.of("legLength", -1f, "footSize", 1f, "armLength", 1f, "cartoon", 1f)),
                body(Troupe.HUMAN, 3, Map.of("legLength", 1f, "armLength", -1f, "torsoLength", 1f, "muscular", 1f)),
                body(Troupe.HUMAN, 1.7f, Map.of("heavy", 1f, "hipWidth", 1f, "width", 1f, "shoulderWidth", -1f)),
                body(Troupe.CAT, 1.5f, everyProportion(-1)),
                body(Troupe.DRAGON, 2.4f, everyProportion(1)),
                body(Troupe.CENTAUR, 2, Map.of()));
    }

    private static Named<Recipe> body(Troupe kind, float height, Map<String, Float> shapes) {
        Recipe recipe = kind.recipe().withHeight(height);
        for (var shape : new TreeMap<>(shapes).entrySet()) {
            recipe = recipe.withStrength(shape.getKey(), shape.getValue());
        }
        return Named.of(kind + " of " + height + " m", Troupe.taught(recipe, recipe));
    }

    private static Map<String, Float> everyProportion(float strength) {
        return Stream.of(Proportions.values()).collect(Collectors.toMap(Proportions::shapeName, _ -> strength));
    }

    @Test
    void loopsCloseWithoutAJolt() {
        for (Clip clip : figure.clips().subList(0, 4)) {
            var first = new Still(figure, clip, 0);
            var last = new Still(figure, clip, 1);
            assertThat(last.pose().skinning()).containsExactly(first.pose().skinning(), within(1e-5f));
            assertThat(last.pose().weights()).containsExactly(first.pose().weights());
            var before = new Still(figure, clip, 1 - 1.0 / FRAMES);
            var after = new Still(figure, clip, 1.0 / FRAMES);
            for (int joint : Still.joints(figure, "hips|head|hand.*")) {
                Vector3f jolt = before.joint(joint).add(after.joint(joint)).fma(-2, first.joint(joint));
                assertThat(jolt.length() / metre).as(clip.name()).isLessThan(0.012f);
            }
        }
    }

    @Test
    void bodiesStandOnTheFloorAndNeverInIt() {
        BitSet all = Still.flesh(figure, ".*");
        for (Clip clip : figure.clips()) {
            float highest = clip.name().matches("run|jump") ? 1 : CONTACT;
            for (Still still : stills(clip, FRAMES / 3)) {
                assertThat(still.height(all) / metre).as(clip.name()).isBetween(-CONTACT, highest);
            }
        }
    }

    @Test
    void aRunFliesAndAWalkDoesNot() {
        assertThat(framesInTheAir("walk")).isZero();
        assertThat(framesInTheAir("run")).isBetween(FRAMES / 5L, FRAMES / 2L);
    }

    private long framesInTheAir(String clip) {
        BitSet feet = Still.flesh(figure, FEET);
        return stills(Still.clip(figure, clip), FRAMES).stream()
                .filter(still -> still.height(feet) > CONTACT * metre)
                .count();
    }

    /** Whatever touches the floor moves as the floor does, so a game that moves the body at one speed shows no slide. */
    @ParameterizedTest
    @CsvSource({"idle, 0, 0", "wave, 0, 0", "walk, 0.6, 1.5", "run, 2, 4.2"})
    void plantedFeetMoveAtOneSpeed(String name, float slowest, float fastest) {
        Clip clip = Still.clip(figure, name);
        List<Still> stills = stills(clip, FRAMES);
        List<Vector3f> steps = new ArrayList<>();
        for (int foot : Still.joints(figure, "foot.*")) {
            BitSet sole =
                    Still.flesh(figure, figure.skeleton().joint(foot).name().replace("foot", "(foot|toes)"));
            for (int frame = 1; frame < FRAMES; frame++) {
                int contact = stills.get(frame).lowest(sole);
                Vector3f from = stills.get(frame - 1).point(contact).div(metre);
                Vector3f to = stills.get(frame).point(contact).div(metre);
                if (Math.max(from.y, to.y) < 0.0015f) {
                    steps.add(to.sub(from));
                }
            }
        }
        float usual = steps.stream().map(Vector3f::z).sorted().toList().get(steps.size() / 2);
        assertThat(-usual * FRAMES / clip.duration()).isBetween(slowest - 0.01f, fastest + 0.01f);
        assertThat(steps).hasSizeGreaterThan(FRAMES / 3);
        assertThat(steps.stream()
                        .mapToDouble(step -> step.distance(0, 0, usual))
                        .max()
                        .orElseThrow())
                .isLessThan(0.005);
    }

    @Test
    void kneesAndElbowsBendOneWay() {
        Skeleton skeleton = figure.skeleton();
        for (Clip clip : figure.clips()) {
            for (Still still : stills(clip, FRAMES / 3)) {
                for (int end : Still.joints(figure, "(hand|foot).*")) {
                    int hinge = skeleton.joint(end).parent();
                    Vector3f flexion =
                            new Vector3f(0, 0, skeleton.joint(end).name().startsWith("hand") ? 1 : -1);
                    Vector3fc upper = skeleton.joint(hinge).rest().translation();
                    Vector3f lower = still.pose()
                            .local(hinge)
                            .rotation()
                            .transform(skeleton.joint(end).rest().translation(), new Vector3f());
                    float bend = upper.angleSigned(
                            lower, upper.cross(flexion, new Vector3f()).normalize());
                    assertThat(Math.toDegrees(bend))
                            .as("%s in %s", skeleton.joint(hinge).name(), clip.name())
                            .isBetween(-5.0, 160.0);
                }
            }
        }
    }

    @Test
    void handsStayOutOfTheBody() {
        BitSet hands = Still.flesh(figure, "(hand|.*Distal).*");
        BitSet body = Still.flesh(figure, "(hips|spine|chest|head|barrel|croup|.*Leg).*");
        for (Clip clip : figure.clips()) {
            for (Still still : stills(clip, 8)) {
                assertThat(still.depth(hands, body) / metre).as(clip.name()).isLessThan(0.01f);
            }
        }
    }

    private List<Still> stills(Clip clip, int frames) {
        return IntStream.range(0, clip.duration() == 0 ? 1 : frames)
                .mapToObj(frame -> new Still(figure, clip, (double) frame / frames))
                .toList();
    }
}
