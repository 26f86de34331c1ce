package maquette.api.shape;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Pairs the two shapes of a slider by how their names end, as {@code nose-hump-incr} with {@code nose-hump-decr}. */
public final class Opposites {
    /** A round head is no opposite of a square one, so the ears' pairs take two words to know. */
    private static final Map<List<String>, String> LAST_WORDS = Map.ofEntries(
            Map.entry(List.of("incr"), "decr"),
            Map.entry(List.of("more"), "less"),
            Map.entry(List.of("up"), "down"),
            Map.entry(List.of("out"), "in"),
            Map.entry(List.of("forward"), "backward"),
            Map.entry(List.of("convex"), "concave"),
            Map.entry(List.of("uncompress"), "compress"),
            Map.entry(List.of("masculine"), "feminine"),
            Map.entry(List.of("male"), "female"),
            Map.entry(List.of("shape", "triangle"), "pointed"),
            Map.entry(List.of("shape", "round"), "square"));

    private Opposites() {}

    /** From the lower-case words in the name of the shape above 0, those of the shape below it. */
    public static Optional<List<String>> below(List<String> words) {
        int count = words.size();
        return Stream.of(1, 2)
                .filter(length -> length <= count)
                .flatMap(length -> Stream.ofNullable(LAST_WORDS.get(words.subList(count - length, count))))
                .findFirst()
                .map(last -> Stream.concat(words.stream().limit(count - 1L), Stream.of(last))
                        .toList());
    }
}
