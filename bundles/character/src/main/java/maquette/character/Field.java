package maquette.character;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.Failure;
import org.jspecify.annotations.Nullable;

/**
 * A place in a recipe's JSON, which may be absent. A value of the wrong kind fails with a pointer to it. It remembers
 * which of its members were asked for, and so knows which this version does not understand.
 */
final class Field {
    private final String file;
    private final String pointer;
    private final @Nullable Object value;
    private final Map<String, Field> asked = new HashMap<>();
    private boolean claimed;

    /** @param value maps, lists, strings, numbers and booleans */
    Field(String file, String pointer, @Nullable Object value) {
        this.file = file;
        this.pointer = pointer;
        this.value = value;
    }

    Field get(String name) {
        return child(name, members().get(name));
    }

    boolean has(String name) {
        return members().get(name) != null;
    }

    /** The members of an object, of which an absent one has none. */
    <T> Map<String, T> map(Function<Field, T> reader) {
        return members().keySet().stream()
                .map(String::valueOf)
                .collect(Collectors.toMap(name -> name, name -> reader.apply(get(name))));
    }

    /** The elements of an array, of which an absent one has none. */
    <T> List<T> list(Function<Field, T> reader) {
        List<?> elements = value == null ? List.of() : as(List.class, "a list");
        return IntStream.range(0, elements.size())
                .mapToObj(index -> reader.apply(child(Integer.toString(index), elements.get(index))))
                .toList();
    }

    <T> T or(T absent, Function<Field, T> reader) {
        return value == null ? absent : reader.apply(this);
    }

    <T> @Nullable T orNull(Function<Field, T> reader) {
        return value == null ? null : reader.apply(this);
    }

    @Nullable
    Object value() {
        return value;
    }

    String text() {
        return as(String.class, "text in quotes");
    }

    boolean flag() {
        return as(Boolean.class, "true or false");
    }

    float number() {
        float number = as(Number.class, "a number such as 0.5, without quotes").floatValue();
        if (!Float.isFinite(number)) {
            throw failure("is too large");
        }
        return number;
    }

    int whole() {
        Number number = as(Number.class, "a whole number, without quotes");
        if (number.doubleValue() != number.intValue()) {
            throw failure("must be a whole number of at most nine digits");
        }
        return number.intValue();
    }

    List<Float> numbers(int count) {
        List<Float> numbers = list(Field::number);
        if (numbers.size() != count) {
            throw failure("must be a list of " + count + " numbers");
        }
        return numbers;
    }

    <E extends Enum<E>> E choice(E[] choices) {
        for (E choice : choices) {
            if (word(choice).equalsIgnoreCase(text())) {
                return choice;
            }
        }
        throw failure("must be one of: " + Stream.of(choices).map(Field::word).collect(Collectors.joining(", ")));
    }

    static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Makes a value that checks itself, and gives its complaint a place. */
    <T> T checked(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (IllegalArgumentException e) {
            throw failure(String.valueOf(e.getMessage()));
        }
    }

    /** Takes what nobody has asked for under this place, as JSON text by a pointer from here. */
    Map<String, String> claimUnknown() {
        Map<String, String> unknown = new HashMap<>();
        collectUnknown(pointer.length(), unknown);
        claimed = true;
        return unknown;
    }

    Failure failure(String cause) {
        return new Failure(file + ": " + (pointer.isEmpty() ? "" : pointer + ": ") + cause);
    }

    private void collectUnknown(int start, Map<String, String> unknown) {
        if (value instanceof Map<?, ?> members) {
            members.forEach((name, member) -> {
                if (!asked.containsKey(String.valueOf(name))) {
                    unknown.put(pointer.substring(start) + step(String.valueOf(name)), Json.text(member));
                }
            });
        }
        asked.values().stream().filter(child -> !child.claimed).forEach(child -> child.collectUnknown(start, unknown));
    }

    private Field child(String name, @Nullable Object member) {
        return asked.computeIfAbsent(name, _ -> new Field(file, pointer + step(name), member));
    }

    /** As RFC 6901 escapes it. */
    private static String step(String name) {
        return "/" + name.replace("~", "~0").replace("/", "~1");
    }

    private Map<?, ?> members() {
        return value == null ? Map.of() : as(Map.class, "an object");
    }

    private <T> T as(Class<T> kind, String expected) {
        if (!kind.isInstance(value)) {
            throw failure((value == null ? "is missing, and must be " : "must be ") + expected);
        }
        return kind.cast(Objects.requireNonNull(value));
    }
}
