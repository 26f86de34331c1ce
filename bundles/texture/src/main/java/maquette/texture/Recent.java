package maquette.texture;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Keeps what the last build used for the next. */
final class Recent<K, V> {
    private Map<K, V> last = Map.of();
    private Map<K, V> used = new HashMap<>();

    V get(K key, Supplier<V> maker) {
        return used.computeIfAbsent(key, _ -> Objects.requireNonNullElseGet(last.get(key), maker));
    }

    /** What the last build used. */
    Map<K, V> last() {
        return last;
    }

    /** Ends a build. */
    void turn() {
        last = used;
        used = new HashMap<>();
    }
}
