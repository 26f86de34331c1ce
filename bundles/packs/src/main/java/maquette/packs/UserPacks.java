package maquette.packs;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import maquette.api.Failure;
import maquette.api.command.Terminal;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;

/** The shelf's packs, brought into the framework. They are never started, since they have nothing to run. */
final class UserPacks {
    private final BundleContext context;
    private final Shelf shelf;
    private final Map<Bundle, PackBundle> loaded = new HashMap<>();
    private final Map<String, String> problems = new LinkedHashMap<>();

    UserPacks(BundleContext context, Shelf shelf) {
        this.context = context;
        this.shelf = shelf;
    }

    /** The symbolic names of the product's bundles, which are all that did not come from the shelf. */
    Set<String> taken() {
        return Arrays.stream(context.getBundles())
                .filter(bundle -> !holds(bundle))
                .map(Bundle::getSymbolicName)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    boolean holds(Bundle bundle) {
        String folder = location(shelf.folder());
        return bundle.getLocation().startsWith(folder.endsWith("/") ? folder : folder + "/");
    }

    /** Installs each jar that is fit, and keeps the cause for each that is not. */
    void load() {
        try {
            // Those of an earlier catalogue, whose jars may have changed since.
            for (Bundle bundle : context.getBundles()) {
                if (holds(bundle)) {
                    bundle.uninstall();
                }
            }
            Set<String> taken = taken();
            shelf.jars().forEach(file -> load(file, taken));
        } catch (Failure | BundleException e) {
            problems.put("", Terminal.printable(String.valueOf(e.getMessage())));
        }
    }

    Map<Bundle, PackBundle> loaded() {
        return loaded;
    }

    /** Why jars did not load, by their files' names. */
    Map<String, String> problems() {
        return problems;
    }

    private void load(Path file, Set<String> taken) {
        try {
            PackJar jar = PackJar.inspect(file, taken);
            Bundle bundle = install(jar);
            loaded.put(bundle, PackBundle.installed(bundle, jar));
        } catch (Failure e) {
            problems.put(file.getFileName().toString(), Terminal.printable(String.valueOf(e.getMessage())));
        }
    }

    private Bundle install(PackJar jar) {
        PackName name = jar.label().name();
        if (loaded.keySet().stream().anyMatch(bundle -> name.symbolic().equals(bundle.getSymbolicName()))) {
            throw new Refusal(jar.file(), "it is a second copy of the pack '" + name + "'. Install the one to keep.");
        }
        try {
            Bundle bundle = context.installBundle(location(jar.file()));
            try {
                // The framework parses the manifest in its own way, and its reading is the one that acts.
                Headers.checkInert(Collections.list(bundle.getHeaders("").keys()), jar.file());
            } catch (Refusal refusal) {
                bundle.uninstall();
                throw refusal;
            }
            return bundle;
        } catch (BundleException e) {
            throw new Refusal(jar.file(), "the framework refuses it: " + e.getMessage());
        }
    }

    /** By reference, so that the framework copies nothing. */
    private static String location(Path file) {
        return "reference:" + file.toUri();
    }
}
