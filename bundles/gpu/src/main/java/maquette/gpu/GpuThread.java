package maquette.gpu;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import maquette.api.gpu.Context;
import maquette.api.gpu.Gpu;
import maquette.api.gpu.GpuException;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** The one thread that talks to OpenGL. Neither it nor the driver starts before the first work arrives. */
@Component(service = GpuThread.class)
public final class GpuThread implements AutoCloseable {
    private static final int EXIT_GRACE_SECONDS = 3;
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    private final ExecutorService queue =
            new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new Vigil.Queue(), this::newThread);
    private volatile @Nullable Thread thread;
    private volatile @Nullable Driver driver;
    private final Optional<ShaderFolder> shaders;
    private final AtomicInteger reloads = new AtomicInteger();

    public GpuThread() {
        this(Optional.ofNullable(System.getProperty(ShaderFolder.PROPERTY))
                .map(path -> new ShaderFolder(Path.of(path), BETWEEN_LOOKS)));
    }

    GpuThread(Optional<ShaderFolder> shaders) {
        this.shaders = shaders;
    }

    /** Runs work with a context, making one if need be, and waits for its result. */
    <T> T call(Function<Driver, T> work) {
        if (isCurrent()) {
            return work.apply(driver());
        }
        if (driver == null && HiddenWindow.isNeeded()) {
            openHiddenWindow();
        }
        return await(() -> driver().checked(work));
    }

    /** See {@link Gpu#reloadShaders}. */
    int reloadShaders(Consumer<String> problems) {
        try {
            shaders.flatMap(ShaderFolder::changed)
                    .ifPresent(files -> call(current -> {
                        current.linker().relink(files);
                        return reloads.incrementAndGet();
                    }));
        } catch (GpuException e) {
            problems.accept(Gpu.BROKEN_EDIT + e.getMessage());
        }
        return reloads.get();
    }

    /** On the caller's thread, which for a command is the main one. */
    private synchronized void openHiddenWindow() {
        if (driver == null) {
            adopt(HiddenWindow.open());
        }
    }

    /** Queues work that is pointless without a context. */
    void post(Consumer<Driver> work) {
        enqueue(() -> {
            if (driver != null) {
                driver.checked(current -> {
                    work.accept(current);
                    return current;
                });
            }
        });
    }

    Gpu.Adoption adopt(Context context) {
        return await(() -> {
            if (driver != null) {
                throw new IllegalStateException("A window must open before anything else uses OpenGL");
            }
            driver = new Driver(context);
            return () -> await(this::releaseDriver);
        });
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isCurrent() {
        return Thread.currentThread() == thread;
    }

    /** Frees everything once the queued work is done, without waiting for that. */
    @Deactivate
    @Override
    public void close() {
        enqueue(this::releaseDriver);
        queue.shutdown();
    }

    private Driver driver() {
        Driver current = driver;
        if (current == null) {
            current = Driver.headless();
            driver = current;
        }
        return current;
    }

    private boolean releaseDriver() {
        Driver released = driver;
        driver = null;
        if (released != null) {
            released.close();
        }
        return released != null;
    }

    private <T> T await(Supplier<T> work) {
        try {
            CompletableFuture<T> result = CompletableFuture.supplyAsync(work, queue);
            Vigil.keep(result::isDone);
            return result.join();
        } catch (RejectedExecutionException e) {
            throw new IllegalStateException("The GPU service has stopped", e);
        } catch (CompletionException e) {
            switch (e.getCause()) {
                case RuntimeException cause -> throw cause;
                case Error cause -> throw cause;
                case null, default -> throw e;
            }
        }
    }

    private void enqueue(Runnable work) {
        try {
            if (thread != null) {
                queue.execute(() -> report(work));
            }
        } catch (RejectedExecutionException _) {
            // The context has gone, and all that the work could have touched with it.
        }
    }

    /** A failure must not end the thread, since the context is current on it alone. */
    private static void report(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            Thread current = Thread.currentThread();
            current.getUncaughtExceptionHandler().uncaughtException(current, e);
        }
    }

    private Thread newThread(Runnable worker) {
        Thread created = Thread.ofPlatform().name("maquette-gpu").daemon().unstarted(() -> holdExitDuring(worker));
        thread = created;
        return created;
    }

    /** A driver crashes if the process unloads it while this thread is still inside, or a context is still alive. */
    private void holdExitDuring(Runnable worker) {
        Thread hook = new Thread(this::drain, "maquette-gpu-exit");
        Runtime.getRuntime().addShutdownHook(hook);
        worker.run();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The process is exiting, and the hook has been waiting for this moment.
        }
    }

    private void drain() {
        close();
        try {
            queue.awaitTermination(EXIT_GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
