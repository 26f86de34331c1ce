package maquette.character;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import maquette.api.NotRunning;
import maquette.mesh.Lazy;
import org.jspecify.annotations.Nullable;

/**
 * Holds the current provider of a service, which is started when it is first used. Whatever is kept of a provider is
 * kept in here or in a {@link Loan}, and so goes with it.
 */
final class Socket<T> {
    private final Class<?> service;
    private final String bundle;
    private final Function<Object, T> keeper;
    private final Set<Loan<?>> loans = Collections.newSetFromMap(new WeakHashMap<>());
    private volatile @Nullable Lazy<T> plug;
    private volatile int changes;

    /** Something that the provider made, which goes as soon as either its holder or the provider does. */
    final class Loan<V> {
        private volatile Stage<V> stage = new Stage<>();

        private Loan() {}

        V get(List<?> inputs, Function<T, V> maker) {
            return stage.get(inputs, () -> maker.apply(Socket.this.get()));
        }
    }

    /**
     * @param bundle the usual provider, for messages
     * @param keeper wraps a provider with the caches of what it makes
     */
    <S> Socket(Class<S> service, String bundle, Function<S, T> keeper) {
        this.service = service;
        this.bundle = bundle;
        this.keeper = provider -> keeper.apply(service.cast(provider));
    }

    Class<?> service() {
        return service;
    }

    synchronized void plug(Supplier<?> starter) {
        change(new Lazy<>(() -> keeper.apply(starter.get())));
    }

    synchronized void unplug() {
        change(null);
    }

    Optional<T> find() {
        return Optional.ofNullable(plug).map(Lazy::get);
    }

    T get() {
        return find().orElseThrow(() -> new NotRunning(bundle));
    }

    synchronized <V> Loan<V> loan() {
        var loan = new Loan<V>();
        loans.add(loan);
        return loan;
    }

    /** A number that changes with the provider. */
    int changes() {
        return changes;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Its callers hold the lock.
    private void change(@Nullable Lazy<T> next) {
        plug = next;
        changes++;
        loans.forEach(loan -> loan.stage = new Stage<>());
    }
}
