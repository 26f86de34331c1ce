package maquette.packs;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import maquette.api.content.Blob;
import maquette.api.content.Content.Packed;
import maquette.api.content.MissingContent;
import maquette.api.content.Pack;
import org.osgi.framework.Bundle;

/** A pack in the framework, whose files are read through its bundle. */
final class PackBundle {
    private final Bundle bundle;
    private final Map<String, ZipEntry> declared;
    private final NavigableSet<String> paths;
    private final Pack pack;

    private PackBundle(
            Bundle bundle, Label label, boolean shipped, NavigableSet<String> paths, Map<String, ZipEntry> declared) {
        this.bundle = bundle;
        this.paths = paths;
        this.declared = declared;
        String name = label.name().text();
        List<Packed> items = paths.stream()
                .filter(path -> path.contains("/") && !path.startsWith("META-INF/"))
                .map(PackBundle::item)
                .distinct()
                .sorted()
                .map(item -> new Packed(name, item))
                .toList();
        pack = new Pack(
                name, label.version().toString(), label.author(), label.licence(), label.description(), shipped, items);
    }

    /** One of the user's, whose files are checked as they are read. */
    static PackBundle installed(Bundle bundle, PackJar jar) {
        return new PackBundle(
                bundle, jar.label(), false, new TreeSet<>(jar.entries().keySet()), jar.entries());
    }

    /** One that came into the framework with the product. */
    static PackBundle shipped(Bundle bundle) {
        String place = bundle.getSymbolicName() + ": " + Label.FILE;
        try {
            Label label = Label.read(open(bundle, Label.FILE), place);
            NavigableSet<String> paths = new TreeSet<>();
            gather(bundle, "/", paths);
            return new PackBundle(bundle, label, true, paths, Map.of());
        } catch (IOException | IllegalStateException e) {
            throw new Refusal(place, "cannot be read: " + e.getMessage());
        }
    }

    Pack pack() {
        return pack;
    }

    List<Packed> files(Packed folder) {
        String prefix = folder.item() + "/";
        List<Packed> files = paths.tailSet(prefix).stream()
                .takeWhile(path -> path.startsWith(prefix))
                .map(path -> new Packed(folder.pack(), path))
                .toList();
        if (files.isEmpty()) {
            throw lacks(folder, "folder");
        }
        return files;
    }

    Blob read(Packed file) {
        if (!paths.contains(file.item())) {
            throw lacks(file, "file");
        }
        try {
            ZipEntry entry = declared.get(file.item());
            if (entry != null) {
                return new Blob(PackJar.unpack(entry, () -> open(bundle, file.item()), file));
            }
            try (InputStream in = open(bundle, file.item())) {
                return new Blob(in.readAllBytes());
            }
        } catch (IOException e) {
            throw new Refusal(file, "cannot be read: " + e.getMessage());
        } catch (IllegalStateException uninstalled) {
            throw new MissingContent(file, "its pack has just been removed");
        }
    }

    private MissingContent lacks(Packed content, String what) {
        return new MissingContent(
                content, "version " + pack.version() + " of the pack '" + pack.name() + "' has no such " + what);
    }

    /** The first two steps of a path: a kind, and a file or folder in it. */
    private static String item(String path) {
        int end = path.indexOf('/', path.indexOf('/') + 1);
        return end < 0 ? path : path.substring(0, end);
    }

    private static void gather(Bundle bundle, String folder, NavigableSet<String> paths) {
        Enumeration<String> children = bundle.getEntryPaths(folder);
        for (String child : children == null ? List.<String>of() : Collections.list(children)) {
            if (child.endsWith("/")) {
                gather(bundle, child, paths);
            } else {
                paths.add(child);
            }
        }
    }

    private static InputStream open(Bundle bundle, String path) throws IOException {
        URL entry = bundle.getEntry(path);
        if (entry == null) {
            throw new FileNotFoundException("its bundle has no such entry");
        }
        return entry.openStream();
    }
}
