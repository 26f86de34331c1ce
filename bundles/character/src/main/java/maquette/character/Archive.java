package maquette.character;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import maquette.api.Failure;
import maquette.api.content.Blob;
import maquette.api.files.FileName;
import maquette.mesh.Limits;

/** The zip of a {@code .maq} file, as its entries by name. Nothing is ever unpacked to disk. */
final class Archive {
    static final String RECIPE = "character.json";

    private static final int MOST_ENTRIES = 65_535;
    private static final int MOST_JSON_BYTES = 64 << 20;

    private static final String LIMITS = "a character is limited to " + MOST_ENTRIES + " entries, 2 GiB unpacked and "
            + (MOST_JSON_BYTES >> 20) + " MiB of JSON";

    /** What zip defines for names that are not marked as UTF-8. */
    private static final Charset UNMARKED_NAMES = Charset.forName("IBM437");

    private static final Pattern LITTER =
            Pattern.compile("(?s)(.*/)?(__MACOSX/.*|\\._[^/]*|\\.DS_Store|Thumbs\\.db|desktop\\.ini)|.*/");
    private static final Pattern ESCAPING = Pattern.compile("(?s)/.*|[a-zA-Z]:.*|(.*/)?\\.\\.(/.*)?");

    /** Any date will do, if it is always the same. The very first that zip has is written with the time zone. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Archive() {}

    /** Names count from the folder that holds the recipe, since zippers add one. */
    static Map<String, Blob> read(Path file) {
        if (!Files.isRegularFile(file)) {
            String cause = Files.exists(file) ? "it is not an ordinary file" : "no such file or folder";
            throw new Failure(file + ": cannot be read: " + cause);
        }
        try (var zip = new ZipFile(file.toFile(), UNMARKED_NAMES)) {
            List<? extends ZipEntry> entries = checked(zip);
            String folder = folder(entries);
            Map<String, Blob> blobs = new TreeMap<>();
            for (ZipEntry entry : entries) {
                String name = name(entry).substring(name(entry).startsWith(folder) ? folder.length() : 0);
                if (blobs.put(name, read(zip, entry)) != null) {
                    throw new IOException("two entries are called " + name + ". Remove one");
                }
            }
            return blobs;
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new Failure(
                    file + ": is no zip, or is damaged or cut short (" + e.getMessage() + ")" + advice(file), e);
        } catch (IOException e) {
            throw new Failure(file + ": cannot be read: " + e.getMessage(), e);
        }
    }

    /** The same entries give the same bytes. */
    static byte[] write(Map<String, Blob> entries) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, Blob> named : new TreeMap<>(entries).entrySet()) {
                var entry = new ZipEntry(named.getKey());
                entry.setTimeLocal(DATE);
                boolean compressed = new FileName(entry.getName()).extension().equals("png");
                zip.setLevel(compressed ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
                zip.putNextEntry(entry);
                zip.write(named.getValue().bytes());
                zip.closeEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Refuses to write what could not be read back. */
    static void checkFits(Path file, Map<String, Blob> entries) {
        if (!fit(
                entries.entrySet(), Map.Entry::getKey, entry -> entry.getValue().bytes().length)) {
            throw new Failure(file + ": cannot be written: " + LIMITS);
        }
    }

    static Path backupOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".bak");
    }

    private static <T> boolean fit(Collection<T> entries, Function<T, String> name, ToDoubleFunction<T> size) {
        return entries.size() <= MOST_ENTRIES
                && entries.stream().mapToDouble(size).sum() <= Limits.BYTES
                && entries.stream()
                        .noneMatch(entry ->
                                name.apply(entry).endsWith(RECIPE) && size.applyAsDouble(entry) > MOST_JSON_BYTES);
    }

    private static String advice(Path file) {
        return Files.isRegularFile(backupOf(file))
                ? ". The save before it is " + backupOf(file) + ", which opens once it is renamed to .maq"
                : "";
    }

    private static List<? extends ZipEntry> checked(ZipFile zip) throws IOException {
        if (!fit(zip.stream().toList(), Archive::name, ZipEntry::getSize)) {
            throw new IOException(LIMITS);
        }
        List<? extends ZipEntry> entries = zip.stream()
                .filter(entry -> !LITTER.matcher(name(entry)).matches())
                .toList();
        for (ZipEntry entry : entries) {
            if (ESCAPING.matcher(name(entry)).matches()) {
                throw new IOException("the entry " + entry.getName() + " points outside the archive. Remove it");
            }
        }
        return entries;
    }

    private static String folder(List<? extends ZipEntry> entries) throws IOException {
        List<String> recipes = entries.stream()
                .map(Archive::name)
                .filter(name -> name.equals(RECIPE) || name.endsWith("/" + RECIPE))
                .toList();
        if (recipes.contains(RECIPE)) {
            return "";
        }
        if (recipes.size() != 1) {
            throw new IOException(
                    recipes.isEmpty()
                            ? "it holds no " + RECIPE + ", so it is not a character"
                            : "it holds several characters: " + String.join(", ", recipes) + ". Zip each alone");
        }
        return recipes.getFirst().substring(0, recipes.getFirst().length() - RECIPE.length());
    }

    private static String name(ZipEntry entry) {
        return entry.getName().replace('\\', '/').replaceFirst("^(\\./)+", "");
    }

    /** Memory grows with what really unpacks, whatever size the entry claims. */
    private static Blob read(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes((int) entry.getSize());
            var checksum = new CRC32();
            checksum.update(bytes);
            if (bytes.length != entry.getSize() || checksum.getValue() != entry.getCrc()) {
                throw new ZipException(entry.getName() + " fails its checksum");
            }
            return new Blob(bytes);
        }
    }
}
