package maquette.packs;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import maquette.api.command.Terminal;
import org.osgi.framework.Version;

/** What a pack says of itself in {@code pack.json}. */
record Label(PackName name, Version version, String author, String licence, String description) {
    static final String FILE = "pack.json";
    static final int FORMAT = 1;

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    /** A first label, which gives away nothing of the user's: neither a name nor any rights. */
    static Label blank(PackName name) {
        return new Label(name, new Version(1, 0, 0), "Anonymous", "All rights reserved", "");
    }

    /** Reads and closes the stream. */
    static Label read(InputStream in, String place) throws IOException {
        Map<String, String> fields = fields(Contents.small(in, place), place);
        checkFormat(fields.getOrDefault("format", String.valueOf(FORMAT)), place);
        fields.putIfAbsent("licence", fields.getOrDefault("license", ""));
        String description = fields.getOrDefault("description", "");
        return new Label(
                new PackName(line(fields, "name", place)).checked(place),
                version(line(fields, "version", place), place),
                line(fields, "author", place),
                line(fields, "licence", place),
                description);
    }

    static void checkFormat(String format, Object place) {
        if (!format.matches(FORMAT + "(\\.0+)?")) {
            throw new Refusal(
                    place,
                    "its format is " + format + ", and this Maquette reads " + FORMAT + ". It may need a newer one.");
        }
    }

    byte[] json() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n")));
            json.writeStartObject();
            json.writeNumberField("format", FORMAT);
            json.writeStringField("name", name.text());
            json.writeStringField("version", version.toString());
            json.writeStringField("author", author);
            json.writeStringField("licence", licence);
            json.writeStringField("description", description);
            json.writeEndObject();
            json.writeRaw('\n');
        }
        return bytes.toByteArray();
    }

    /** The members that are strings or numbers. Numbers stay as they are spelt, so that version 1.10 is not 1.1. */
    private static Map<String, String> fields(byte[] bytes, String place) throws IOException {
        Map<String, String> fields = new HashMap<>();
        try (JsonParser json = JSON.createParser(bytes)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new Refusal(place, "it is not a JSON object");
            }
            for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                JsonToken value = json.nextToken();
                if (value == JsonToken.VALUE_STRING || value.isNumeric()) {
                    fields.put(key, json.getText().strip());
                }
                json.skipChildren();
            }
            if (json.nextToken() != null) {
                throw new Refusal(place, "more follows the JSON object's closing brace");
            }
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : ": line " + e.getLocation().getLineNr();
            throw new Refusal(place + line, "not JSON in UTF-8: " + e.getOriginalMessage());
        }
        return fields;
    }

    private static String line(Map<String, String> fields, String key, String place) {
        String text = fields.getOrDefault(key, "");
        if (text.isEmpty() || Terminal.UNPRINTABLE.matcher(text).find()) {
            throw new Refusal(place, "\"" + key + "\" must be given, as one line of text");
        }
        return text;
    }

    private static Version version(String text, String place) {
        if (!text.matches("\\d{1,9}(\\.\\d{1,9}){0,2}")) {
            throw new Refusal(place, "\"version\" is up to three numbers, as in 1.2.0, but it is " + text);
        }
        return Version.valueOf(text);
    }
}
