package maquette.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.felix.framework.Felix;
import org.apache.felix.framework.Logger;
import org.apache.felix.framework.cache.BundleCache;
import org.apache.felix.framework.util.FelixConstants;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.FrameworkWiring;

/** One run's OSGi framework. Its store is private to the run and tiny, since bundles are read where they lie. */
final class Container implements AutoCloseable {
    /** The name of both the module and its package. */
    static final String VECTOR_API = "jdk.incubator.vector";

    private static final Duration STOP_PATIENCE = Duration.ofSeconds(5);

    private final Path store;
    private final Felix framework;

    Container() throws IOException {
        // Maquette speaks one language, and Felix cannot read its own numbers in Arabic or Persian digits.
        Locale.setDefault(Locale.ROOT);
        store = Files.createTempDirectory("maquette-");
        Runtime.getRuntime().addShutdownHook(new Thread(this::deleteStore));
        framework = new Felix(Map.of(
                Constants.FRAMEWORK_STORAGE,
                store.toString(),
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                VECTOR_API,
                FelixConstants.SERVICE_URLHANDLERS_PROP,
                "false",
                FelixConstants.RESOLVER_PARALLELISM,
                "1",
                BundleCache.CACHE_LOCKING_PROP,
                "false",
                FelixConstants.LOG_LOGGER_PROP,
                new StandardErrorLogger()));
    }

    /**
     * Starts every bundle in the folder {@code bundles} beside this jar, or fails with the first that cannot. Declared
     * services register as their bundle starts, so none is still on its way when this returns them.
     */
    List<Bundle> start() throws BundleException, IOException {
        // The code source would not do: a start-up cache gives the place where the cache was made.
        Path folder =
                Path.of(System.getProperty("java.class.path")).toAbsolutePath().resolveSibling("bundles");
        framework.start();
        List<Bundle> bundles = new ArrayList<>();
        try (Stream<Path> jars = Files.list(folder)) {
            for (Path jar : jars.filter(Container::isBundle).sorted().toList()) {
                // Felix writes its counter anew for each bundle, and ext4 waits for the disk to overwrite a file.
                Files.deleteIfExists(store.resolve("bundle0/bundle.id"));
                bundles.add(framework.getBundleContext().installBundle("reference:" + jar.toUri()));
            }
        }
        // One resolution of all is quicker than one for each. A bundle that it leaves out says why when started.
        framework.adapt(FrameworkWiring.class).resolveBundles(bundles);
        for (Bundle bundle : bundles) {
            bundle.start(Bundle.START_TRANSIENT);
        }
        return bundles;
    }

    /** Calls the command line, a service from arguments to exit code, on this thread. */
    @SuppressWarnings("unchecked")
    int run(String... arguments) throws BundleException {
        BundleContext context = framework.getBundleContext();
        ServiceReference<?> reference = context.getServiceReference(ToIntFunction.class);
        Object commandLine = reference == null ? null : context.getService(reference);
        if (commandLine == null) {
            throw new BundleException("no bundle provides the command line");
        }
        return ((ToIntFunction<String[]>) commandLine).applyAsInt(arguments);
    }

    @Override
    public void close() throws BundleException {
        framework.stop();
        try {
            framework.waitForStop(STOP_PATIENCE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** File managers leave files of their own in a folder that they show, such as {@code .DS_Store}. */
    private static boolean isBundle(Path file) {
        String name = file.getFileName().toString();
        return name.endsWith(".jar") && !name.startsWith(".");
    }

    private void deleteStore() {
        try (Stream<Path> files = Files.walk(store)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException e) {
            System.err.println("maquette: cannot remove " + store + ": " + e.getMessage());
        }
    }

    /** Felix's own logger writes to standard output, which is for results. */
    private static final class StandardErrorLogger extends Logger {
        @Override
        protected void doLogOut(int level, String message, @Nullable Throwable cause) {
            System.err.println("maquette: " + message + (cause == null ? "" : ": " + cause));
        }
    }
}
