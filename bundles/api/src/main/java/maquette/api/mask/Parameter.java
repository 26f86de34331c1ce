package maquette.api.mask;

import java.util.List;
import maquette.api.omnipoint.Triple;
import org.jspecify.annotations.Nullable;

/**
 * All that an editor, a file or a command line needs to know of one of a mask type's settings.
 *
 * @param min the least that a number may be
 * @param max the most
 * @param standard the default, or null where a mask must give a value
 * @param choices the texts that a {@link Kind#CHOICE} may have
 */
public record Parameter(
        String name,
        String label,
        Kind kind,
        float min,
        float max,
        @Nullable Value standard,
        List<String> choices) {

    /** What a parameter means, and so which widget suits it. */
    public enum Kind {
        NUMBER(Value.Amount.class, "a number"),
        WHOLE(Value.Amount.class, "a whole number"),
        LENGTH(Value.Amount.class, "a length in metres"),
        FLAG(Value.Flag.class, "true or false"),
        CHOICE(Value.Text.class, "one of its choices"),
        /** {@link Masks#choices} lists a figure's. */
        JOINT(Value.Text.class, "the name of a joint"),
        /** {@link Masks#choices} lists a figure's. */
        REGION(Value.Text.class, "the name of a region"),
        DIRECTION(Value.Vector.class, "a direction"),
        POINT(Value.Point.class, "an OmniPoint"),
        PICTURE(Value.Picture.class, "a picture"),
        MASK(Value.Nested.class, "one mask"),
        MASKS(Value.Nested.class, "a list of masks"),
        STROKES(Value.Strokes.class, "a list of strokes");

        private final Class<? extends Value> holder;
        private final String phrase;

        Kind(Class<? extends Value> holder, String phrase) {
            this.holder = holder;
            this.phrase = phrase;
        }

        public Class<? extends Value> holder() {
            return holder;
        }

        /** As a message has it. */
        public String phrase() {
            return phrase;
        }
    }

    public Parameter {
        choices = List.copyOf(choices);
    }

    /** One with neither range nor choices. */
    public static Parameter of(String name, String label, Kind kind, @Nullable Value standard) {
        return new Parameter(name, label, kind, 0, 0, standard, List.of());
    }

    public static Parameter required(String name, String label, Kind kind) {
        return of(name, label, kind, null);
    }

    public static Parameter ranged(String name, String label, Kind kind, float min, float max, float standard) {
        return new Parameter(name, label, kind, min, max, new Value.Amount(standard), List.of());
    }

    /** A number from 0 to 1. */
    public static Parameter share(String name, String label, float standard) {
        return ranged(name, label, Kind.NUMBER, 0, 1, standard);
    }

    public static Parameter direction(String name, String label, float x, float y, float z) {
        return of(name, label, Kind.DIRECTION, new Value.Vector(new Triple(x, y, z)));
    }

    /** The first choice is the default. */
    public static Parameter choice(String name, String label, String... choices) {
        return new Parameter(name, label, Kind.CHOICE, 0, 0, new Value.Text(choices[0]), List.of(choices));
    }
}
