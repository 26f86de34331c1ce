package maquette.generator.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.generator.Hull;
import maquette.generator.cage.Chart;
import maquette.generator.plan.BodyPlan;
import maquette.generator.plan.Slot;
import maquette.mesh.Bounds;
import maquette.mesh.Bvh;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Mesh;
import maquette.mesh.Vectors;
import maquette.mesh.Vertices;
import maquette.testing.Checkout;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BodyTest {
    private static final Mannequin HUMAN =
            Mannequin.of(BodyPlan.DEFAULT, Feet.SOLES, Hands.HUMAN, Tail.NONE, Wings.NONE);

    @ParameterizedTest
    @CsvSource({
        "2, 2, 5,  6, 2, PAWS,   PAWS,  CANINE,  NONE",
        "2, 2, 4, 16, 1, TALONS, CLAWS, REPTILE, MEMBRANOUS",
        "4, 2, 3,  1, 1, SOLES,  HUMAN, FELINE,  FEATHERED",
        "2, 4, 2,  4, 1, PAWS,   CLAWS, NONE,    NONE",
        "6, 4, 6,  8, 1, SOLES,  PAWS,  REPTILE, MEMBRANOUS"
    })
    void anyPartsCloseInEveryType(
            int arms, int legs, int fingers, int segments, int level, Feet feet, Hands hands, Tail tail, Wings wings) {
        assertSoundInEveryType(
                Mannequin.of(new BodyPlan(arms, legs, fingers, segments, level), feet, hands, tail, wings));
    }

    @Test
    void theHumanClosesInEveryType() {
        assertSoundInEveryType(HUMAN);
    }

    @Test
    void randomBodiesAreSoundInRandomBlends() {
        var random = new Random(4);
        for (int body = 0; body < Checkout.count(2, 40); body++) {
            var plan = new BodyPlan(
                    2 + 2 * random.nextInt(3),
                    2 + 2 * random.nextInt(2),
                    random.nextInt(2, 7),
                    random.nextInt(1, 17),
                    1 + body % 3);
            Mannequin mannequin = Mannequin.of(
                    plan,
                    any(Feet.values(), random),
                    any(Hands.values(), random),
                    any(Tail.values(), random),
                    any(Wings.values(), random));
            for (int blend = 0; blend < 4; blend++) {
                var weights = new TreeMap<String, Float>();
                weights.put(random.nextBoolean() ? "feminine" : "masculine", random.nextFloat());
                weights.putIfAbsent(any(BodyType.values(), random).shapeName(), random.nextFloat());
                Stream.of(Proportions.values())
                        .forEach(each -> weights.put(each.shapeName(), random.nextFloat(-0.6f, 0.6f)));
                assertThat(mannequin.hull(weights).faults())
                        .as("%s %s", plan, weights)
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aProportionIsSoundAtBothEndsAndKeepsTheSolesOnTheFloor(Proportions proportion) {
        Hull less = HUMAN.hull(Map.of(proportion.shapeName(), -1f));
        Hull more = HUMAN.hull(Map.of(proportion.shapeName(), 1f));
        for (Hull hull : List.of(less, more)) {
            assertThat(hull.faults()).isEmpty();
            assertThat(Bounds.of(hull.positions()).min().y()).isCloseTo(0, within(1e-3f));
        }
        assertThat(more.volume()).isGreaterThan(less.volume());
    }

    @Test
    void typesWeighWhatTheirNamesSay() {
        assertThat(Stream.of("slim", "none", "masculine", "muscular", "heavy")
                        .map(type -> HUMAN.hull(Map.of(type, 1f)).volume()))
                .isSorted();
    }

    @Test
    void partsAgreeOnWeightsAndNormalsWhereTheyMeet() {
        var first = new HashMap<Vector3f, String>();
        var shared = new HashSet<Vector3f>();
        for (Figure part : HUMAN.parts()) {
            Vertices vertices = part.meshes().getFirst().vertices();
            var own = new HashMap<Vector3f, String>();
            for (int vertex = 0; vertex < vertices.count(); vertex++) {
                int point = vertices.points()[vertex];
                own.put(
                        part.points().position(point, new Vector3f()),
                        weights(part, point) + " " + Vectors.get(vertices.normals(), vertex, new Vector3f()));
            }
            own.forEach((at, description) -> {
                if (first.putIfAbsent(at, description) != null) {
                    shared.add(at);
                    assertThat(description).isEqualTo(first.get(at));
                }
            });
        }
        // The neck and waist, two wrists and three sockets, each edge divided twice.
        assertThat(shared).hasSize(4 * (2 * 12 + 2 * 8 + 3 * 6));
    }

    @Test
    void everyJointThatMovesSkinLiesInsideIt() {
        Hull hull = HUMAN.hull(Map.of());
        Bvh surface = Bvh.of(hull.positions(), hull.triangles());
        for (Figure part : List.of(HUMAN.torso(), HUMAN.legs(), HUMAN.hands())) {
            for (Joint joint :
                    part.skeleton().joints().subList(1, part.skeleton().size())) {
                Vector3f at = joint.inverseBind().getTranslation(new Vector3f()).negate();
                for (int axis = 0; axis < 6; axis++) {
                    var direction = new Vector3f(0.01f).setComponent(axis / 2, axis % 2 == 0 ? 1 : -1);
                    assertThat(surface.cast(at, direction)).as(joint.name()).isPresent();
                }
            }
        }
    }

    @Test
    void chartsStayInTheirCellsAndNeverOverlap() {
        int side = 700;
        var covered = new BitSet();
        for (Figure part : HUMAN.parts()) {
            Mesh mesh = part.meshes().getFirst();
            Chart cell = Slot.valueOf(mesh.name().toUpperCase(Locale.ROOT)).cell();
            float[] uvs = mesh.vertices().uvs().getFirst();
            for (int corner = 0; corner < mesh.triangles().length; corner += 3) {
                float[] t = Vectors.select(uvs, 2, Arrays.copyOfRange(mesh.triangles(), corner, corner + 3));
                assertThat(t[0] > cell.left() - 1e-6
                                && t[0] < cell.right() + 1e-6
                                && t[1] > cell.top() - 1e-6
                                && t[1] < cell.bottom() + 1e-6)
                        .isTrue();
                for (int u = (int) (side * Math.min(t[0], Math.min(t[2], t[4])));
                        u <= side * Math.max(t[0], Math.max(t[2], t[4]));
                        u++) {
                    for (int v = (int) (side * Math.min(t[1], Math.min(t[3], t[5])));
                            v <= side * Math.max(t[1], Math.max(t[3], t[5]));
                            v++) {
                        if (strictlyInside((u + 0.37) / side, (v + 0.61) / side, t)) {
                            assertThat(covered.get(v * side + u))
                                    .as("%s at %d, %d", mesh.name(), u, v)
                                    .isFalse();
                            covered.set(v * side + u);
                        }
                    }
                }
            }
        }
        assertThat(covered.cardinality()).isGreaterThan(side * side / 3);
    }

    @Test
    void theBellyStopsUnderTheRibsAndTheUndersideRunsOn() {
        assertThat(top(HUMAN.torso(), "belly")).isBetween(1.1, 1.2);
        assertThat(top(HUMAN.torso(), "underside")).isGreaterThan(1.35);
    }

    @Test
    void aPartIsTheSameEveryTime() {
        Figure again = Body.torso(BodyPlan.DEFAULT);
        assertThat(again.pointTriangles()).isEqualTo(HUMAN.torso().pointTriangles());
        assertThat(again.shaped(3)).isEqualTo(HUMAN.torso().shaped(3));
    }

    private static void assertSoundInEveryType(Mannequin mannequin) {
        assertThat(mannequin.hull(Map.of()).faults()).isEmpty();
        for (BodyType type : BodyType.values()) {
            assertThat(mannequin.hull(Map.of(type.shapeName(), 1f)).faults())
                    .as(type.shapeName())
                    .isEmpty();
        }
    }

    private static double top(Figure part, String region) {
        float[] weights = part.points().regions().get(region);
        return IntStream.range(0, weights.length)
                .filter(point -> weights[point] > 0.05f)
                .mapToDouble(point -> part.points().position(point, new Vector3f()).y)
                .max()
                .orElseThrow();
    }

    private static boolean strictlyInside(double u, double v, float[] triangle) {
        int turns = 0;
        for (int from = 0; from < 6; from += 2) {
            int to = (from + 2) % 6;
            double side = (triangle[to] - triangle[from]) * (v - triangle[from + 1])
                    - (triangle[to + 1] - triangle[from + 1]) * (u - triangle[from]);
            turns += Math.abs(side) < 1e-8 ? 0 : (int) Math.signum(side);
        }
        return Math.abs(turns) == 3;
    }

    private static Map<String, Float> weights(Figure part, int point) {
        var weights = new TreeMap<String, Float>();
        for (int joint : part.points().influences().joints().row(point)) {
            weights.put(
                    part.skeleton().joint(joint).name(),
                    part.points().influences().weight(point, joint));
        }
        return weights;
    }

    private static <T> T any(T[] values, Random random) {
        return values[random.nextInt(values.length)];
    }
}
