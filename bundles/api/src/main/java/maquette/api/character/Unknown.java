package maquette.api.character;

import java.util.Map;
import maquette.api.content.Blob;

/**
 * What a file held that this version does not understand, kept to be written back.
 *
 * @param fields JSON text, by a JSON pointer that starts at the owner's object
 * @param entries of the zip, by name
 */
public record Unknown(Map<String, String> fields, Map<String, Blob> entries) {
    public static final Unknown NOTHING = new Unknown(Map.of(), Map.of());

    public Unknown {
        fields = Map.copyOf(fields);
        entries = Map.copyOf(entries);
    }
}
