package maquette.wardrobe.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.wardrobe.Cloth;
import maquette.api.wardrobe.Fitting;
import maquette.api.wardrobe.Form;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Lazy;
import maquette.mesh.Mesh;
import maquette.mesh.Offsets;
import maquette.mesh.Shape;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/** Garments one over another on a body. */
final class Layers implements Fitting {
    /** Rounding moves cloth less than this, as a share of the body's size. */
    private static final float STILL = 1e-6f;

    private final int bodyPoints;
    private final List<Worn> garments;
    private final Lazy<Sewing.Rest> atRest;
    private final Lazy<List<BitSet>> covers;

    private Layers(Figure body, List<Worn> garments) {
        this.garments = List.copyOf(garments);
        bodyPoints = body.points().count();
        atRest = new Lazy<>(
                () -> Sewing.Rest.of(this.garments, follow(Form.of(body.points().positions()))));
        covers = new Lazy<>(() -> {
            Influences weights = Sewing.influences(body.points().influences(), this.garments);
            return Stream.concat(
                            this.garments.stream().flatMap(worn -> worn.covered(weights)),
                            Stream.of(hiddenByBindings()))
                    .toList();
        });
    }

    static Layers of(Figure body, BitSet meshes, List<Cloth> clothes, Consumer<String> problems) {
        List<Worn> garments = new ArrayList<>();
        List<Lazy<Cut>> cuts = cuts(body, meshes, clothes);
        Map<Form, float[]> dressed = new HashMap<>();
        var depths = new Depths();
        for (int index = 0; index < clothes.size(); index++) {
            Cloth cloth = clothes.get(index);
            try {
                Cut cut = cuts.get(index).get();
                Skin skin = cut.skin();
                float[] under = dressed.compute(
                        cloth.mannequin(),
                        (form, begun) -> dressedIn(
                                garments,
                                form,
                                begun == null
                                        ? Arrays.copyOf(
                                                form.tight(), body.points().positions().length)
                                        : begun));
                List<Underlay> inner = cloth.binding() != null
                        ? List.of()
                        : Stream.concat(wornAlready(body, under, skin).stream(), depths.underlays(under, skin))
                                .toList();
                garments.add(new Worn(cloth, cut, under, inner));
                depths.add(garments.getLast());
            } catch (Failure failure) {
                problems.accept("the garment '" + cloth.name() + "' is left out: " + failure.getMessage());
            }
        }
        return new Layers(body, garments);
    }

    /** No garment's cut depends on another's, so all are found side by side. */
    private static List<Lazy<Cut>> cuts(Figure body, BitSet meshes, List<Cloth> clothes) {
        Map<Form, Skin> skins = new ConcurrentHashMap<>();
        List<Lazy<Cut>> cuts = clothes.stream()
                .map(cloth -> new Lazy<>(() -> {
                    Skin skin = skins.computeIfAbsent(cloth.mannequin(), form -> Skin.of(body, meshes, form.tight()));
                    if (cloth.binding() == null) {
                        Misfit.check(cloth.figure(), skin);
                    }
                    return Cut.of(cloth.figure(), skin);
                }))
                .toList();
        cuts.parallelStream().forEach(cut -> {
            try {
                cut.get();
            } catch (Failure _) {
                // The garment meets the failure again in its turn, and reports it.
            }
        });
        return cuts;
    }

    @Override
    public Figure dress(Figure body, Function<Shape, Offsets> loose) {
        float[] rest = atRest.get().positions();
        var support = new BitSet();
        garments.forEach(worn -> worn.markSupport(support));
        List<Shape> shapes = body.shapes().parallelStream()
                .map(shape -> IntStream.of(shape.offsets().indices()).anyMatch(support::get)
                        ? shape.withOffsets(
                                followed(body, shape, isLoose() ? loose.apply(shape) : shape.offsets(), rest))
                        : shape)
                .toList();
        return Sewing.of(body.withShapes(shapes), garments, atRest.get());
    }

    @Override
    public float[] follow(Form form) {
        return dressedIn(garments, form, Arrays.copyOf(form.tight(), 3 * bodyPoints));
    }

    /** @param begun the positions of the body in that form, and of any inner garments that have followed it already */
    private static float[] dressedIn(List<Worn> garments, Form form, float[] begun) {
        if (garments.isEmpty()) {
            return begun;
        }
        float[] positions = Arrays.copyOf(begun, 3 * garments.getLast().end());
        garments.stream()
                .filter(worn -> 3 * worn.first() >= begun.length)
                .forEach(worn -> worn.follow(form, positions));
        return positions;
    }

    @Override
    public boolean isLoose() {
        return garments.stream().anyMatch(Worn::isLoose);
    }

    @Override
    public Figure hide(Figure dressed) {
        return Hiding.of(dressed, covers.get());
    }

    private BitSet hiddenByBindings() {
        var hidden = new BitSet();
        List<Cloth.Binding> outer = new ArrayList<>();
        for (Worn worn : garments.reversed()) {
            Cloth.Binding binding = worn.cloth().binding();
            if (binding != null) {
                hidden.or(binding.hidden());
                outer.forEach(
                        over -> binding.hiddenBy(over).stream().forEach(point -> hidden.set(worn.first() + point)));
                outer.add(binding);
            }
        }
        return hidden;
    }

    /** A shape's offsets, and after them what it does to the cloth. */
    private Offsets followed(Figure body, Shape shape, Offsets loose, float[] rest) {
        Offsets own = shape.offsets();
        var form = new Form(
                body.points().positions().clone(), body.points().positions().clone(), Map.of(shape.name(), 1f));
        own.addTo(form.tight(), 1);
        loose.addTo(form.loose(), 1);
        float[] shaped = follow(form);
        var offsets = new Offsets.Builder();
        var move = new Vector3f();
        var before = new Vector3f();
        for (int i = 0; i < own.size(); i++) {
            offsets.add(own.indices()[i], Vectors.get(own.values(), i, move));
        }
        float still = STILL * garments.getFirst().cut().skin().size();
        for (int point = bodyPoints; point < rest.length / 3; point++) {
            if (Vectors.get(shaped, point, move)
                            .sub(Vectors.get(rest, point, before))
                            .length()
                    > still) {
                offsets.add(point, move);
            }
        }
        return offsets.build();
    }

    /** Those of the garments that were fitted. */
    List<String> names() {
        return garments.stream().map(worn -> worn.cloth().name()).toList();
    }

    /** The meshes of a dressed figure that are anchored as cloth. */
    static List<Mesh> cloth(Figure dressed) {
        var tied = new BitSet();
        IntStream.of(dressed.points().anchors().cloth().points()).forEach(tied::set);
        return dressed.meshes().stream()
                .filter(mesh -> IntStream.of(mesh.vertices().points()).allMatch(tied::get))
                .toList();
    }

    private static Optional<Underlay> wornAlready(Figure body, float[] positions, Skin skin) {
        int[] triangles = body.withMeshes(cloth(body)).pointTriangles();
        return triangles.length == 0
                ? Optional.empty()
                : Optional.of(Underlay.of(triangles, body.points().anchors().cloth(), positions, skin));
    }
}
