package maquette.editor.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import maquette.api.Failure;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.Recipe;
import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend;
import maquette.api.deform.Deformer;
import maquette.api.editor.Settings;
import maquette.api.render.Viewport;
import maquette.api.shape.Shaped;
import maquette.deform.DeformationService;
import maquette.deform.ReferenceBackend;
import maquette.deform.Rigs;
import maquette.editor.work.Jobs;
import maquette.editor.work.Notices;
import maquette.mesh.Channel;
import maquette.mesh.Clip;
import maquette.mesh.Curve;
import maquette.mesh.Figure;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OpenFigureTest {
    private final DeformationService deformation = new DeformationService();
    private final Notices notices = new Notices(() -> {});

    @AutoClose
    private final Jobs jobs = new Jobs(notices, () -> {});

    private final List<Recipe> evaluated = new CopyOnWriteArrayList<>();
    private final Guest guest = new Guest(new CompletableFuture<>());

    @AutoClose
    private OpenFigure open;

    private OpenCharacter character;

    /** Bakes the figure's first shape for each layer, which leaves a base that has no shapes or clips. */
    private record Adding(Figure figure, Figure bare, List<Recipe> evaluated) implements Evaluator {
        @Override
        public Evaluation evaluate(Recipe recipe) {
            evaluated.add(recipe);
            float[] positions = figure.points().positions().clone();
            recipe.layers()
                    .forEach(layer -> figure.shapes().getFirst().offsets().addTo(positions, layer.strength()));
            Figure base = recipe.layers().isEmpty() ? figure : bare;
            return new Evaluation(
                    new Shaped(base, positions, base.skeleton(), base.clips()),
                    1,
                    figure.shapeNames(),
                    List.of(),
                    Map.of(),
                    figure,
                    figure);
        }

        @Override
        public Figure unshaped(Recipe recipe, Consumer<String> problems) {
            return figure;
        }
    }

    /** A slow back end, which opens, or fails to, when the test says so. */
    private record Guest(CompletableFuture<Boolean> works) implements DeformBackend {
        @Override
        public String name() {
            return "guest";
        }

        @Override
        public boolean onDevice() {
            return false;
        }

        @Override
        public Speed speed() {
            return Speed.EMULATED;
        }

        @Override
        public Deformer open(Binding binding) {
            if (!works.join()) {
                throw new Failure("The guest does not work here.");
            }
            return new ReferenceBackend().open(binding);
        }
    }

    @BeforeEach
    void openAFigureWhoseFirstShapeGrowsForTwoSeconds() {
        deformation.addBackend(new ReferenceBackend());
        deformation.addBackend(guest);
        var growth = new Curve(Curve.Interpolation.LINEAR, 1, new float[] {0, 2}, new float[] {0, 1});
        var clip = new Clip("grow", List.of(new Channel(0, Channel.Property.WEIGHT, growth)));
        Figure figure = Rigs.limb(1).withClips(List.of(clip));
        var evaluator = new Adding(figure, figure.withShapes(List.of()).withClips(List.of()), evaluated);
        var workshop = new Workshop(evaluator, deformation, _ -> unseen(), CompletableFuture.completedFuture(true));
        Puppet first = workshop.make(new Puppet.Wish(Recipe.EMPTY, 0, Settings.Mushing.ON, null), null);
        character = new OpenCharacter(Path.of("limb.glb"), Recipe.EMPTY, first.evaluation(), jobs);
        open = new OpenFigure(() -> new Supply(Optional.of(workshop), 0, true, true), first, character, jobs);
        open.markSeen();
    }

    @Test
    void theFirstClipPlaysInALoop() {
        open.advance(2.5f);
        assertThat(open.frame().pose().weights()[0]).isCloseTo(0.25f, within(1e-6f));
    }

    @Test
    void playingBackwardWrapsToTheEnd() {
        open.change(open.settings().withPlayback(Settings.Playback.BACKWARD));
        open.advance(0.5f);

        assertThat(open.settings().time()).isEqualTo(1.5f);
        assertThat(open.frame().elapsed()).isEqualTo(-0.5);
    }

    @Test
    void aClipThatIsNotThereYetLeavesTheLastOnShow() {
        open.change(open.settings().withClip("to come").withPlaying(false).withTime(1));
        open.advance(0);

        assertThat(open.shownClip()).isEqualTo("grow");
        assertThat(open.frame().pose().weights()[0]).isEqualTo(0.5f);
    }

    @Test
    void switchingMushOffIsNoEdit() {
        open.change(open.settings().withMushing(Settings.Mushing.OFF));
        settle();

        assertThat(open.puppet().binding().mush().steps()).isZero();
        assertThat(character.history().canUndo()).isFalse();
    }

    @Test
    void anExpressionOnAReshapedBodyIsWhatAnExportHas() {
        Puppet old = open.puppet();
        Figure base = old.form().base();
        float[] grown = base.points().positions().clone();
        for (int i = 0; i < grown.length; i++) {
            grown[i] = 1.5f * grown[i] + 0.01f;
        }
        var form = new Shaped(base, grown, base.skeleton(), List.of());
        var puppet = new Puppet(
                old.workshop(), old.wish(), old.evaluation(), form, old.binding(), old.player(), null, old.viewport());
        var frame = new Frame(puppet, Optional.empty(), open.settings().withShape("swell", 1f), 0);

        assertThat(new Puppeteer().deform(frame, old.player()).read().pointPositions())
                .containsExactly(form.baked().shaped(0), Offset.offset(1e-4f));
    }

    @Test
    void aSliderOverridesTheClipUntilItIsReset() {
        open.change(open.settings().withShape("swell", 0.9f));
        open.advance(1);
        assertThat(open.frame().pose().weights()[0]).isEqualTo(0.9f);
        open.change(open.settings().withShape("swell", null));
        open.advance(0);
        assertThat(open.frame().pose().weights()[0]).isEqualTo(0.5f);
    }

    @Test
    void aPausedFigureIsNotDeformedAgain() {
        open.change(open.settings().withPlaying(false));
        open.advance(1);
        Frame paused = open.frame();
        assertThat(open.isChanging()).isFalse();
        open.advance(1);
        assertThat(open.frame()).isSameAs(paused);
    }

    @Test
    void theOldBindingPlaysOnUntilTheLatestWishIsReady() {
        open.change(open.settings().withBackend("guest"));
        open.advance(0.5f);
        character.edit(character.recipe().withMush(7));
        open.advance(0.5f);
        assertThat(open.frame().pose().weights()[0]).isEqualTo(0.5f);
        assertThat(open.puppet().player().backend()).isEqualTo("reference");

        guest.works.complete(true);
        settle();
        assertThat(open.puppet().player().backend()).isEqualTo("guest");
        assertThat(open.puppet().binding().mush().steps()).isEqualTo(7);
    }

    @Test
    void aBackEndThatFailsIsReportedAndTheOldOneKept() {
        guest.works.complete(false);
        open.change(open.settings().withBackend("guest"));
        settle();
        assertThat(notices.all())
                .containsExactly(new Notices.Notice(Notices.Kind.ERROR, "The guest does not work here."));
        assertThat(open.settings().backend()).isNull();
    }

    @Test
    void aPausedFigureMovesOffABackEndThatLeaves() {
        guest.works.complete(true);
        open.change(open.settings().withBackend("guest"));
        settle();
        deformation.removeBackend(guest);
        settle();
        assertThat(open.backends()).containsExactly("reference");
        assertThat(open.puppet().player().backend()).isEqualTo("reference");

        character.edit(character.recipe().withMush(2));
        settle();
        assertThat(open.puppet().binding().mush().steps()).isEqualTo(2);
        assertThat(notices.all()).isEmpty();
    }

    @Test
    void aLayersSliderNeedsNoNewBinding() {
        Figure figure = open.puppet().form().base();
        character.edit(character.recipe().withStrength("swell", 0.25f));
        settle();
        Binding binding = open.puppet().binding();

        character.edit(character.recipe().withStrength("swell", 1));
        settle();

        assertThat(open.puppet().binding()).isSameAs(binding);
        assertThat(new Puppeteer()
                        .deform(open.frame(), open.puppet().player())
                        .read()
                        .pointPositions())
                .containsExactly(figure.shaped(0), Offset.offset(1e-5f));
        assertThat(character.isUnsaved()).isTrue();
    }

    @Test
    void stepsOfMushAreUndoneAndAreNoUnsavedWorkOnAnImportedFigure() {
        character.edit(character.recipe().withMush(3));
        settle();
        assertThat(character.recipe().mush()).isEqualTo(3);
        assertThat(character.isUnsaved()).isFalse();

        character.history().undo();
        settle();
        assertThat(open.puppet().binding().mush().steps()).isEqualTo(10);
    }

    @Test
    void ofTheEditsMadeWhileOneIsPreparedOnlyTheLatestIsEvaluated() {
        open.change(open.settings().withBackend("guest"));
        for (int steps = 1; steps <= 5; steps++) {
            character.edit(character.recipe().withMush(steps));
            open.advance(0);
        }
        guest.works.complete(true);
        settle();

        assertThat(evaluated).extracting(Recipe::mush).containsExactly(10, 1, 5);
    }

    @Test
    void aSlowChangeKeepsWhatWasEditedMeanwhileAndIsAStepOfItsOwn() {
        var gate = new CompletableFuture<Float>();
        character.revise("Height", recipe -> recipe.withHeight(gate.join()));
        character.edit("Mush", character.recipe().withMush(3));
        gate.complete(2f);
        settle();

        assertThat(character.recipe()).isEqualTo(Recipe.EMPTY.withMush(3).withHeight(2f));
        assertThat(character.history().names()).containsExactly("Start", "Mush", "Height");
    }

    /** A viewport that equals itself and does nothing. */
    private static Viewport unseen() {
        return (Viewport) Proxy.newProxyInstance(
                Viewport.class.getClassLoader(),
                new Class<?>[] {Viewport.class},
                (_, method, _) -> method.getName().equals("equals") ? true : null);
    }

    private void settle() {
        open.change(open.settings().withPlaying(false));
        while (open.isChanging() || open.isBehind() || character.isRevising()) {
            character.advance();
            open.advance(0);
            LockSupport.parkNanos(1_000_000);
        }
    }
}
