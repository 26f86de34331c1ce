package maquette.character;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.files.FileName;
import maquette.api.morphmap.MorphMaps;

/** References to content in one file's JSON, and the entries of its zip that they stand for. */
final class ContentJson {
    /** Of a SHA-256: enough that no two files share them, and short enough to read. */
    private static final int NAME_DIGITS = 24;

    private final Map<String, Blob> entries;
    private final Set<String> used = new HashSet<>();
    private final Map<Blob, String> written = new HashMap<>();

    ContentJson(Map<String, Blob> entries) {
        this.entries = new HashMap<>(entries);
    }

    Content read(Field field) {
        return field.has("pack") ? packed(field) : embedded(field);
    }

    MorphMaps readMaps(Field field) {
        return field.has("pack")
                ? new MorphMaps.Packed(packed(field))
                : new MorphMaps.Embedded(
                        field.get("name").text(), field.get("files").list(this::embedded));
    }

    Object write(Content content) {
        return switch (content) {
            case Content.Packed(String pack, String item) ->
                new Members().put("pack", pack).put("item", item).build();
            case Content.Embedded(String name, Blob blob) ->
                new Members()
                        .put("name", name)
                        .put("entry", written.computeIfAbsent(blob, _ -> add(name, blob)))
                        .build();
        };
    }

    Object writeMaps(MorphMaps maps) {
        return switch (maps) {
            case MorphMaps.Packed packed -> write(packed.folder());
            case MorphMaps.Embedded embedded ->
                new Members()
                        .put("name", embedded.name())
                        .put("files", embedded.files(), this::write)
                        .build();
        };
    }

    /** Those given, and those written. */
    Map<String, Blob> entries() {
        return entries;
    }

    /** The entries that nothing read so far refers to. */
    Map<String, Blob> unused() {
        Map<String, Blob> unused = new HashMap<>(entries);
        unused.keySet().removeAll(used);
        return unused;
    }

    private static Content.Packed packed(Field field) {
        return new Content.Packed(field.get("pack").text(), field.get("item").text());
    }

    private Content.Embedded embedded(Field field) {
        String entry = field.get("entry").text();
        Blob blob = entries.get(entry);
        if (blob == null) {
            throw field.failure("refers to " + entry + ", which the zip does not hold");
        }
        used.add(entry);
        return new Content.Embedded(
                field.get("name").or(entry.substring(entry.lastIndexOf('/') + 1), Field::text), blob);
    }

    /** A user's name for a file never becomes a path. */
    private String add(String name, Blob blob) {
        String extension = new FileName(name).extension();
        String entry = "files/" + blob.sha256().substring(0, NAME_DIGITS)
                + (extension.matches("[a-z0-9]{1,8}") ? "." + extension : "");
        entries.put(entry, blob);
        return entry;
    }
}
