package maquette.character;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import maquette.api.character.Colour;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.Recipe;
import maquette.api.mask.Mask;
import maquette.api.motion.Bone;
import maquette.api.motion.Corrections;
import maquette.api.motion.KeptPose;
import maquette.api.motion.Movement;
import maquette.api.motion.Swing;
import maquette.api.omnipoint.Name;
import maquette.api.omnipoint.Triple;
import maquette.mesh.Channel;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.motion.HumanoidService;
import maquette.motion.SpringService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovementTest {
    private static final Figure REED = Tubes.swelling(Tubes.between(0, 1, "root", "top"), "thick")
            .withClips(List.of(
                    new Clip("shove", List.of(Tubes.channel(0, Channel.Property.TRANSLATION, 0, 0, 0, 1, 0, 0))),
                    new Clip("tip", List.of(Tubes.turning(0)))));

    private final Fixture fixture = new Fixture();
    private final Evaluator evaluator = fixture.characters.evaluator();
    private final Recipe plain = fixture.recipe(REED).withExpressions(List.of());
    private final Recipe sprung =
            plain.withMovement(Movement.DEFAULT.withSwings(List.of(new Swing.Surface("skin", null, 0.2f, 0.5f))));

    MovementTest() {
        fixture.characters.workshop.springs.plug(SpringService::new);
        fixture.characters.workshop.humanoids.plug(HumanoidService::new);
    }

    @Test
    void aSliderKeepsTheSwingAndTheBinding() {
        Evaluation before = evaluator.evaluate(sprung);
        Evaluation after = evaluator.evaluate(sprung.withStrength("thick", 1));

        assertThat(before.problems()).isEmpty();
        assertThat(after.shaped().base()).isSameAs(before.shaped().base());
        assertThat(after.shaped().skeleton().size())
                .isGreaterThan(REED.skeleton().size());
        assertThat(after.shaped().clips().getLast().channels())
                .hasSizeGreaterThan(1)
                .isEqualTo(before.shaped().clips().getLast().channels());
    }

    @Test
    void aFileIsNotRetargetedForASmallStepOfASliderOrForAColour() {
        Recipe recipe = plain.withMovement(Movement.DEFAULT.withClips(List.of(fixture.embed(REED))));
        Clip first = lastClip(recipe);
        Recipe nudged = recipe.withStrength("thick", 0.01f);
        assertThat(lastClip(nudged)).isSameAs(first);

        Clip settled = lastClip(nudged);
        assertThat(settled).isNotSameAs(first);
        assertThat(lastClip(nudged.withColours(Map.of("skin", new Colour(1, 0, 0)))))
                .isSameAs(settled);
        assertThat(lastClip(recipe.withStrength("thick", 1))).isNotSameAs(settled);
    }

    @Test
    void springsThatAreOffStayOnTheJointsAndOutOfTheClips() {
        Figure figure = evaluator
                .evaluate(sprung.withMovement(sprung.movement().withSwinging(false)))
                .figure();

        assertThat(figure.skeleton().joints().getLast().spring()).isNotNull();
        assertThat(figure.clips().getLast().channels()).hasSize(1);
    }

    @Test
    void theCharacterStillShowsWhenTheProviderHasGone() {
        fixture.characters.workshop.springs.unplug();

        assertThat(evaluator.evaluate(sprung).problems())
                .singleElement()
                .asString()
                .contains("motion bundle");
    }

    @Test
    void allOfItIsSaved(@TempDir Path folder) {
        Recipe recipe = plain.withMovement(new Movement(
                List.of(new Swing.Joints("top", 0.1f, 0.9f), new Swing.Surface(null, Mask.of("plane"), 0.3f, 0.2f)),
                false,
                List.of(fixture.embed(REED)),
                new Corrections(Map.of(Bone.LEFT_HAND, "top"), Map.of(Bone.UPPER_CHEST, "")),
                List.of(new KeptPose(
                        "bow",
                        List.of(new KeptPose.Turn(new Name("top", 1), new Triple(0.5f, 0, 1), new Triple(0, 0.1f, 0))),
                        Map.of("smile", 0.5f)))));
        fixture.characters.save(recipe, folder.resolve("reed.maq"));
        Recipe opened = fixture.open(folder.resolve("reed.maq"));

        assertThat(opened.movement()).isEqualTo(recipe.movement());
        assertThat(evaluator.evaluate(opened).figure().clips())
                .extracting(Clip::name)
                .contains("figure", "figure.tip");
    }

    private Clip lastClip(Recipe recipe) {
        return evaluator.evaluate(recipe).shaped().clips().getLast();
    }
}
