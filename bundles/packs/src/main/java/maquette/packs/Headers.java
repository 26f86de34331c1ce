package maquette.packs;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import org.osgi.framework.Constants;

/** The bundle manifest of a pack. Only headers known to be inert are let through. */
final class Headers {
    /** Marks a bundle as a pack, and gives its format. */
    static final String PACK = "Maquette-Pack";

    private static final Set<String> INERT = Set.of(
            "maquette-pack",
            "manifest-version",
            "bundle-manifestversion",
            "bundle-symbolicname",
            "bundle-version",
            "bundle-name",
            "bundle-description",
            "bundle-vendor",
            "bundle-license",
            "created-by");

    private static final Map<String, String> MEANINGS = Map.of(
            "bundle-activator", "an activator",
            "bundle-classpath", "a class path",
            "bundle-nativecode", "native code",
            "service-component", "components",
            "export-package", "package exports",
            "provide-capability", "capabilities",
            "fragment-host", "a fragment of another bundle");

    private Headers() {}

    /** No text of the author's gets in: the symbolic name is escaped, and the version is numbers. */
    static byte[] of(Label label) throws IOException {
        Manifest manifest = new Manifest();
        Attributes headers = manifest.getMainAttributes();
        headers.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        headers.putValue(Constants.BUNDLE_MANIFESTVERSION, "2");
        headers.putValue(Constants.BUNDLE_SYMBOLICNAME, label.name().symbolic());
        headers.putValue(Constants.BUNDLE_VERSION, label.version().toString());
        headers.putValue(PACK, String.valueOf(Label.FORMAT));
        var bytes = new ByteArrayOutputStream();
        manifest.write(bytes);
        return bytes.toByteArray();
    }

    static void checkInert(Collection<String> names, Object pack) {
        Set<String> active = new TreeSet<>(names);
        active.removeIf(name -> INERT.contains(name.toLowerCase(Locale.ROOT)));
        if (!active.isEmpty()) {
            String meaning = active.stream()
                    .map(name -> name.toLowerCase(Locale.ROOT))
                    .filter(MEANINGS::containsKey)
                    .findFirst()
                    .map(MEANINGS::get)
                    .orElse("instructions for the framework");
            throw notData(pack, meaning, String.join(", ", active));
        }
    }

    static Refusal notData(Object pack, String what, String where) {
        return new Refusal(
                pack, "it carries " + what + " (" + where + "). A pack may hold only data, with or without --trust.");
    }
}
