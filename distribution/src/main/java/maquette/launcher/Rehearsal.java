package maquette.launcher;

import java.io.IOException;
import java.util.List;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleWiring;

/**
 * The run from which the JVM makes its start-up cache. It writes to the current folder.
 *
 * <p>It goes without the Vector API, one class of which would keep the JVM from writing any cache.
 */
public final class Rehearsal {
    private static final List<String> JOBS = List.of(
            "generate --output character.maq",
            "convert character.maq --output figure.glb",
            "deform figure.glb --time 0.5 --output posed.obj",
            "info posed.obj --json",
            "render figure.glb --size 64x64 --output picture.png");

    private Rehearsal() {}

    public static void main(String[] arguments) throws BundleException, IOException {
        try (Container container = new Container()) {
            List<Bundle> bundles = container.start();
            for (String job : JOBS) {
                container.run(job.split(" "));
            }
            bundles.forEach(Rehearsal::loadOwnClasses);
        }
        System.exit(0);
    }

    /** The editor cannot run where there is no display, but its classes can be cached, parsed and verified. */
    private static void loadOwnClasses(Bundle bundle) {
        int everyOwn = BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE;
        for (String file : bundle.adapt(BundleWiring.class).listResources("maquette", "*.class", everyOwn)) {
            try {
                bundle.loadClass(file.replace(".class", "").replace('/', '.'));
            } catch (ClassNotFoundException | LinkageError e) {
                System.err.println("not cached: " + e);
            }
        }
    }
}
