package maquette.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.character.Characters;
import maquette.api.character.Colour;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.History;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.files.OpenOptions;
import maquette.api.generator.Generator;
import maquette.api.mask.Mask;
import maquette.api.mask.Stroke;
import maquette.api.mask.Value;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.api.shape.Carving;
import maquette.api.texture.Look;
import maquette.api.texture.Looks;
import maquette.api.texture.TextureLayer;
import maquette.api.wardrobe.Garment;
import maquette.api.wardrobe.Outfit;
import maquette.mesh.Figure;
import org.joml.Vector3f;

/** How the work on a generated character grows with its layers, its garments and its history. */
final class CharacterScaling {
    private static final int SHAPE_LAYERS = 20;
    private static final int TEXTURE_LAYERS = 8;
    private static final int SLIDES = 100;
    private static final int STROKES = 10;
    private static final float BALL = 0.3f;
    private static final float BRUSH = 0.05f;

    private final Bench bench;
    private final Characters characters;
    private final Path file;
    private final Recipe bare;
    private final List<Garment> outfit;
    private final Figure body;

    /** Counts edits, so that each is one that no cache has seen. */
    private int edits;

    /** A recipe in the editor. */
    private record Open(Recipe recipe, Evaluator evaluator) {
        void show(Recipe edited) {
            evaluate(evaluator, edited);
        }
    }

    /** @param file where to save */
    CharacterScaling(Bench bench, Generator generator, Characters characters, Path file) {
        this.bench = bench;
        this.characters = characters;
        this.file = file;
        Recipe dressed =
                generator.characters(Map.of(Generator.SPECIES, "human"), false).apply(Generator.FIRST_SEED);
        outfit = dressed.outfit().garments();
        bare = dressed.withOutfit(Outfit.NONE).withLooks(Looks.PLAIN).withLayers(List.of());
        body = characters.evaluator().unshaped(bare, _ -> {});
    }

    void run() {
        shapeLayers();
        textureLayers();
        garments();
        history("slider steps", SLIDES, (recipe, _) -> recipe.withStrength("heavy", fresh()));
        history("strokes of sculpting", STROKES, this::sculpted);
        history("strokes of paint", STROKES, this::brushed);
    }

    private void shapeLayers() {
        List<String> shapes = body.shapeNames();
        IntFunction<ShapeLayer> masked = layer -> ShapeLayer.of(shapes.get(layer % SHAPE_LAYERS % shapes.size()), 0.1f)
                .withMask(ball(layer));
        growth("masked shape layers", SHAPE_LAYERS, count -> bare.withLayers(list(count, masked)))
                .measure("from nothing", open -> evaluate(characters.evaluator(), open.recipe))
                .measure(
                        "a slider",
                        open -> open.show(
                                open.recipe.withLayer(0, masked.apply(0).withStrength(fresh()))))
                .measure("saving and opening", open -> saveAndOpen(open.recipe));
    }

    private void textureLayers() {
        growth("texture layers", TEXTURE_LAYERS, count -> painted(list(count, layer -> tint(ball(layer)))))
                .measure(
                        "with every mask new",
                        open -> open.show(painted(list(skin(open).size(), this::newTint))))
                .measure("the lowest mask dragged", open -> {
                    List<TextureLayer> stack = new ArrayList<>(skin(open));
                    stack.set(0, newTint(0));
                    open.show(painted(stack));
                });
    }

    /** The outfit is worn ten times, each over the last. */
    private void garments() {
        IntFunction<Garment> garment =
                layer -> outfit.get(layer % outfit.size()).withSlot("slot " + layer);
        growth("garments", outfit.size(), count -> bare.withOutfit(Outfit.NONE.layered(list(count, garment))))
                .measure("a slider", open -> open.show(open.recipe.withStrength("heavy", fresh())))
                .measure(
                        "fitting them all",
                        open -> open.show(
                                open.recipe.withGarment(garment.apply(0).withLayer(- ++edits))));
    }

    /** As in the editor, every step is evaluated. */
    private void history(String steps, int usual, BiFunction<Recipe, Integer, Recipe> edit) {
        Evaluator evaluator = characters.evaluator();
        Growth.tenfold(bench, steps, usual, count -> edited(evaluator, count, edit))
                .measure("making them", history -> edited(evaluator, history.place(), edit))
                .measure("undoing them", history -> {
                    int last = history.place();
                    while (history.canUndo()) {
                        history.undo();
                        evaluate(evaluator, history.current());
                    }
                    history.goTo(last);
                })
                .measure("saving and opening", history -> saveAndOpen(history.current()));
    }

    private History edited(Evaluator evaluator, int steps, BiFunction<Recipe, Integer, Recipe> edit) {
        var history = new History(bare);
        for (int step = 0; step < steps; step++) {
            history.edit(edit.apply(history.current(), step));
            evaluate(evaluator, history.current());
        }
        return history;
    }

    private Growth<Open> growth(String items, int usual, IntFunction<Recipe> recipe) {
        return Growth.tenfold(bench, items, usual, count -> new Open(recipe.apply(count), characters.evaluator()));
    }

    private Recipe sculpted(Recipe recipe, int step) {
        List<Carving> sculpt = new ArrayList<>();
        recipe.layers().stream()
                .map(ShapeLayer::sculpt)
                .filter(Objects::nonNull)
                .forEach(sculpt::addAll);
        sculpt.add(new Carving(Carving.Tool.RAISE, stroke(step), Triple.ZERO, false));
        return recipe.withLayers(List.of(ShapeLayer.of("sculpt", 1).withSculpt(sculpt)));
    }

    private Recipe brushed(Recipe recipe, int step) {
        List<Stroke> strokes = new ArrayList<>();
        for (Mask mask : recipe.looks().layers().flatMap(TextureLayer::masks).toList()) {
            if (mask.parameters().get("strokes") instanceof Value.Strokes(List<Stroke> earlier)) {
                strokes.addAll(earlier);
            }
        }
        strokes.add(stroke(step));
        return painted(List.of(tint(Mask.of("painted").with("strokes", new Value.Strokes(strokes)))));
    }

    private Stroke stroke(int step) {
        return new Stroke(BRUSH, 0.5f, fresh(), List.of(somewhere(step)));
    }

    private Recipe painted(List<TextureLayer> stack) {
        return bare.withLook(Look.PLAIN.withStack("skin", stack));
    }

    private void saveAndOpen(Recipe recipe) {
        characters.save(recipe.withHeight(1 + fresh()), file);
        characters.open(file, OpenOptions.DEFAULT, _ -> {});
    }

    /** Each run of four has the same places, so that many layers cover as much each as a few do. */
    private Mask ball(int layer) {
        return Mask.of("radial")
                .with("centre", new Value.Point(somewhere(layer % 4)))
                .with("radius", BALL + layer * 1e-5f);
    }

    private TextureLayer newTint(int layer) {
        return tint(ball(layer).with("radius", BALL + fresh() / 100));
    }

    private OmniPoint somewhere(int index) {
        int point = (int) (7919L * index % body.points().count());
        return new OmniPoint.InWorld(Triple.of(body.points().position(point, new Vector3f())));
    }

    /** A strength that has not been used lately. */
    private float fresh() {
        return 0.2f + ++edits % 4999 / 10_000f;
    }

    private static TextureLayer tint(Mask mask) {
        return TextureLayer.tint(mask, new Colour(0.8f, 0.2f, 0.1f), 0.5f);
    }

    private static List<TextureLayer> skin(Open open) {
        return open.recipe.looks().first().layers().toList();
    }

    private static void evaluate(Evaluator evaluator, Recipe recipe) {
        Evaluation evaluation = evaluator.evaluate(recipe);
        if (!evaluation.problems().isEmpty()) {
            throw new Failure(evaluation.problems().getFirst());
        }
    }

    private static <T> List<T> list(int count, IntFunction<T> item) {
        return IntStream.range(0, count).mapToObj(item).toList();
    }
}
