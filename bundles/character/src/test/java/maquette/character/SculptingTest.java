package maquette.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.mask.Arguments;
import maquette.api.mask.MaskType;
import maquette.api.mask.Stroke;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.api.shape.Carving;
import maquette.mask.MaskService;
import maquette.mask.Mirror;
import maquette.mask.Painted;
import maquette.mask.Radial;
import maquette.mesh.Bounds;
import maquette.mesh.Vectors;
import maquette.omnipoint.OmniPointService;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SculptingTest {
    private final Fixture fixture = new Fixture();
    private final Evaluator evaluator = fixture.characters.evaluator();
    private final Recipe plain = fixture.recipe(Tubes.between(0, 1, "root", "top"));
    private final float[] rest = evaluator.evaluate(plain).shaped().positions();

    /** The point that lies farthest to the left. */
    private final int side = IntStream.range(0, rest.length / 3)
            .boxed()
            .max(Comparator.comparingDouble(point -> rest[3 * point]))
            .orElseThrow();

    private final Vector3f place = Vectors.get(rest, side, new Vector3f());
    private final Stroke dab = new Stroke(place.x / 2, 0.5f, 1, List.of(new OmniPoint.InWorld(Triple.of(place))));
    private final Carving pull = new Carving(Carving.Tool.PULL, dab, new Triple(0.1f, 0, 0), false);

    private final AtomicInteger brushings = new AtomicInteger();

    SculptingTest() {
        var masks = new MaskService(new OmniPointService(), null);
        List.of(new Radial(), new Counted(new Painted(), brushings), new Mirror())
                .forEach(masks::addType);
        fixture.characters.workshop.masks.plug(() -> masks);
    }

    @Test
    void aPullMovesWhatItHoldsAndAMirroredOneBothSides() {
        Bounds one = Bounds.of(sculpted(pull));
        Bounds both = Bounds.of(sculpted(new Carving(pull.tool(), dab, pull.pull(), true)));

        assertThat(one.max().x()).isCloseTo(place.x + 0.1f, within(1e-5f));
        assertThat(one.min().x()).isEqualTo(Bounds.of(rest).min().x());
        assertThat(both.min().x()).isCloseTo(-place.x - 0.1f, within(1e-5f));
    }

    @Test
    void raisingGoesOutwardsAndSmoothingTakesItBack() {
        var raise = new Carving(Carving.Tool.RAISE, dab, Triple.ZERO, false);
        float raised = sculpted(raise)[3 * side];

        assertThat(raised).isGreaterThan(place.x).isLessThanOrEqualTo(place.x + dab.radius() / 4);
        assertThat(sculpted(raise, new Carving(Carving.Tool.SMOOTH, dab, Triple.ZERO, false))[3 * side])
                .isLessThan(raised);
    }

    @Test
    void strokesAreSavedAndComeOutAlikeWithNothingRemembered(@TempDir Path folder) {
        sculpted(pull);
        float[] stepwise = sculpted(pull, pull);
        fixture.characters.save(recipe(pull, pull), folder.resolve("sculpted.maq"));
        Recipe opened = fixture.open(folder.resolve("sculpted.maq"));

        assertThat(opened.layers()).isEqualTo(recipe(pull, pull).layers());
        assertThat(fixture.characters.evaluator().evaluate(opened).shaped().positions())
                .containsExactly(stepwise, within(1e-6f));
    }

    @Test
    void undoingStrokesGivesTheEarlierShapesBackAndCarvesNothing() {
        var raise = new Carving(Carving.Tool.RAISE, dab, Triple.ZERO, false);
        var smooth = new Carving(Carving.Tool.SMOOTH, dab, Triple.ZERO, false);
        float[] one = sculpted(raise);
        float[] three = sculpted(raise, smooth, pull);
        sculpted(raise, smooth, pull, raise, smooth, pull);
        int before = brushings.get();

        assertThat(sculpted(raise, smooth, pull)).isEqualTo(three);
        assertThat(sculpted(raise)).isEqualTo(one);
        assertThat(brushings).hasValue(before).hasPositiveValue();
    }

    private Recipe recipe(Carving... strokes) {
        return plain.withLayer(ShapeLayer.of("mine", 1).withSculpt(List.of(strokes)));
    }

    private float[] sculpted(Carving... strokes) {
        Evaluation evaluation = evaluator.evaluate(recipe(strokes));
        assertThat(evaluation.problems()).isEmpty();
        return evaluation.shaped().positions();
    }

    private record Counted(MaskType type, AtomicInteger uses) implements MaskType {
        @Override
        public Description description() {
            return type.description();
        }

        @Override
        public maquette.api.mask.Field field(Arguments arguments) {
            uses.incrementAndGet();
            return type.field(arguments);
        }
    }
}
