package maquette.mask;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Parameter;
import maquette.api.mask.Parameter.Kind;
import maquette.api.mask.Value;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.osgi.service.component.annotations.Component;

/**
 * A region that the figure names. Where it names none such, the meshes and materials of that name stand in, or else
 * what the shapes of that name move: first by their whole name, then by a word of it.
 */
@Component
public final class NamedRegion implements MaskType {
    private static final Parameter REGION = Parameter.required("region", "Region", Kind.REGION);
    private static final Parameter OPTIONAL = Parameter.of("optional", "Optional", Kind.FLAG, new Value.Flag(false));

    /** Between words, as in {@code nose-tip}, {@code Nose_01} and {@code noseSneerLeft}. */
    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

    /** A point that a shape moves by this share of its greatest move is wholly inside. */
    private static final float FULL_MOVE = 0.3f;

    @Override
    public Description description() {
        return Description.of("region", "Named region", REGION, OPTIONAL);
    }

    @Override
    public boolean isLocal(Mask mask) {
        return new Value.Flag(true).equals(mask.parameters().get(OPTIONAL.name()));
    }

    @Override
    public Field field(Arguments arguments) {
        Figure figure = arguments.figure();
        String name = arguments.text(REGION);
        if (arguments.flag(OPTIONAL) && !figure.points().regions().containsKey(name)) {
            return new Field.Even(0);
        }
        float[] weights = Optional.ofNullable(figure.points().regions().get(name))
                .or(() -> find(figure, name::equals))
                .or(() -> find(figure, name::equalsIgnoreCase))
                .or(() -> find(figure, other -> hasWords(other, name)))
                .orElseThrow(() -> new Failure("the region mask names \"" + name
                        + "\", and the figure has no region, mesh, material or shape so called. "
                        + Choices.of(names(figure))));
        return new Interpolated(weights, arguments.faces().corners());
    }

    static List<String> names(Figure figure) {
        if (!figure.points().regions().isEmpty()) {
            return List.copyOf(figure.points().regions().keySet());
        }
        return Stream.concat(
                        figure.meshes().stream().flatMap(mesh -> names(figure, mesh)),
                        figure.shapeNames().stream().sorted())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    private static Stream<String> names(Figure figure, Mesh mesh) {
        return mesh.material() == Mesh.NO_MATERIAL
                ? Stream.of(mesh.name())
                : Stream.of(mesh.name(), figure.materials().get(mesh.material()).name());
    }

    private static Optional<float[]> find(Figure figure, Predicate<String> matches) {
        int count = figure.points().count();
        return union(figure.points().regions().entrySet().stream()
                        .filter(region -> matches.test(region.getKey()))
                        .map(Map.Entry::getValue))
                .or(() -> union(figure.meshes().stream()
                        .filter(mesh -> names(figure, mesh).anyMatch(matches))
                        .map(mesh -> ofMesh(mesh, count))))
                .or(() -> union(figure.shapes().stream()
                        .filter(shape -> matches.test(shape.name()))
                        .map(shape -> ofShape(shape.offsets(), count))));
    }

    private static Optional<float[]> union(Stream<float[]> regions) {
        return regions.reduce((one, other) -> {
            float[] both = new float[one.length];
            for (int point = 0; point < both.length; point++) {
                both[point] = Math.max(one[point], other[point]);
            }
            return both;
        });
    }

    private static float[] ofMesh(Mesh mesh, int count) {
        float[] weights = new float[count];
        for (int vertex : mesh.triangles()) {
            weights[mesh.vertices().points()[vertex]] = 1;
        }
        return weights;
    }

    private static float[] ofShape(Offsets offsets, int count) {
        float[] weights = new float[count];
        var offset = new Vector3f();
        float greatest = Float.MIN_NORMAL;
        for (int i = 0; i < offsets.size(); i++) {
            greatest =
                    Math.max(greatest, Vectors.get(offsets.values(), i, offset).length());
        }
        for (int i = 0; i < offsets.size(); i++) {
            float move = Vectors.get(offsets.values(), i, offset).length();
            weights[offsets.indices()[i]] = Ramp.up(0, FULL_MOVE * greatest, move);
        }
        return weights;
    }

    /** Whole words, singular or plural: "ears" is in {@code Ear.L} and not in {@code forearm}. */
    private static boolean hasWords(String text, String wanted) {
        List<String> words = words(wanted);
        return !words.isEmpty() && words(text).containsAll(words);
    }

    private static List<String> words(String text) {
        return WORD_BREAK
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT).replaceFirst("(?<=..)s$", ""))
                .toList();
    }
}
