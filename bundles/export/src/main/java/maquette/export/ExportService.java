package maquette.export;

import static maquette.api.NotRunning.required;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import maquette.api.character.Characters;
import maquette.api.character.Evaluation;
import maquette.api.character.Recipe;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.Pack;
import maquette.api.deform.Deformation;
import maquette.api.deform.Skinning;
import maquette.api.export.ExportOptions;
import maquette.api.export.Exports;
import maquette.api.files.FigureFiles;
import maquette.api.mask.Masks;
import maquette.api.motion.Humanoids;
import maquette.mesh.Figure;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.ComponentServiceObjects;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Gives a {@link Pipeline} its services. Each starts only when an option needs it. */
@Component
public final class ExportService implements Exports {
    private final FigureFiles files;

    @Reference(service = Characters.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Characters> characters;

    @Reference(service = Catalogue.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Catalogue> catalogue;

    @Reference(service = Deformation.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Deformation> deformation;

    @Reference(service = Humanoids.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Humanoids> humanoids;

    @Reference(service = Masks.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Masks> masks;

    @Activate
    public ExportService(@Reference FigureFiles files) {
        this.files = files;
    }

    @Override
    public void save(Figure figure, ExportOptions options, Path file, Consumer<String> notes, DoubleConsumer progress) {
        pipeline(Skinning.LINEAR).save(figure, options, file, notes, progress);
    }

    @Override
    public void save(
            Recipe recipe,
            Evaluation evaluation,
            ExportOptions options,
            Path file,
            Consumer<String> notes,
            DoubleConsumer progress) {
        progress.accept(0);
        Figure figure = evaluation.figure();
        List<String> all = Stream.concat(figure.shapeNames().stream(), evaluation.shapes().stream())
                .distinct()
                .toList();
        List<String> wanted = Choice.shapes(options.shapes(), figure.shapeNames(), all, file);
        if (!Set.copyOf(figure.shapeNames()).containsAll(wanted)) {
            Evaluation again = required(characters, "character")
                    .getService()
                    .evaluator()
                    .evaluate(Choice.adjustable(recipe, wanted));
            again.problems().stream()
                    .filter(problem -> !evaluation.problems().contains(problem))
                    .forEach(problem -> notes.accept(file + ": " + problem));
            figure = again.figure();
        }
        List<Pack> packs = recipe.packs().isEmpty()
                ? List.of()
                : required(catalogue, "packs").getService().packs();
        pipeline(recipe.skinning())
                .save(
                        Credits.added(
                                Choice.withShapes(
                                        Choice.withClips(figure, options.clips(), file),
                                        Set.copyOf(wanted)::contains,
                                        note -> notes.accept(file + ": " + note)),
                                Credits.of(recipe, packs, files)),
                        options.with(draft -> {
                            draft.shapes = ExportOptions.DEFAULT.shapes();
                            draft.mush = Objects.requireNonNullElse(draft.mush, recipe.mush());
                            draft.corrections = recipe.movement().corrections().and(draft.corrections);
                        }),
                        file,
                        notes,
                        progress);
    }

    private Pipeline pipeline(String skinning) {
        return new Pipeline(
                files,
                () -> required(deformation, "deform").getService(),
                () -> required(humanoids, "motion").getService(),
                image -> required(masks, "mask")
                        .getService()
                        .bitmap(new Content.Embedded(image.name(), new Blob(image.bytes()))),
                skinning);
    }
}
