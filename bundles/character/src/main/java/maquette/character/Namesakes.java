package maquette.character;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import maquette.api.omnipoint.Name;

/** Matches joints, shapes, materials or clips across figures: by name and rank among equal names, never when unnamed. */
final class Namesakes {
    private Namesakes() {}

    /** For each of {@code items}, the index of its namesake in {@code others}, or -1. */
    static <T> int[] match(List<T> items, List<T> others, Function<T, String> name) {
        Map<Name, Integer> indices = new HashMap<>();
        ranked(others, name).forEach(other -> indices.put(other, indices.size()));
        return ranked(items, name).stream()
                .mapToInt(item -> item.text().isEmpty() ? -1 : indices.getOrDefault(item, -1))
                .toArray();
    }

    /** Appends those of {@code items} that have no namesake in {@code all}, and gives each one's index there. */
    static <T> int[] merge(List<T> items, List<T> all, Function<T, String> name) {
        int[] indices = match(items, all, name);
        for (int item = 0; item < indices.length; item++) {
            if (indices[item] < 0) {
                indices[item] = all.size();
                all.add(items.get(item));
            }
        }
        return indices;
    }

    private static <T> List<Name> ranked(List<T> items, Function<T, String> name) {
        Map<String, Integer> seen = new HashMap<>();
        return items.stream()
                .map(name)
                .map(text -> new Name(text, seen.merge(text, 1, Integer::sum) - 1))
                .toList();
    }
}
