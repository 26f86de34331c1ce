package maquette.character;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import maquette.api.character.Unknown;
import org.jspecify.annotations.Nullable;

/** A JSON object being written, with its members in the order in which they are put. */
final class Members {
    private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

    /** A null value is left out. */
    Members put(String name, @Nullable Object value) {
        if (value != null) {
            members.put(name, value);
        }
        return this;
    }

    <T> Members put(String name, List<T> items, Function<T, Object> writer) {
        return put(name, items.stream().map(writer).toList());
    }

    /** The members of the value are in order of name. */
    <T> Members put(String name, Map<String, T> items, Function<T, Object> writer) {
        Map<String, Object> written = new TreeMap<>();
        new TreeMap<>(items).forEach((key, item) -> written.put(key, writer.apply(item)));
        return put(name, written);
    }

    /** Puts unknown fields back, each into the object that it came from, as long as that is still there. */
    @SuppressWarnings("unchecked")
    Members with(Unknown unknown) {
        new TreeMap<>(unknown.fields()).forEach((pointer, text) -> {
            String[] steps = pointer.split("/", -1);
            Object owner = members;
            for (int step = 1; step < steps.length - 1; step++) {
                owner = child(owner, unescaped(steps[step]));
            }
            if (owner instanceof Map<?, ?> object) {
                ((Map<String, @Nullable Object>) object)
                        .putIfAbsent(unescaped(steps[steps.length - 1]), Json.value(text));
            }
        });
        return this;
    }

    Object build() {
        return members;
    }

    private static @Nullable Object child(@Nullable Object owner, String step) {
        return switch (owner) {
            case Map<?, ?> object -> object.get(step);
            case List<?> array
            when step.matches("\\d{1,9}") && Integer.parseInt(step) < array.size() -> array.get(Integer.parseInt(step));
            case null, default -> null;
        };
    }

    private static String unescaped(String step) {
        return step.replace("~1", "/").replace("~0", "~");
    }
}
