package maquette.character;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.mask.Mask;
import maquette.api.shape.Layer;
import maquette.api.shape.Shaped;
import maquette.api.shape.Shaper;
import maquette.api.shape.Shaping;
import maquette.mesh.Figure;
import maquette.mesh.Offsets;

/** Parts make a body; with maps, a library of shapes; with clips, a base; and with masked layers, a form, which garments follow. */
final class StagedEvaluator implements Evaluator {
    private final Workshop workshop;
    private final Mover mover;
    private final Riders riders;
    private final Dresser dresser;
    private final Stage<Body> bodies = new Stage<>();
    private final Stage<Library> libraries = new Stage<>();
    private final Stage<Base> bases = new Stage<>();
    private final Stage<Sculptor> sculptors = new Stage<>();
    private final Colouring colouring;
    private final Socket<Shaping>.Loan<Shaper> shaper;
    private final Stage<Map<Mask, float[]>> weights = new Stage<>();
    private final Stage<Map<Mask, float[]>> dressedWeights = new Stage<>();

    StagedEvaluator(Workshop workshop) {
        this.workshop = workshop;
        shaper = workshop.shaping.loan();
        dresser = new Dresser(workshop);
        mover = new Mover(workshop);
        riders = new Riders(workshop);
        colouring = new Colouring(workshop);
    }

    @Override
    public Evaluation evaluate(Recipe recipe) {
        Body body = body(recipe);
        Library library = library(recipe, body);
        List<String> animatable = recipe.animatable();
        Base base = bases.get(
                List.of(library, animatable, recipe.clips()),
                () -> Base.of(workshop, library, animatable, recipe.clips()));
        Function<Mask, float[]> masks = masks(recipe, weights, body.figure());
        Sculptor sculptor = sculptors
                .get(List.of(body, workshop.maskTypes()), () -> new Sculptor(workshop, body.figure()))
                .keeping(recipe.layers());
        Dresser.Dressing dressing = dresser.dressing(
                recipe.outfit(),
                body,
                library,
                (stack, shapes) -> resolve(stack, masks, library, sculptor, shapes, new HashMap<>()));
        Base dressed = dressing.dress(base);
        Function<Mask, float[]> paints = dressed.equals(base) ? masks : masks(recipe, dressedWeights, dressed.figure());
        Base coloured = colouring.on(dressed, body.figure().shapes(), recipe, paints);

        List<String> problems = problems(body, library, coloured);
        Map<Integer, String> skipped = new TreeMap<>();
        List<Layer> layers = resolve(recipe.layers(), masks, library, sculptor, library::shape, skipped);
        skipped.forEach((index, cause) ->
                problems.add("the layer '" + recipe.layers().get(index).shape() + "' is left out: " + cause));
        Shaped form = shape(base.figure(), layers);
        float[] positions = dressing.follow(recipe.layers(), form.positions());
        Shaped moved = mover.move(
                new Shaped(coloured.figure(), positions, form.skeleton(), form.clips()), recipe.movement(), problems);
        Shaped ridden = riders.on(dressing.hide(moved), body, recipe, masks, problems::add);
        return new Evaluation(
                ridden,
                recipe.height() == null ? 1 : scale(recipe.height(), body.height(form.positions()), problems),
                library.names(),
                List.copyOf(problems),
                Map.copyOf(skipped),
                body.figure(),
                dressed.figure());
    }

    @Override
    public Figure unshaped(Recipe recipe, Consumer<String> problems) {
        Body body = body(recipe);
        Library library = library(recipe, body);
        Base base = Paintwork.on(
                Base.of(workshop, library, library.names(), recipe.clips()),
                recipe.colours(),
                recipe.looks().first(),
                masks(recipe, weights, body.figure()));
        problems(body, library, base).forEach(problems);
        return base.figure();
    }

    private Body body(Recipe recipe) {
        return bodies.get(
                List.of(recipe.parts(), workshop.packs(), workshop.formats()), () -> workshop.body(recipe.parts()));
    }

    private Library library(Recipe recipe, Body body) {
        return libraries.get(
                List.of(body, recipe.maps(), workshop.samples.changes(), workshop.fittings.changes()),
                () -> new Library(workshop, body, recipe.maps()));
    }

    /** The weights of the recipe's masks, each worked out once. */
    private Function<Mask, float[]> masks(Recipe recipe, Stage<Map<Mask, float[]>> stage, Figure figure) {
        Map<Mask, float[]> known = stage.get(List.of(figure, workshop.maskTypes()), HashMap::new);
        known.keySet().retainAll(recipe.masks());
        return mask -> known.computeIfAbsent(mask, _ -> workshop.masks.get().weights(mask, figure));
    }

    /** A layer that lacks its mask is left out, since acting everywhere would be further from what was meant. */
    private List<Layer> resolve(
            List<ShapeLayer> stack,
            Function<Mask, float[]> masks,
            Library library,
            Sculptor sculptor,
            Function<String, Offsets> shapes,
            Map<Integer, String> skipped) {
        library.prepare(stack.stream()
                .flatMap(layer -> Stream.of(layer.shape(), layer.opposite()))
                .filter(Objects::nonNull)
                .toList());
        List<Layer> layers = new ArrayList<>();
        Sliders sliders = library.sliders(stack);
        if (!sliders.layers().isEmpty()) {
            layers.add(Layer.of(library.blend(sliders), 1));
        }
        for (int index = 0; index < stack.size(); index++) {
            if (sliders.layers().contains(index)) {
                continue;
            }
            ShapeLayer layer = stack.get(index);
            try {
                Offsets shape = layer.sculpt() == null ? shapes.apply(layer.shape()) : sculptor.shape(layer.sculpt());
                Offsets opposite = layer.opposite() == null ? Offsets.NONE : shapes.apply(layer.opposite());
                float[] mask = layer.mask() == null ? null : masks.apply(layer.mask());
                layers.add(new Layer(shape, opposite, mask, layer.applied(), layer.blend(), layer.side()));
            } catch (Failure failure) {
                skipped.put(index, String.valueOf(failure.getMessage()));
            }
        }
        return layers;
    }

    private Shaped shape(Figure base, List<Layer> layers) {
        return layers.isEmpty()
                ? new Shaped(base, base.points().positions(), base.skeleton(), base.clips())
                : shaper.get(List.of(base), shaping -> shaping.shaper(base)).shape(layers);
    }

    private static float scale(float wanted, float height, List<String> problems) {
        if (height >= Recipe.SHORTEST) {
            return wanted / height;
        }
        problems.add("the height is left out: the body has none to scale");
        return 1;
    }

    private static List<String> problems(Body body, Library library, Base base) {
        List<String> problems = new ArrayList<>(body.problems());
        problems.addAll(library.problems());
        problems.addAll(base.problems());
        return problems;
    }
}
