package maquette.character;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import maquette.api.character.Colour;
import maquette.api.character.Part;
import maquette.api.character.Recipe;
import maquette.api.character.ShapeLayer;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.mask.Mask;
import maquette.api.mask.Stroke;
import maquette.api.mask.Value;
import maquette.api.morphmap.MorphMaps;
import maquette.api.omnipoint.Name;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.api.shape.Blend;
import maquette.api.shape.Side;

/** Seeded edits that reach every kind of value that a recipe can hold, under awkward names. */
final class Edits {
    private static final List<String> NAMES =
            List.of("belly", "", "a/b~0", "../up.PNG", "épée 竜 🐉", "\"\\\n", "point", "C:\\x.glb", "null");

    private final Random random;

    Edits(long seed) {
        random = new Random(seed);
    }

    Recipe recipe(int edits) {
        return Stream.iterate(Recipe.EMPTY, this::edit).skip(edits).findFirst().orElseThrow();
    }

    /** A recipe that differs from this one. */
    Recipe edit(Recipe recipe) {
        int layers = recipe.layers().size();
        Recipe edited = switch (random.nextInt(11)) {
            case 0 -> recipe.withPart(random.nextBoolean() ? part().asWorn() : part());
            case 1 -> recipe.withMaps(some(this::maps));
            case 2 -> recipe.withExpressions(some(this::name));
            case 3 -> recipe.withHeight(random.nextBoolean() ? null : random.nextFloat(0.5f, 3));
            case 4 -> recipe.withColour(name(), new Colour(random.nextFloat(), 0, 1));
            case 5 -> recipe.withClips(some(this::content));
            case 6 -> recipe.withMush(random.nextInt(30));
            case 7 -> recipe.withStrength(name(), number());
            case 8 -> layers == 0 ? recipe : recipe.withoutLayer(random.nextInt(layers));
            default -> recipe.withLayer(layer());
        };
        return edited.equals(recipe) ? edit(recipe) : edited;
    }

    private Part part() {
        return Part.of(name(), content());
    }

    private ShapeLayer layer() {
        return ShapeLayer.of(name(), number())
                .withOpposite(random.nextBoolean() ? name() : null)
                .withMask(random.nextBoolean() ? mask(2) : null)
                .withBlend(pick(List.of(Blend.values())))
                .withSide(pick(List.of(Side.values())))
                .withStaysAnimatable(random.nextBoolean());
    }

    private Mask mask(int depth) {
        Mask mask = Mask.of(name());
        for (Value value : some(() -> value(depth))) {
            mask = mask.with(name(), value);
        }
        return mask;
    }

    private Value value(int depth) {
        return switch (random.nextInt(depth == 0 ? 7 : 8)) {
            case 0 -> new Value.Amount(number());
            case 1 -> new Value.Flag(random.nextBoolean());
            case 2 -> new Value.Text(name());
            case 3 -> new Value.Vector(triple());
            case 4 -> new Value.Point(point());
            case 5 -> new Value.Picture(content());
            case 6 -> new Value.Strokes(some(() -> new Stroke(0.1f, random.nextFloat(), -1, some(this::point))));
            default -> new Value.Nested(some(() -> mask(depth - 1)));
        };
    }

    private OmniPoint point() {
        var name = new Name(name(), random.nextInt(2));
        return switch (pick(List.of(OmniPoint.Kind.values()))) {
            case WORLD -> new OmniPoint.InWorld(triple());
            case JOINT -> new OmniPoint.AtJoint(name, triple());
            case BONE -> new OmniPoint.AlongBone(name, Name.of(name()), number(), triple());
            case SURFACE ->
                new OmniPoint.OnSurface(name, random.nextInt(1 << 24), 0.25f, random.nextFloat(0.75f), triple());
        };
    }

    private MorphMaps maps() {
        return random.nextBoolean()
                ? new MorphMaps.Packed(packed())
                : new MorphMaps.Embedded(name(), some(this::embedded));
    }

    private Content content() {
        return random.nextBoolean() ? packed() : embedded();
    }

    private Content.Packed packed() {
        return new Content.Packed(name(), name());
    }

    private Content.Embedded embedded() {
        return new Content.Embedded(name(), new Blob(new byte[random.nextInt(4)]));
    }

    private Triple triple() {
        return new Triple(number(), number(), number());
    }

    private float number() {
        return pick(List.of(random.nextFloat(-2, 2), random.nextFloat(1e-20f), -0f, 1f));
    }

    private String name() {
        return pick(NAMES);
    }

    private <T> List<T> some(Supplier<T> item) {
        return Stream.generate(item).limit(random.nextInt(4)).toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
