package maquette.character;

import java.util.Optional;
import java.util.function.Supplier;
import maquette.api.Failure;
import maquette.mesh.Lazy;
import org.jspecify.annotations.Nullable;

/**
 * Holds the current provider of a service, which is started when it is first used. Whatever is kept of a provider is
 * kept in here, and so goes with it.
 */
final class Socket<T> {
    private final String bundle;
    private volatile @Nullable Plug<T> plug;
    private volatile int changes;

    private record Plug<T>(Object provider, Lazy<T> service) {}

    /** @param bundle the usual provider, for messages */
    Socket(String bundle) {
        this.bundle = bundle;
    }

    synchronized void plug(Object provider, Supplier<T> starter) {
        change(new Plug<>(provider, new Lazy<>(starter)));
    }

    /** A provider that has already been replaced changes nothing by leaving. */
    synchronized void unplug(Object provider) {
        Plug<T> current = plug;
        if (current != null && current.provider.equals(provider)) {
            change(null);
        }
    }

    Optional<T> find() {
        return Optional.ofNullable(plug).map(current -> current.service.get());
    }

    T get() {
        return find().orElseThrow(() -> new Failure("the " + bundle + " bundle is not running"));
    }

    /** A number that changes with the provider. */
    int changes() {
        return changes;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Its callers hold the lock.
    private void change(@Nullable Plug<T> next) {
        plug = next;
        changes++;
    }
}
