package maquette.character;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The most recently used results of a slow function, for any thread. They are dropped when memory runs short. */
final class Memo<K, V> {
    private final int capacity;
    private SoftReference<@Nullable SequencedMap<K, Once<V>>> results = new SoftReference<>(null);

    Memo(int capacity) {
        this.capacity = capacity;
    }

    V get(K key, Supplier<V> maker) {
        return result(key).get(maker);
    }

    private synchronized Once<V> result(K key) {
        SequencedMap<K, Once<V>> kept = results.get();
        if (kept == null) {
            kept = new LinkedHashMap<>();
            results = new SoftReference<>(kept);
        }
        Once<V> result = kept.computeIfAbsent(key, _ -> new Once<>());
        kept.putLast(key, result);
        if (kept.size() > capacity) {
            kept.pollFirstEntry();
        }
        return result;
    }
}
