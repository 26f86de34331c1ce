package maquette.character;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that the first thread to want it works out, while the others wait. A failure is not kept. Unlike a
 * {@link maquette.mesh.Lazy} it keeps no maker, so a {@link Memo} holds nothing that a maker refers to.
 */
final class Once<T> {
    private @Nullable T value;

    synchronized T get(Supplier<T> maker) {
        if (value == null) {
            value = maker.get();
        }
        return value;
    }
}
