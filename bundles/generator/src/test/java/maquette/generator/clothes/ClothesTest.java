package maquette.generator.clothes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.generator.Hull;
import maquette.generator.body.Body;
import maquette.generator.body.BodyType;
import maquette.generator.body.Feet;
import maquette.generator.body.Hands;
import maquette.generator.body.Proportions;
import maquette.generator.body.Tail;
import maquette.generator.body.Wings;
import maquette.generator.clothes.Wearer.Opening;
import maquette.generator.plan.BodyPlan;
import maquette.generator.plan.Stance;
import maquette.mesh.Bvh;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.FloatList;
import maquette.mesh.Offsets;
import maquette.mesh.Place;
import maquette.mesh.Points;
import maquette.mesh.Shape;
import maquette.testing.Checkout;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ClothesTest {
    private static final Model HUMAN = new Model(BodyPlan.DEFAULT, Feet.SOLES);
    private static final Model BEAST = new Model(BodyPlan.DEFAULT, Feet.PAWS);

    /** A body, and its clothes. All have the shapes of the proportions. */
    private record Model(List<Figure> skin, Wearer wearer) {
        Model(BodyPlan plan, Feet feet) {
            this(plan, feet, Body.torso(plan), Body.legs(plan, feet));
        }

        Model(BodyPlan plan, Feet feet, Figure torso, Figure legs) {
            this(
                    List.of(
                            torso,
                            legs,
                            Body.hands(plan, Hands.HUMAN),
                            Body.tail(plan, Tail.NONE),
                            Body.wings(plan, Wings.NONE)),
                    new Wearer(plan, feet.stance(), torso, legs));
        }

        /** The top, with the bottom and shoes that come round with it: all tops take in all of those. */
        Fitting wearing(Top top) {
            var outfit = new ArrayList<>(
                    List.of(top.sewnFor(wearer), inTurn(top, Bottom.values()).sewnFor(wearer)));
            if (wearer.stance() == Stance.PLANTIGRADE) {
                outfit.add(inTurn(top, Shoes.values()).sewnFor(wearer));
            }
            return layered(skin, outfit);
        }

        Fitting layered(List<Figure> under, List<Figure> over) {
            UnaryOperator<List<Figure>> sized = parts -> parts.stream()
                    .map(part -> Proportions.addTo(part, wearer.plan()))
                    .toList();
            return new Fitting(wearer.armature(), sized.apply(under), sized.apply(over));
        }
    }

    /** The last three take in the skirt, trousers, shorts and all shoes. */
    static Stream<Top> someTops() {
        return Stream.of(Top.values()).skip(Checkout.count(3, 0));
    }

    static Stream<Figure> garments() {
        Wearer wearer = HUMAN.wearer;
        return Stream.of(
                        Stream.of(Top.values()).map(top -> top.sewnFor(wearer)),
                        Stream.of(Bottom.values()).map(bottom -> bottom.sewnFor(wearer)),
                        Stream.of(Shoes.values()).map(shoes -> shoes.sewnFor(wearer)))
                .flatMap(Function.identity());
    }

    @ParameterizedTest
    @EnumSource
    void hidesTheSkinOfEveryTypeAndBlend(Top top) {
        var random = new Random(top.name().hashCode());
        for (Model model : List.of(HUMAN, BEAST)) {
            Fitting fitting = model.wearing(top);
            assertThat(fitting.coveredCount()).isGreaterThan(1500);
            List<BodyType> types = model.equals(HUMAN) ? List.of(BodyType.values()) : List.of(BodyType.HEAVY);
            for (BodyType type : types) {
                assertThat(fitting.showing(Map.of(type.shapeName(), 1f)))
                        .as("%s", type)
                        .isEmpty();
            }
            for (int blend = 0; blend < Checkout.count(1, 50); blend++) {
                Map<String, Float> shapes = blend(random);
                assertThat(fitting.showing(shapes)).as("%s", shapes).hasSizeLessThan(fitting.coveredCount() / 1000);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("someTops")
    void hidesTheSkinInMotionWithAndWithoutMush(Top top) {
        Fitting fitting = HUMAN.wearing(top);
        Map<String, Float> type = Map.of(inTurn(top, BodyType.values()).shapeName(), 1f);
        assertThat(fitting.showingInMotion(type, Checkout.count(1, 8), 0, 10))
                .isNotEmpty()
                .allSatisfy((frame, showing) ->
                        assertThat(showing).as(frame).hasSizeLessThan(fitting.coveredCount() / 500));
    }

    @Test
    void aShirtSpansTheBust() {
        Figure shirt = Top.T_SHIRT.sewnFor(HUMAN.wearer);
        assertThat(cleft(shirt)).isLessThan(cleft(HUMAN.skin.getFirst()) / 2);
    }

    @Test
    void theCountSeesSkinThatOutgrowsItsClothes() {
        Figure rigid = Top.T_SHIRT.sewnFor(HUMAN.wearer).withShapes(List.of());
        assertThat(HUMAN.layered(HUMAN.skin, List.of(rigid)).showing(Map.of("heavy", 1f)))
                .hasSizeGreaterThan(300);
    }

    @ParameterizedTest
    @EnumSource(names = {"SWEATER", "HOODIE", "JACKET", "TUNIC"})
    void anUntuckedTopHidesEveryWaistband(Top top) {
        Figure over = top.sewnFor(HUMAN.wearer);
        Bvh cloth = new Faces(over).bvh();
        for (Bottom bottom : Bottom.values()) {
            Points under = bottom.sewnFor(HUMAN.wearer).points();
            assertThat(IntStream.range(0, under.count())
                            .mapToObj(point -> under.position(point, new Vector3f()))
                            .filter(at -> at.y > 0.96f && (top != Top.JACKET || at.z < 0.02f)))
                    .as("%s", bottom)
                    .isNotEmpty()
                    .allMatch(at ->
                            cloth.cast(at, new Vector3f(at.x + 1e-4f, 0, at.z)).isPresent());
        }
    }

    @ParameterizedTest
    @CsvSource({"4, 2, 1", "6, 4, 2"})
    void fitsOtherPlans(int arms, int legs, int level) {
        var model = new Model(new BodyPlan(arms, legs, 4, 6, level), Feet.SOLES);
        for (Top top : someTops().toList()) {
            Fitting fitting = model.wearing(top);
            assertThat(fitting.showing(Map.of("stocky", 1f)))
                    .as("%s", top)
                    .hasSizeLessThan(fitting.coveredCount() / 200);
        }
        assertThat(Top.SWEATER.sewnFor(model.wearer).skeleton().joints())
                .filteredOn(joint -> joint.name().startsWith("lowerArm"))
                .hasSize(arms);
    }

    @Test
    void leavesOpeningsOnlyWhereAsked() {
        var winged = new Wearer(
                BodyPlan.DEFAULT, Stance.PLANTIGRADE, HUMAN.skin.get(0), HUMAN.skin.get(1), Opening.values());
        for (Opening opening : Opening.values()) {
            Vector3fc socket = winged.opening(opening).orElseThrow();
            Function<Wearer, Figure> garment = opening == Opening.TAIL ? Bottom.TROUSERS::sewnFor : Top.JACKET::sewnFor;
            var back = new Vector3f(0.01f, 0, -1);
            assertThat(new Faces(garment.apply(winged)).bvh().cast(socket, back))
                    .isEmpty();
            assertThat(new Faces(garment.apply(HUMAN.wearer)).bvh().cast(socket, back))
                    .isPresent();
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("garments")
    void isASoundPart(Figure garment) {
        assertThat(garment.points().count()).isBetween(1000, 6500);
        assertThat(garment.shapeNames()).hasSize(BodyType.values().length);
        assertThat(Hull.of(garment).degenerateTriangles()).isEmpty();
        assertThat(Hull.of(garment).volume()).isPositive();
    }

    /** A morph map gives a point the offset of the skin that has its second UVs. */
    @ParameterizedTest(name = "{index}")
    @MethodSource("garments")
    void fitsThroughMorphMapsToo(Figure garment) {
        Skin skin = new Skin(HUMAN.skin);
        var flat = new FloatList();
        IntStream.range(0, skin.triangles().length)
                .forEach(corner -> flat.add(new Vector3f(skin.uv(Place.ofCorner(corner)), 0)));
        Bvh atlas = Bvh.of(
                flat.toArray(), IntStream.range(0, skin.triangles().length).toArray());
        float[] heavy = Objects.requireNonNull(skin.shapes().get("heavy"));
        var faces = new Faces(garment);
        var mapped = new Offsets.Builder();
        for (int point = 0; point < garment.points().count(); point++) {
            var uv = new Vector3f(faces.uv(faces.place(point), 1, new Vector2f()), 0);
            mapped.add(point, skin.vector(heavy, atlas.nearest(uv).orElseThrow().place()));
        }
        Fitting fitting =
                HUMAN.layered(HUMAN.skin, List.of(garment.withShapes(List.of(new Shape("heavy", mapped.build(), 0)))));
        assertThat(fitting.showing(Map.of("heavy", 1f))).isEmpty();
    }

    @Test
    void refusesShoesForPaws() {
        assertThatIllegalArgumentException().isThrownBy(() -> Shoes.BOOTS.sewnFor(BEAST.wearer));
    }

    /** How far the middle of a feminine chest lies behind its fullest part. */
    private static float cleft(Figure part) {
        Bvh surface = Bvh.of(part.shaped(part.shapeNames().indexOf("feminine")), part.pointTriangles());
        Function<Float, Float> depth = x -> surface.cast(new Vector3f(x, 1.2f, 1), new Vector3f(0, 0, -1))
                .orElseThrow()
                .distance();
        return depth.apply(0.001f) - depth.apply(0.05f);
    }

    private static <T> T inTurn(Top top, T[] choices) {
        return choices[List.of(Top.values()).indexOf(top) % choices.length];
    }

    private static Map<String, Float> blend(Random random) {
        List<BodyType> types = List.of(BodyType.values());
        var shapes = new TreeMap<String, Float>();
        for (int i = 0; i < 3; i++) {
            shapes.put(types.get(random.nextInt(types.size())).shapeName(), random.nextFloat(0.6f));
        }
        Stream.of(Proportions.values()).forEach(each -> shapes.put(each.shapeName(), random.nextFloat(-1, 1)));
        return shapes;
    }
}
