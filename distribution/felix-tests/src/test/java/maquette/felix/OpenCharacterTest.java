package maquette.felix;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import maquette.api.character.Characters;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.files.OpenOptions;
import maquette.api.mask.Mask;
import maquette.api.mask.Value;
import maquette.api.morphmap.MorphMapBaker;
import maquette.api.omnipoint.Name;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.mesh.Figure;
import maquette.mesh.Shape;
import maquette.testing.Shared;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.ServiceReference;
import org.osgi.test.common.annotation.InjectBundleContext;
import org.osgi.test.common.annotation.InjectService;
import org.osgi.test.junit5.context.BundleContextExtension;
import org.osgi.test.junit5.service.ServiceExtension;

/** The bundles that shape a character are updated while it is open. */
@ExtendWith({BundleContextExtension.class, ServiceExtension.class})
@Timeout(300)
class OpenCharacterTest {
    @InjectBundleContext
    BundleContext context;

    @InjectService
    Characters characters;

    @ParameterizedTest
    @ValueSource(strings = {"maquette.shape", "maquette.mask", "maquette.morphmap", "maquette.omnipoint"})
    void itEvaluatesAsBeforeAndTheOldCodeIsCollected(String name)
            throws IOException, BundleException, InterruptedException {
        Evaluator open = characters.evaluator();
        Recipe recipe = usingEveryBundle(open);
        Evaluation before = open.evaluate(recipe);
        assertThat(before.shaped().positions())
                .isNotEqualTo(before.shaped().base().points().positions());
        var bundle = Swappable.named(name, context);
        var old = bundle.classLoader();

        bundle.update();

        assertThat(Swappable.isCollected(old)).isTrue();
        for (Evaluator evaluator : List.of(open, characters.evaluator())) {
            Evaluation after = evaluator.evaluate(recipe);
            assertThat(after.problems()).isEmpty();
            assertThat(after.shaped().positions()).isEqualTo(before.shaped().positions());
            assertThat(after.shaped().skeleton()).isEqualTo(before.shaped().skeleton());
        }
    }

    /** A layer of a morph map, masked round a joint. */
    private Recipe usingEveryBundle(Evaluator evaluator) throws IOException {
        Recipe recipe = characters.open(Shared.benchmarkFigure(0), OpenOptions.DEFAULT, _ -> {});
        Figure figure = evaluator.unshaped(recipe, _ -> {});
        var joint = Name.ofJoint(figure.skeleton(), figure.points().influences().heaviest(0));
        Mask mask = Mask.of("radial").with("centre", new Value.Point(new OmniPoint.AtJoint(joint, Triple.ZERO)));
        Figure source = figure.withShapes(
                List.of(new Shape("mapped", figure.shapes().getFirst().offsets(), 0)));
        ServiceReference<MorphMapBaker> baker = context.getServiceReference(MorphMapBaker.class);
        try {
            return recipe.withMaps(List.of(context.getService(baker)
                            .bake("maps", source, new MorphMapBaker.Settings(256, true), _ -> {})))
                    .withLayer(ShapeLayer.of("mapped", 1).withMask(mask));
        } finally {
            context.ungetService(baker);
        }
    }
}
