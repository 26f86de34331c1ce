package maquette.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.character.Colour;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.Part;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.content.Content;
import maquette.api.mask.Mask;
import maquette.api.morphmap.MorphMaps;
import maquette.api.shape.Shaped;
import maquette.deform.Rigs;
import maquette.mesh.Bounds;
import maquette.mesh.Channel;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Pose;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluatorTest {
    private static final Content.Packed HAND = new Content.Packed("hands", "parts/hand.glb");
    private static final Figure TUBE = Tubes.swelling(Tubes.between(0, 1, "shoulder", "wrist"), "thick", "puff");
    private static final Figure ARM = TUBE.withShapes(List.of(
                    Rigs.shape("long", TUBE, position -> new Vector3f(0, position.y, 0)),
                    TUBE.shapes().get(0),
                    TUBE.shapes().get(1)))
            .withClips(List.of(new Clip(
                    "hop",
                    List.of(
                            Tubes.channel(0, Channel.Property.TRANSLATION, 0, 0, 0, 0, 0.25f, 0),
                            Tubes.channel(2, Channel.Property.WEIGHT, 0, 0.75f)))));

    private final Fixture fixture = new Fixture();
    private final Evaluator evaluator = fixture.characters.evaluator();
    private final Recipe arm = fixture.recipe(ARM);

    @Test
    void anImportedFigureIsUnchangedAndCarriesItsOwnFile(@TempDir Path folder) {
        Path file = folder.resolve("arm.glb");
        fixture.files.save(ARM, file, _ -> {});

        Recipe recipe = fixture.open(file);

        Figure figure = evaluator.evaluate(recipe).figure();
        assertThat(figure.shapeNames()).containsExactly("long", "thick", "puff");
        assertThat(figure.points().positions()).isEqualTo(ARM.points().positions());
        assertThat(file)
                .hasBinaryContent(((Content.Embedded) recipe.parts().getFirst().content())
                        .blob()
                        .bytes());
    }

    @Test
    void aLayerBakesItsShapeAndTheOtherShapesKeepTheirKeys() {
        Evaluation evaluation = evaluator.evaluate(arm.withStrength("long", 1));

        Figure figure = evaluation.figure();
        Pose pose = new Pose(figure);
        assertThat(extent(figure).y).isCloseTo(2, within(1e-5f));
        assertThat(heightOf("wrist", figure, pose)).isCloseTo(2, within(0.05f));
        assertThat(figure.shapeNames()).containsExactly("thick", "puff");
        assertThat(evaluation.shapes()).containsExactly("long", "thick", "puff");
        pose.sample(figure.clips().getFirst(), 1);
        assertThat(pose.weights()).containsExactly(0, 0.75f);
    }

    @Test
    void onlyExpressionsAreExportedAndALayerMayLeaveOneSo() {
        Recipe recipe = arm.withExpressions(List.of("thick", "puff"))
                .withLayer(ShapeLayer.of("puff", 1).withStaysAnimatable(true))
                .withLayer(ShapeLayer.of("long", 0).withOpposite("thick"));

        assertThat(evaluator.evaluate(recipe).figure().shapeNames()).containsExactly("puff");
        assertThat(evaluator.evaluate(recipe.withoutLayer(1)).figure().shapeNames())
                .containsExactly("thick", "puff");
    }

    @Test
    void theHeightScalesEverythingAndNoJoint() {
        Evaluation evaluation = evaluator.evaluate(arm.withHeight(3f));

        Figure figure = evaluation.figure();
        Shaped live = evaluation.live();
        Pose baked = new Pose(figure);
        Pose shown = live.pose();
        baked.sample(figure.clips().getFirst(), 1);
        shown.sample(live.clips().getFirst(), 1);
        assertThat(extent(figure).y).isCloseTo(3, within(1e-5f));
        assertThat(Bounds.of(figure.shaped(1)).extent().x).isCloseTo(1.2f, within(1e-5f));
        assertThat(figure.skeleton().joints())
                .allMatch(joint -> joint.rest().scale().equals(1, 1, 1));
        assertThat(heightOf("wrist", figure, baked)).isCloseTo(3.75f, within(1e-5f));
        assertThat(heightOf("wrist", figure, shown)).isCloseTo(3.75f, within(1e-5f));
    }

    @Test
    void whatIsWornDoesNotCountTowardsTheHeight() {
        Part hat = Part.of("hat", fixture.embed(Tubes.between(1.25f, 1.5f, "wrist", "tip")));

        assertThat(evaluator.evaluate(arm.withPart(hat.asWorn()).withHeight(3f)).scale())
                .isEqualTo(3);
        assertThat(evaluator.evaluate(arm.withPart(hat).withHeight(3f)).scale()).isEqualTo(2);
    }

    @Test
    void coloursAndClipsGoByName() {
        Figure other = Tubes.between(0, 5, "shoulder", "wrist")
                .withClips(List.of(new Clip(
                        "reach", List.of(Tubes.channel(1, Channel.Property.TRANSLATION, 0, 5, 0, 0, 5.5f, 0)))));

        Figure figure = evaluator
                .evaluate(arm.withColour("skin", new Colour(1, 0.5f, 0)).withClips(List.of(fixture.embed(other))))
                .figure();

        Pose pose = new Pose(figure);
        pose.sample(figure.clips().get(1), 1);
        assertThat(figure.materials().getFirst().baseColour()).isEqualTo(new Vector4f(1, 0.5f, 0, 1));
        assertThat(heightOf("wrist", figure, pose)).isEqualTo(1.5f);
    }

    @Test
    void aSliderKeepsTheBaseSoThatNothingIsBoundAgain() {
        Recipe recipe = arm.withColour("skin", new Colour(1, 0, 0)).withHeight(2f);
        Figure base =
                evaluator.evaluate(recipe.withStrength("long", 0.1f)).live().base();

        assertThat(evaluator.evaluate(recipe.withStrength("long", 0.9f)).live().base())
                .isSameAs(base);
    }

    @Test
    void whatIsMissingIsNamedAndLeftOutUntilItComes() {
        Recipe recipe = arm.withPart(Part.of("hand", HAND))
                .withMaps(List.of(new MorphMaps.Packed(new Content.Packed("bodies", "maps/all"))))
                .withLayer(ShapeLayer.of("long", 1).withMask(Mask.of("fur")))
                .withLayer(ShapeLayer.of("claws", 1));

        Evaluation without = evaluator.evaluate(recipe);
        fixture.install(HAND, Tubes.swelling(Tubes.between(1, 2, "wrist", "finger"), "claws"));
        Evaluation with = evaluator.evaluate(recipe);

        assertThat(without.shaped().positions()).isEqualTo(ARM.points().positions());
        assertThat(String.join("\n", without.problems()))
                .contains("hands:parts/hand.glb", "bodies:maps/all", "'long'", "'claws'");
        assertThat(recipe.packs()).containsExactly("bodies", "hands");
        assertThat(with.skipped()).containsOnlyKeys(0);
        assertThat(extent(with.figure()).y).isEqualTo(2);
    }

    @Test
    void aCharacterWithNoPartLeftNamesItsPack() {
        assertThatThrownBy(() -> evaluator.evaluate(Recipe.EMPTY.withPart(Part.of("hand", HAND))))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("hands:parts/hand.glb");
    }

    @Test
    void aCrowdOnManyThreadsReadsEachPartOnceAndAgreesWithOneThread() {
        fixture.install(HAND, Tubes.between(1, 2, "wrist", "finger"));
        List<Recipe> crowd = IntStream.range(0, 40)
                .mapToObj(
                        seed -> arm.withPart(Part.of("hand " + seed % 5, HAND)).withStrength("thick", seed / 40f))
                .toList();

        List<Figure> figures = crowd.parallelStream()
                .map(recipe -> fixture.characters.evaluator().evaluate(recipe).figure())
                .toList();

        assertThat(fixture.reads).isEqualTo(1);
        for (int seed = 0; seed < crowd.size(); seed++) {
            assertThat(figures.get(seed).points().positions())
                    .isEqualTo(evaluator.evaluate(crowd.get(seed)).shaped().positions());
        }
    }

    private static Vector3f extent(Figure figure) {
        return Bounds.of(figure.points().positions()).extent();
    }

    private static float heightOf(String joint, Figure figure, Pose pose) {
        return pose.world(figure.skeleton().joints().stream()
                        .map(Joint::name)
                        .toList()
                        .indexOf(joint))
                .m31();
    }
}
