package maquette.cli;

import static maquette.api.NotRunning.required;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.character.Characters;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.content.Content;
import maquette.api.deform.Deformation;
import maquette.api.files.FigureFiles;
import maquette.api.files.OpenOptions;
import maquette.api.mask.Masks;
import maquette.api.motion.Humanoids;
import maquette.api.motion.Movement;
import maquette.api.motion.Springs;
import maquette.api.texture.Looks;
import maquette.mesh.Figure;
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

    @Reference(service = Humanoids.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Humanoids> humanoids;

    @Reference(service = Springs.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Springs> springs;

    @Reference(service = Deformation.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Deformation> deformation;

    @Activate
    public Subjects(
            @Reference FigureFiles files,
            @Reference(service = Characters.class) ComponentServiceObjects<Characters> characters) {
        this.files = files;
        this.characters = characters;
    }

    /** @param change what the subcommand's own options do to a character */
    Subject open(Input input, UnaryOperator<Recipe> change) {
        return open(input, change, Evaluation::figure);
    }

    /** @param finish makes the figure of a character */
    Subject open(Input input, UnaryOperator<Recipe> change, Function<Evaluation, Figure> finish) {
        if (input.isPlain()) {
            return Subject.of(
                    files.open(input.path, input.arguments.options(), input::note),
                    clipFiles(Movement.DEFAULT.withSwinging(false).withCorrections(input.motion.corrections())));
        }
        Evaluated character = character(input, List.of(), change);
        Recipe recipe = character.recipe();
        Evaluation evaluation = character.evaluation();
        return new Subject(
                finish.apply(evaluation),
                evaluation.shapes(),
                recipe,
                evaluation.problems(),
                clipFiles(recipe.movement()));
    }

    record Evaluated(Recipe recipe, Evaluation evaluation) {}

    /** The input as a character, with all that the command line adds to it. */
    Evaluated character(Input input, List<Path> clips, UnaryOperator<Recipe> change) {
        Recipe opened = recipe(input, input::note);
        Recipe recipe = change.apply(moving(input, input.motion, clips, altered(input, opened)));
        return new Evaluated(recipe, evaluate(input, opened, recipe));
    }

    /** Writes the input as a character. One whose packs are all absent is still written, as it is. */
    void save(Input input, List<Path> clips, Path output) {
        Recipe opened = recipe(input, input::note);
        Recipe recipe = moving(input, input.motion, clips, altered(input, opened));
        try {
            evaluate(
                    input,
                    opened,
                    recipe.withLooks(
                            recipe.looks().withSize(input.looks.addsLayers() ? Looks.SMALLEST : Looks.UNTEXTURED)));
        } catch (Failure failure) {
            if (!recipe.equals(opened)) {
                throw failure;
            }
            input.note(String.valueOf(failure.getMessage()));
        }
        characters.getService().save(recipe, output);
    }

    Recipe recipe(Input input, Consumer<String> notes) {
        return input.packed.applied(
                input.arguments.recipe(input.path, characters.getService(), notes),
                characters.getService(),
                () -> required(deformation, "deform").getService().methods(),
                input);
    }

    Recipe looked(LookArguments looks, Recipe recipe, Invocation invocation) {
        return looks.apply(recipe, new MaskText(this::masks, files), invocation);
    }

    /** A mask, on the figure that a layer's mask would be evaluated on. That one still has its regions. */
    float[] weights(Term mask, Subject subject) {
        Recipe recipe = subject.recipe();
        Figure figure = recipe == null
                ? subject.figure()
                : evaluator()
                        .evaluate(recipe.withLooks(recipe.looks().withSize(Looks.UNTEXTURED)))
                        .shaped()
                        .base();
        return masks().weights(new MaskText(this::masks, files).read(mask), figure);
    }

    Evaluator evaluator() {
        return characters.getService().evaluator();
    }

    /** A character with the springs, corrections and files of clips that the command line adds. */
    Recipe moving(Invocation invocation, MotionArguments motion, List<Path> clips, Recipe recipe) {
        Recipe sprung = motion.apply(recipe, new MaskText(this::masks, files), invocation);
        Stream<Content> added =
                clips.stream().map(file -> characters.getService().clipFile(file));
        return sprung.withMovement(sprung.movement()
                .withClips(Stream.concat(sprung.movement().clips().stream(), added)
                        .distinct()
                        .toList()));
    }

    /** A file's size, textures and the like do not matter to its clips, so what its importer notes is dropped. */
    private ClipFiles clipFiles(Movement movement) {
        return new ClipFiles(
                file -> files.open(file, OpenOptions.DEFAULT, _ -> {}),
                movement,
                () -> required(humanoids, "motion").getService(),
                () -> required(springs, "motion").getService());
    }

    private Recipe altered(Input input, Recipe opened) {
        return attached(input.attachments, layered(input, looked(input.looks, opened, input)), input);
    }

    private Recipe layered(Input input, Recipe recipe) {
        try {
            var text = new LayerText(new MaskText(this::masks, files));
            return input.outfit
                    .applied(recipe, input)
                    .withLayers(Stream.concat(
                                    recipe.layers().stream(),
                                    input.layers.stream().map(text::read))
                            .toList());
        } catch (TypeConversionException | IllegalArgumentException e) {
            throw input.misuse("--layer: " + e.getMessage());
        }
    }

    Recipe attached(AttachmentArguments attachments, Recipe recipe, Invocation invocation) {
        var text = new AttachmentText(
                new MaskText(this::masks, files),
                file -> characters
                        .getService()
                        .open(file, OpenOptions.DEFAULT, invocation::note)
                        .parts()
                        .getFirst()
                        .content());
        return attachments.applied(recipe, text, invocation);
    }

    /** What the file asks for may be left out, with a note. What the command line asks for may not. */
    private Evaluation evaluate(Input input, Recipe opened, Recipe recipe) {
        Evaluation evaluation;
        try {
            Evaluator evaluator = evaluator();
            evaluation = evaluator.evaluate(recipe);
            if (!input.attachments.isEmpty() && !evaluation.problems().isEmpty()) {
                List<String> added = new ArrayList<>(evaluation.problems());
                evaluator
                        .evaluate(recipe.withAttachments(opened.attachments()))
                        .problems()
                        .forEach(added::remove);
                if (!added.isEmpty()) {
                    throw new Failure(added.getFirst().replace(" is left out:", ":"));
                }
            }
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
        input.looks.checkMaterials(evaluation.shaped().base(), input);
        Recipe unasked = recipe.withMovement(opened.movement())
                .withLooks(
                        input.looks.addsLayers()
                                ? opened.looks().withSize(recipe.looks().size())
                                : recipe.looks());
        if (!evaluation.problems().isEmpty() && !unasked.equals(recipe)) {
            List<String> old = evaluator().evaluate(unasked).problems();
            evaluation.problems().stream()
                    .filter(problem -> !old.contains(problem))
                    .findFirst()
                    .ifPresent(problem -> {
                        throw new Failure(input.path + ": " + problem);
                    });
        }
        evaluation.problems().forEach(problem -> input.note(input.path + ": " + problem));
        return evaluation;
    }

    private Masks masks() {
        return required(masks, "mask").getService();
    }
}
