package maquette.character;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.character.Bodiless;
import maquette.api.character.Characters;
import maquette.api.character.Colour;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.Part;
import maquette.api.character.Recipe;
import maquette.api.character.Unknown;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.files.FileName;
import maquette.api.files.OpenOptions;
import maquette.api.morphmap.MorphMaps;
import maquette.api.texture.Look;
import maquette.api.texture.Looks;
import maquette.api.wardrobe.Garment;
import maquette.mesh.Figure;
import maquette.mesh.Shape;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** Opens and saves characters, and follows the services that their evaluators call as those come and go. */
@Component
public final class CharacterService implements Characters {
    final Workshop workshop = new Workshop();
    private final Links links = new Links(workshop);
    private List<Lead> leads = List.of();

    /** A service that runs outside a framework, on providers that never change. */
    public static CharacterService on(Object... providers) {
        var service = new CharacterService();
        for (Socket<?> socket : service.workshop.sockets()) {
            Stream.of(providers).filter(socket.service()::isInstance).forEach(provider -> socket.plug(() -> provider));
        }
        return service;
    }

    @Activate
    void follow(BundleContext context) {
        leads = workshop.sockets().stream()
                .map(socket -> new Lead(context, socket))
                .toList();
        leads.forEach(Lead::open);
    }

    @Deactivate
    void close() {
        leads.forEach(Lead::close);
    }

    @Override
    public Recipe open(Path file, OpenOptions options, Consumer<String> notes) {
        if (Characters.isCharacter(file)) {
            if (options.units() != null || options.up() != OpenOptions.Up.Y) {
                notes.accept(file + ": a character is in metres with Y up, so --units and --up change nothing");
            }
            return links.opened(RecipeJson.read(file.toString(), Archive.read(file)), file, options, notes);
        }
        Optional<Recipe> based = workshop.baseMeshes.find().flatMap(meshes -> meshes.open(file, options, notes));
        if (based.isPresent()) {
            return based.get();
        }
        Import body = Import.of(workshop.files.get(), file, options, notes);
        workshop.remember(body.content(), body.figure());
        return Recipe.EMPTY
                .withPart(Part.of(Part.BODY, body.content()))
                .withExpressions(body.figure().shapeNames());
    }

    @Override
    public void save(Recipe recipe, Path file) {
        Map<String, Blob> entries = RecipeJson.write(Links.saved(recipe, file));
        Archive.checkFits(file, entries);
        workshop.files.get().write(file, Archive.write(entries), Archive.backupOf(file));
    }

    @Override
    public Recipe withMaps(Recipe recipe, Path folder, Consumer<String> notes) {
        MorphMaps maps = workshop.folders.get().read(folder);
        Samples.Laid laid = workshop.laid(maps, workshop.body(recipe.parts()));
        laid.notes().forEach(notes);
        List<MorphMaps> sets = Stream.concat(recipe.maps().stream().filter(set -> !set.equals(maps)), Stream.of(maps))
                .toList();
        List<String> expressions = Stream.concat(recipe.expressions().stream(), laid.maps().names().stream())
                .distinct()
                .toList();
        return recipe.withMaps(sets).withExpressions(expressions);
    }

    @Override
    public Content clipFile(Path file) {
        Import imported = Import.of(workshop.files.get(), file, OpenOptions.DEFAULT, _ -> {});
        if (imported.figure().clips().isEmpty()) {
            throw new Failure(file + ": it has no clip");
        }
        return imported.content();
    }

    @Override
    public Recipe withParts(Recipe recipe, List<Part> parts) {
        Figure after = workshop.body(parts).figure();
        try {
            var swap = new Swap(
                    workshop.omniPoints.get(), workshop.body(recipe.parts()).figure(), after);
            return swap.carry(recipe).withParts(parts);
        } catch (Bodiless _) {
            return recipe.withParts(parts);
        }
    }

    @Override
    public Recipe withScheme(Recipe recipe, Content content) {
        Recipe scheme = RecipeJson.read(content.toString(), Map.of(Archive.RECIPE, new Blob(workshop.bytes(content))));
        Map<String, Colour> colours = new HashMap<>(recipe.colours());
        colours.putAll(scheme.colours());
        return recipe.withColours(colours)
                .withLooks(recipe.looks()
                        .withFirst(
                                schemed(recipe.looks().first(), scheme.looks().first(), scheme))
                        .withSecond(
                                schemed(recipe.looks().second(), scheme.looks().second(), scheme)));
    }

    @Override
    public Recipe withItem(Recipe recipe, Content.Packed item) {
        return new Items(this, workshop).give(recipe, item);
    }

    private static Look schemed(Look own, Look given, Recipe scheme) {
        var stacks = new HashMap<>(own.stacks());
        stacks.keySet().removeAll(scheme.colours().keySet());
        stacks.keySet().removeAll(scheme.looks().first().stacks().keySet());
        stacks.putAll(given.map(layer -> layer.withKept(false)).stacks());
        return new Look(stacks).keeping(own);
    }

    @Override
    public byte[] scheme(Recipe recipe) {
        Map<String, Blob> entries = RecipeJson.write(Recipe.EMPTY
                .withColours(recipe.colours())
                .withLooks(Looks.PLAIN
                        .withFirst(recipe.looks().first())
                        .withSecond(recipe.looks().second())));
        if (entries.size() > 1) {
            throw new Failure("a colour scheme cannot embed a picture. Put the picture in a pack.");
        }
        return entries.values().iterator().next().bytes();
    }

    @Override
    public Garment garment(Recipe wearer, Path file, OpenOptions options, Consumer<String> notes) {
        Optional<Garment> bound =
                workshop.baseMeshes.find().flatMap(meshes -> meshes.garment(wearer, file, options, notes));
        if (bound.isPresent()) {
            return bound.get();
        }
        Import modelled = Import.of(workshop.files.get(), file, options, notes);
        Evaluation bare = evaluator()
                .evaluate(Recipe.EMPTY
                        .withParts(wearer.parts())
                        .withMaps(wearer.maps())
                        .withLayers(wearer.layers())
                        .withHeight(wearer.height()));
        Import fitting;
        try {
            fitting = modelled.changed(
                    workshop.fittings.get().fitter().tryOn(modelled.figure(), bare.figure()),
                    workshop.files.get(),
                    notes);
        } catch (Failure failure) {
            throw new Failure(file + ": " + failure.getMessage(), failure);
        }
        List<String> shapes =
                fitting.figure().shapes().stream().map(Shape::name).toList();
        if (!shapes.isEmpty()) {
            notes.accept(file + ": a garment follows the body's shapes, so its own are not used: "
                    + String.join(", ", shapes));
        }
        workshop.remember(fitting.content(), fitting.figure());
        return new Garment(
                new FileName(file.toString()).stem(),
                fitting.content(),
                wearer.outfit().outermost(),
                wearer.layers(),
                bare.scale(),
                Unknown.NOTHING);
    }

    @Override
    public Optional<Recipe> withAsset(Recipe recipe, Path file, OpenOptions options, Consumer<String> notes) {
        return workshop.baseMeshes.find().flatMap(meshes -> meshes.withAsset(recipe, file, options, notes));
    }

    @Override
    public Recipe reloaded(Recipe recipe, Consumer<String> notes) {
        return links.reloaded(recipe, notes);
    }

    @Override
    public Evaluator evaluator() {
        return new StagedEvaluator(workshop);
    }
}
