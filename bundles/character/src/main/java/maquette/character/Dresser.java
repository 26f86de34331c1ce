package maquette.character;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.character.ShapeLayer;
import maquette.api.shape.Layer;
import maquette.api.shape.Shaped;
import maquette.api.shape.Shaper;
import maquette.api.shape.Shaping;
import maquette.api.wardrobe.Cloth;
import maquette.api.wardrobe.Form;
import maquette.api.wardrobe.Garment;
import maquette.api.wardrobe.Outfit;
import maquette.mesh.Conversion;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Offsets;
import org.joml.Quaternionf;

/** The dress stage of one evaluator. It keeps plain figures, and finds the provider's fitting anew for each recipe. */
final class Dresser {
    private final Workshop workshop;
    private final Socket<Shaping>.Loan<Shaper> shaper;
    private final Stage<Base> dressings = new Stage<>();
    private final Stage<Figure> stills = new Stage<>();
    private final Stage<List<Mesh>> hidings = new Stage<>();
    private final Stage<Figure> shown = new Stage<>();

    /** Resolves a stack of layers with the given variant of each shape, leaving out those that it cannot. */
    interface Resolver {
        List<Layer> resolve(List<ShapeLayer> stack, Function<String, Offsets> shapes);
    }

    Dresser(Workshop workshop) {
        this.workshop = workshop;
        shaper = workshop.shaping.loan();
    }

    Dressing dressing(Outfit outfit, Body body, Library library, Resolver resolver) {
        return new Dressing(outfit, body, library, resolver);
    }

    /** One outfit on one body, for the length of an evaluation. */
    final class Dressing {
        private final Outfit outfit;
        private final Body body;
        private final Library library;
        private final Resolver resolver;
        private final List<?> key;
        private final Optional<Fittings.Fitted> fitted;

        private Dressing(Outfit outfit, Body body, Library library, Resolver resolver) {
            this.outfit = outfit;
            this.body = body;
            this.library = library;
            this.resolver = resolver;
            boolean shaped = outfit.garments().stream()
                    .anyMatch(garment -> !garment.modelledOn().isEmpty());
            key = List.of(
                    body,
                    outfit.garments(),
                    workshop.packs(),
                    workshop.formats(),
                    workshop.fittings.changes(),
                    shaped ? List.of(library, workshop.maskTypes()) : List.of());
            fitted = outfit.garments().isEmpty()
                    ? Optional.empty()
                    : workshop.fittings.find().map(fittings -> fittings.on(body, key, this::clothes));
        }

        /** The base with the garments after its own points and meshes. */
        Base dress(Base base) {
            return outfit.garments().isEmpty() ? base : dressings.get(List.of(base, key), () -> dressed(base));
        }

        /** The positions of the dressed figure, given those that these layers gave the body. */
        float[] follow(List<ShapeLayer> stack, float[] tight) {
            return fitted.map(Fittings.Fitted::fitting)
                    .map(fitting -> fitting.follow(fitting.isLoose() ? form(stack, tight) : form(stack, tight, tight)))
                    .orElse(tight);
        }

        /** A dressed figure as it is shown. Its meshes stay the same objects while only its materials change. */
        Shaped hide(Shaped form) {
            if (!outfit.hidesCovered() || fitted.isEmpty()) {
                return form;
            }
            Figure dressed = form.base();
            Figure base = shown.get(
                    List.of(dressed, key),
                    () -> dressed.withMeshes(hidings.get(
                            List.of(dressed.meshes(), key),
                            () -> fitted.get().fitting().hide(dressed).meshes())));
            return new Shaped(base, form.positions(), form.skeleton(), form.clips());
        }

        private Base dressed(Base base) {
            List<String> problems = new ArrayList<>(base.problems());
            if (fitted.isEmpty()) {
                problems.add("the garments are left out: the wardrobe bundle is not running");
                return new Base(base.figure(), problems);
            }
            problems.addAll(fitted.get().problems());
            return new Base(
                    fitted.get()
                            .fitting()
                            .dress(
                                    base.figure(),
                                    shape -> library.isMap(shape.name())
                                            ? library.loose(shape.name())
                                            : shape.offsets()),
                    problems);
        }

        private List<Cloth> clothes(Consumer<String> problems) {
            List<Cloth> clothes = new ArrayList<>();
            Map<List<ShapeLayer>, Form> mannequins = new HashMap<>();
            for (Garment garment : outfit.garments()) {
                try {
                    Optional<Cloth> bound = workshop.baseMesh(body).flatMap(mesh -> mesh.cloth(garment.content()));
                    if (bound.isPresent()) {
                        Cloth cloth = bound.get();
                        clothes.add(new Cloth(
                                cloth.name(),
                                cloth.figure(),
                                Form.of(body.figure().points().positions()),
                                cloth.binding()));
                        continue;
                    }
                    Figure figure = body.alterations().applyTo(workshop.figure(garment.content()));
                    clothes.add(new Cloth(
                            garment.name(),
                            garment.scale() == 1
                                    ? figure
                                    : new Conversion(1 / garment.scale(), new Quaternionf()).apply(figure),
                            mannequins.computeIfAbsent(
                                    garment.modelledOn(),
                                    stack -> form(stack, positions(resolver.resolve(stack, library::shape)))),
                            null));
                } catch (Failure failure) {
                    problems.accept("the garment '" + garment.name() + "' is left out: " + failure.getMessage());
                }
            }
            return clothes;
        }

        private Form form(List<ShapeLayer> stack, float[] tight) {
            List<String> maps = stack.stream()
                    .flatMap(layer -> Stream.of(layer.shape(), layer.opposite()))
                    .filter(name -> name != null && library.isMap(name))
                    .toList();
            return form(stack, tight, maps.isEmpty() ? tight : positions(resolver.resolve(stack, library::loose)));
        }

        private Form form(List<ShapeLayer> stack, float[] tight, float[] loose) {
            return new Form(tight, loose, library.sliders(stack).strengths());
        }

        private float[] positions(List<Layer> layers) {
            Figure still = stills.get(List.of(body), () -> body.figure().withClips(List.of()));
            return layers.isEmpty()
                    ? still.points().positions()
                    : shaper.get(List.of(still), shaping -> shaping.shaper(still))
                            .shape(layers)
                            .positions();
        }
    }
}
