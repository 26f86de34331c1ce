package maquette.editor;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Work that would freeze the window, on a thread of its own. The main thread asks after it between frames. */
final class Job<T> {
    private final CompletableFuture<Optional<T>> result;

    /** Starts the work. If it fails, the user is told. */
    Job(Notices notices, Supplier<T> work) {
        result = CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return Optional.of(work.get());
                    } catch (RuntimeException | Error e) {
                        notices.error(e);
                        return Optional.empty();
                    }
                },
                Thread.ofPlatform().name("maquette-editor-job").daemon()::start);
    }

    boolean isDone() {
        return result.isDone();
    }

    /** What the work made, or nothing if it failed. */
    Optional<T> result() {
        return result.join();
    }

    /** Gives up on the work, and disposes of whatever it makes. */
    void abandon(Consumer<T> dispose) {
        var _ = result.thenAccept(made -> made.ifPresent(dispose));
    }
}
