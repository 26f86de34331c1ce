package maquette.morphmap;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.joml.Vector2ic;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Writes an index as JSON for people to read. */
final class IndexWriter {
    private final JsonGenerator json;
    private final Index index;

    private IndexWriter(JsonGenerator json, Index index) {
        this.json = json;
        this.index = index;
    }

    static byte[] write(Index index) {
        var bytes = new ByteArrayOutputStream();
        var lines = new DefaultIndenter("  ", "\n");
        var spacing = Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter(spacing).withObjectIndenter(lines));
            new IndexWriter(json, index).document();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void document() throws IOException {
        json.writeStartObject();
        json.writeNumberField("version", Index.VERSION);
        json.writeNumberField("size", index.size());
        pair("atlas", index.atlas());
        layout();
        json.writeArrayFieldStart("insets");
        for (Vector2ic cell : index.insets()) {
            json.writeArray(new int[] {cell.x(), cell.y()}, 0, 2);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("maps");
        for (Index.Entry map : index.maps()) {
            json.writeStartObject();
            json.writeStringField("name", map.name());
            for (var picture : map.pictures().entrySet()) {
                picture(picture.getKey().key, picture.getValue());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void layout() throws IOException {
        json.writeObjectFieldStart("layout");
        switch (index.layout()) {
            case Index.LaidOut(String file) -> json.writeStringField("surface", file);
            case Index.Authored(int set, Vector3fc origin, Index.Picture rest) -> {
                json.writeNumberField("uvSet", set);
                json.writeArrayFieldStart("origin");
                for (int axis = 0; axis < 3; axis++) {
                    json.writeNumber(origin.get(axis));
                }
                json.writeEndArray();
                picture("rest", rest);
            }
        }
        json.writeEndObject();
    }

    private void picture(String key, Index.Picture picture) throws IOException {
        json.writeObjectFieldStart(key);
        json.writeStringField("file", picture.file());
        json.writeNumberField("range", picture.range());
        Crop crop = picture.crop();
        if (index.atlas() != null || !crop.equals(Crop.whole(index.size()))) {
            integers("crop", crop.x(), crop.y(), crop.width(), crop.height());
        }
        pair("slot", picture.slot());
        json.writeEndObject();
    }

    private void pair(String key, @Nullable Vector2ic pair) throws IOException {
        if (pair != null) {
            integers(key, pair.x(), pair.y());
        }
    }

    private void integers(String key, int... values) throws IOException {
        json.writeFieldName(key);
        json.writeArray(values, 0, values.length);
    }
}
