package maquette.format.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import maquette.api.Failure;
import maquette.api.files.Source;
import org.jspecify.annotations.Nullable;

/** A place in a JSON document, which may be absent. A value of the wrong kind fails with a pointer to it. */
final class Json {
    private static final int DEEPEST = 200;

    /** Jackson jr loads in half the time that databind takes, which every command would pay. */
    static final JSON CODEC = JSON.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .build())
            .disable(JSON.Feature.FAIL_ON_DUPLICATE_MAP_KEYS, JSON.Feature.USE_DEFERRED_MAPS)
            .build();

    private final Source source;
    private final @Nullable Json parent;
    private final Object key;
    private final @Nullable Object value;

    private Json(Source source, @Nullable Json parent, Object key, @Nullable Object value) {
        this.source = source;
        this.parent = parent;
        this.key = key;
        this.value = value;
    }

    static Json parse(Source source, byte[] text) {
        try {
            return new Json(source, null, "", CODEC.mapFrom(text));
        } catch (IOException e) {
            JsonLocation at = e instanceof JsonProcessingException problem ? problem.getLocation() : null;
            String cause = e instanceof JsonProcessingException problem ? problem.getOriginalMessage() : e.getMessage();
            throw source.failure(
                    at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr(),
                    "this is not glTF, or its JSON is damaged or cut short: "
                            + String.valueOf(cause).replaceFirst("(?s)( \\(start marker|\\R).*", ""));
        }
    }

    boolean present() {
        return value != null;
    }

    /** Maps, lists, strings, numbers and booleans. */
    @Nullable
    Object value() {
        return value;
    }

    Json get(String name) {
        return new Json(source, this, name, members().get(name));
    }

    List<String> names() {
        return members().keySet().stream().map(String::valueOf).toList();
    }

    int size() {
        return elements().size();
    }

    Json at(int index) {
        return new Json(source, this, index, index < size() ? elements().get(index) : null);
    }

    List<Json> items() {
        List<Json> items = new ArrayList<>();
        for (int index = 0; index < size(); index++) {
            items.add(at(index));
        }
        return items;
    }

    /** This index, once it is known to lie within an array. */
    int indexInto(Json array) {
        int index = count();
        if (index >= array.size()) {
            throw failure(
                    "index " + index + " is out of range: " + array.pointer() + " has " + array.size() + " entries");
        }
        return index;
    }

    /** The entry of an array that this index names. */
    Json in(Json array) {
        return array.at(indexInto(array));
    }

    /** A whole number from 0 up. */
    int count() {
        if (value instanceof Number number && number.doubleValue() > Integer.MAX_VALUE) {
            throw failure(value + " is past the limit of " + Integer.MAX_VALUE);
        }
        if (value instanceof Number number && number.intValue() >= 0 && number.intValue() == number.doubleValue()) {
            return number.intValue();
        }
        throw expected("a whole number from 0 up");
    }

    int count(int fallback) {
        return present() ? count() : fallback;
    }

    float number(float fallback) {
        return switch (value) {
            case null -> fallback;
            case Number number when Float.isFinite(number.floatValue()) -> number.floatValue();
            default -> throw expected("a finite number");
        };
    }

    /** As many numbers as the fallback has. */
    float[] numbers(float... fallback) {
        if (present() && size() != fallback.length) {
            throw failure("has " + size() + " numbers where " + fallback.length + " are needed");
        }
        float[] numbers = new float[fallback.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = at(i).number(fallback[i]);
        }
        return numbers;
    }

    String text(String fallback) {
        return switch (value) {
            case null -> fallback;
            case Map<?, ?> _, List<?> _ -> throw expected("text");
            default -> value.toString();
        };
    }

    boolean isTrue() {
        return value instanceof Boolean flag && flag;
    }

    Failure failure(String cause) {
        return source.failure(pointer(), cause);
    }

    void note(String message) {
        source.note(pointer() + ": " + message);
    }

    String pointer() {
        return parent == null ? "" : parent.pointer() + "/" + key;
    }

    private Map<?, ?> members() {
        return switch (value) {
            case null -> Map.of();
            case Map<?, ?> members -> members;
            default -> throw expected("an object");
        };
    }

    private List<?> elements() {
        return switch (value) {
            case null -> List.of();
            case List<?> elements -> elements;
            default -> throw expected("an array");
        };
    }

    private Failure expected(String kind) {
        return failure(
                switch (value) {
                    case null -> "is missing; it must be " + kind;
                    case Number number -> "is " + number + ", but must be " + kind;
                    default -> "must be " + kind;
                });
    }
}
