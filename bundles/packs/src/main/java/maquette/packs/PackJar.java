package maquette.packs;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import maquette.api.files.Trouble;
import org.osgi.framework.Constants;

/** A jar that has been found to be a pack of data alone, before any framework sees it. */
record PackJar(Path file, Label label, Map<String, ZipEntry> entries) {

    /**
     * Reads only the jar's directory and its two manifests.
     *
     * @param taken the symbolic names of the product's own bundles
     */
    static PackJar inspect(Path file, Set<String> taken) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new Refusal(file, "it is not a file. 'maquette pack build' makes a jar from a pack's folder.");
        }
        try (var zip = new ZipFile(file.toFile())) {
            Attributes headers = headers(zip, file);
            String symbolicName = Objects.toString(headers.getValue(Constants.BUNDLE_SYMBOLICNAME), "");
            checkFree(symbolicName.replaceFirst(";.*", "").strip(), taken, file);
            String format = headers.getValue(Headers.PACK);
            if (format != null) {
                Label.checkFormat(format, file);
            }
            Headers.checkInert(headers.keySet().stream().map(Object::toString).toList(), file);
            Map<String, ZipEntry> entries = entries(zip, file);
            ZipEntry labelEntry = entries.get(Label.FILE);
            if (format == null || labelEntry == null) {
                throw notAPack(file);
            }
            Label label = Label.read(zip.getInputStream(labelEntry), file + ": " + Label.FILE);
            checkFree(label.name().text(), taken, file);
            if (!symbolicName.equals(label.name().symbolic())
                    || !label.version().toString().equals(headers.getValue(Constants.BUNDLE_VERSION))
                    || !"2".equals(headers.getValue(Constants.BUNDLE_MANIFESTVERSION))) {
                throw new Refusal(file, "its bundle manifest disagrees with its " + Label.FILE + ". Build it again.");
            }
            return new PackJar(file, label, entries);
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new Refusal(file, "it is no jar, or is damaged or cut short (" + e.getMessage() + ")");
        } catch (IOException e) {
            throw Trouble.with(file, "read", e);
        }
    }

    /** Checks every file's bytes. */
    void verify() {
        try (var zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : entries.values()) {
                unpack(entry, () -> zip.getInputStream(entry), file + ": " + entry.getName());
            }
        } catch (IOException e) {
            throw Trouble.with(file, "read", e);
        }
    }

    /** Where an entry's bytes come from. */
    interface Opener {
        InputStream open() throws IOException;
    }

    /** An entry's bytes, if they have the size and checksum that it declares. No more than that size is unpacked. */
    static byte[] unpack(ZipEntry entry, Opener opener, Object place) {
        try (InputStream in = opener.open()) {
            byte[] bytes = in.readNBytes(Math.toIntExact(entry.getSize()));
            var checksum = new CRC32();
            checksum.update(bytes);
            if (bytes.length != entry.getSize() || in.read() >= 0 || checksum.getValue() != entry.getCrc()) {
                throw new ZipException("wrong size or checksum");
            }
            return bytes;
        } catch (IOException e) {
            throw new Refusal(place, "it is damaged (" + e.getMessage() + "). Install a fresh copy of the pack.");
        }
    }

    private static Attributes headers(ZipFile zip, Path file) throws IOException {
        ZipEntry entry = zip.getEntry(JarFile.MANIFEST_NAME);
        if (entry == null) {
            throw notAPack(file);
        }
        byte[] bytes = Contents.small(zip.getInputStream(entry), file + ": " + entry.getName());
        // The JDK drops a last line that has no line break, where a framework obeys it.
        if (bytes.length == 0 || bytes[bytes.length - 1] != '\n') {
            throw new ZipException("its manifest's last line does not end");
        }
        return new Manifest(new ByteArrayInputStream(bytes)).getMainAttributes();
    }

    private static Map<String, ZipEntry> entries(ZipFile zip, Path file) {
        var contents = new Contents(file);
        Map<String, ZipEntry> entries = new HashMap<>();
        zip.stream().filter(entry -> !entry.isDirectory()).forEach(entry -> {
            contents.admit(entry.getName(), entry.getSize());
            entries.put(entry.getName(), entry);
        });
        return entries;
    }

    private static void checkFree(String name, Set<String> taken, Path file) {
        if (taken.contains(name)) {
            throw new Refusal(file, "it takes the name of " + name + ", which is part of Maquette. Give it another.");
        }
    }

    private static Refusal notAPack(Path file) {
        return new Refusal(file, "it is not a pack, or is cut short. 'maquette pack build' makes packs.");
    }
}
