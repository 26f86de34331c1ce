package maquette.cli;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.character.Characters;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.files.FigureFiles;
import maquette.api.mask.Masks;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.ComponentServiceObjects;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.TypeConversionException;

/** Opens the inputs of subcommands. A plain figure starts none of the services that characters need. */
@Component(service = Subjects.class)
public final class Subjects {
    private final FigureFiles files;
    private final ComponentServiceObjects<Characters> characters;

    @Reference(service = Masks.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Masks> masks;

    @Activate
    public Subjects(
            @Reference FigureFiles files,
            @Reference(service = Characters.class) ComponentServiceObjects<Characters> characters) {
        this.files = files;
        this.characters = characters;
    }

    /** @param change what the subcommand's own options do to a character */
    Subject open(Input input, UnaryOperator<Recipe> change) {
        if (input.isPlain()) {
            return Subject.of(files.open(input.path, input.arguments.options(), input::note));
        }
        Recipe opened = recipe(input, input::note);
        Recipe recipe = change.apply(layered(input, opened));
        Evaluation evaluation = evaluate(input, opened, recipe);
        return new Subject(evaluation.figure(), evaluation.shapes(), recipe, evaluation.problems());
    }

    /** Writes the input as a character. One whose packs are all absent is still written, as it is. */
    void save(Input input, Path output) {
        Recipe opened = recipe(input, input::note);
        Recipe recipe = layered(input, opened);
        try {
            evaluate(input, opened, recipe);
        } catch (Failure failure) {
            if (!input.layers.isEmpty()) {
                throw failure;
            }
            input.note(String.valueOf(failure.getMessage()));
        }
        characters.getService().save(recipe, output);
    }

    Recipe recipe(Input input, Consumer<String> notes) {
        return input.arguments.recipe(input.path, characters.getService(), notes);
    }

    Evaluator evaluator() {
        return characters.getService().evaluator();
    }

    private Recipe layered(Input input, Recipe recipe) {
        try {
            var text = new LayerText(new MaskText(this::masks, files));
            return recipe.withLayers(Stream.concat(
                            recipe.layers().stream(), input.layers.stream().map(text::read))
                    .toList());
        } catch (TypeConversionException | IllegalArgumentException e) {
            throw input.misuse("--layer: " + e.getMessage());
        }
    }

    /** What the file asks for may be left out, with a note. What the command line asks for may not. */
    private Evaluation evaluate(Input input, Recipe opened, Recipe recipe) {
        Evaluation evaluation;
        try {
            evaluation = evaluator().evaluate(recipe);
        } catch (Failure failure) {
            throw new Failure(input.path + ": " + failure.getMessage(), failure);
        }
        List<ShapeLayer> layers = recipe.layers();
        for (int index = 0; index < layers.size(); index++) {
            ShapeLayer layer = layers.get(index);
            String cause = evaluation.skipped().get(index);
            if (cause != null
                    && (index >= opened.layers().size()
                            || !layer.equals(opened.layers().get(index)))) {
                throw evaluation.shapes().contains(layer.shape())
                        ? new Failure(input.path + ": the layer '" + layer.shape() + "': " + cause)
                        : PoseArguments.unknown(input.path, "shape", layer.shape(), evaluation.shapes());
            }
        }
        evaluation.problems().forEach(problem -> input.note(input.path + ": " + problem));
        return evaluation;
    }

    private Masks masks() {
        ComponentServiceObjects<Masks> service = masks;
        if (service == null) {
            throw new Failure("the mask bundle is not running");
        }
        return service.getService();
    }
}
