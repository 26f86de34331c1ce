package maquette.character;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import maquette.api.Failure;
import org.jspecify.annotations.Nullable;

/** JSON text to and from maps, lists, strings, numbers and booleans. */
final class Json {
    private static final int DEEPEST = 200;

    private static final JSON CODEC = JSON.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .build())
            .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
            .disable(JSON.Feature.USE_DEFERRED_MAPS)
            .build();

    private Json() {}

    /** @param file for messages */
    static Field parse(String file, byte[] text) {
        try (JsonParser parser = CODEC.createParser(text)) {
            Object root = CODEC.mapFrom(parser);
            if (parser.nextToken() != null) {
                throw damaged(file, parser.currentTokenLocation(), "text follows the last brace");
            }
            return new Field(file, "", root);
        } catch (JsonProcessingException e) {
            throw damaged(file, e.getLocation(), e.getOriginalMessage());
        } catch (IOException e) {
            throw damaged(file, null, String.valueOf(e.getMessage()));
        }
    }

    static byte[] pretty(Object value) {
        var printer = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator(""))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        try {
            byte[] text = CODEC.with(printer).asBytes(value);
            byte[] lines = Arrays.copyOf(text, text.length + 1);
            lines[text.length] = '\n';
            return lines;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String text(@Nullable Object value) {
        try {
            return CODEC.asString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The inverse of {@link #text}. */
    static @Nullable Object value(String text) {
        try {
            return CODEC.anyFrom(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Failure damaged(String file, @Nullable JsonLocation at, String cause) {
        String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
        return new Failure(file + ": " + place + "the JSON is damaged or cut short: "
                + cause.replaceFirst("(?s)( \\(start marker|\\R).*", ""));
    }
}
