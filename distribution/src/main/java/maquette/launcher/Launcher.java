package maquette.launcher;

import java.io.IOException;
import org.osgi.framework.BundleException;

/** The process's entry point. It runs the bundles that lie in the folder {@code bundles} beside its jar. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        loadVectorApi();
        int exitCode = 1;
        try (Container container = new Container()) {
            container.start();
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
