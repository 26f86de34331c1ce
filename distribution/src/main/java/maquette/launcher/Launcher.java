package maquette.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.osgi.framework.BundleException;

/** The process's entry point. It runs the bundles that lie in the folder {@code bundles} beside its jar. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        // Maquette speaks one language, and Felix cannot read its own numbers in Arabic or Persian digits.
        Locale.setDefault(Locale.ROOT);
        // The code source would not do: a start-up cache gives the place where the cache was made.
        Path jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath();
        loadVectorApi();
        int exitCode = 1;
        try (Container container = new Container()) {
            container.start(jar.resolveSibling("bundles"));
            exitCode = container.run(arguments);
        } catch (BundleException | IOException e) {
            System.err.println("maquette: cannot start: " + e.getMessage());
        }
        System.exit(exitCode);
    }

    /**
     * Loads the module as the JVM does for its agents. {@code --add-modules} would print a warning that no option turns
     * off, and would disable the cached module graph. The manifest's {@code Add-Exports} allows the call.
     */
    private static void loadVectorApi() throws ReflectiveOperationException {
        if (ModuleLayer.boot().findModule(Container.VECTOR_API).isEmpty()) {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, Container.VECTOR_API);
        }
    }
}
