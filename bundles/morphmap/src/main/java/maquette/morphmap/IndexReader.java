package maquette.morphmap;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.mesh.Limits;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A place in an index's JSON. A value that is absent or wrong fails with a pointer to it. */
record IndexReader(String where, String pointer, @Nullable Object value) {
    private static final JSON CODEC = JSON.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .build();
    private static final Pattern PLAIN_NAME = Pattern.compile("[^/\\\\:\\p{Cc}]+");

    /** Messages name the file as being in {@code set}. */
    static Index read(String set, byte[] bytes) {
        String where = set + "/" + Index.FILE;
        try {
            return new IndexReader(where, "", CODEC.mapFrom(bytes)).index();
        } catch (IOException e) {
            JsonLocation at = e instanceof JsonProcessingException problem ? problem.getLocation() : null;
            String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)( \\(start marker|\\R).*", "");
            throw new Failure(where + ": " + place + "the JSON is damaged or cut short: " + cause, e);
        }
    }

    private Index index() {
        int version = get("version").whole(1, Integer.MAX_VALUE);
        if (version > Index.VERSION) {
            throw new Failure(where + ": these maps are of version " + version + ". Update Maquette to read them");
        }
        int size = get("size").whole(2, Limits.IMAGE_SIDE);
        var names = new HashSet<String>();
        List<IndexReader> maps = get("maps").items(0, Limits.SHAPES);
        for (IndexReader map : maps) {
            if (!names.add(map.get("name").text())) {
                throw map.get("name").expected("a name that no other map has");
            }
        }
        return new Index(
                size,
                get("atlas").pairOrNull(),
                get("layout").layout(size),
                get("insets").insets(size),
                maps.stream().map(map -> map.entry(size)).toList());
    }

    private Index.Key layout(int size) {
        if (get("surface").value != null) {
            return new Index.LaidOut(get("surface").file());
        }
        List<IndexReader> axes = get("origin").items(3, 3);
        var origin = new Vector3f();
        for (int axis = 0; axis < 3; axis++) {
            origin.setComponent(axis, axes.get(axis).number(-10 * Limits.COORDINATE));
        }
        return new Index.Authored(get("uvSet").whole(0, 1), origin, get("rest").picture(size));
    }

    private Index.Entry entry(int size) {
        var pictures = new EnumMap<Index.Kind, Index.Picture>(Index.Kind.class);
        for (Index.Kind kind : Index.Kind.values()) {
            if (kind == Index.Kind.POSITION || get(kind.key).value != null) {
                pictures.put(kind, get(kind.key).picture(size));
            }
        }
        return new Index.Entry(get("name").text(), pictures);
    }

    private Index.Picture picture(int size) {
        return new Index.Picture(
                get("file").file(),
                get("range").number(0),
                get("crop").crop(size),
                get("slot").pairOrNull());
    }

    private Crop crop(int size) {
        if (value == null) {
            return Crop.whole(size);
        }
        List<IndexReader> sides = items(4, 4);
        int x = sides.get(0).whole(0, size - 1);
        int y = sides.get(1).whole(0, size - 1);
        return new Crop(x, y, sides.get(2).whole(1, size - x), sides.get(3).whole(1, size - y));
    }

    private List<Vector2ic> insets(int size) {
        return value == null
                ? List.of()
                : items(0, Insets.capacity(size)).stream()
                        .map(IndexReader::pair)
                        .toList();
    }

    private @Nullable Vector2ic pairOrNull() {
        return value == null ? null : pair();
    }

    private Vector2ic pair() {
        return new Vector2i(items(2, 2).stream()
                .mapToInt(item -> item.whole(0, Integer.MAX_VALUE))
                .toArray());
    }

    private String file() {
        String name = text().replaceFirst("^\\.[/\\\\]", "");
        if (!PLAIN_NAME.matcher(name).matches() || name.equals("..") || name.equals(Index.FILE)) {
            throw expected("the name of a file in the same folder");
        }
        return name;
    }

    private IndexReader get(String key) {
        if (value instanceof Map<?, ?> members) {
            return new IndexReader(where, pointer + "/" + key, members.get(key));
        }
        throw expected("an object");
    }

    private List<IndexReader> items(int fewest, int most) {
        if (value instanceof List<?> list && list.size() >= fewest && list.size() <= most) {
            return IntStream.range(0, list.size())
                    .mapToObj(i -> new IndexReader(where, pointer + "/" + i, list.get(i)))
                    .toList();
        }
        throw expected("a list of " + (fewest == most ? "" : "at most ") + most + " items");
    }

    private String text() {
        if (value instanceof String text) {
            return text;
        }
        throw expected("text");
    }

    private float number(float least) {
        float most = 10 * Limits.COORDINATE;
        if (value instanceof Number number && number.floatValue() >= least && number.floatValue() <= most) {
            return number.floatValue();
        }
        throw expected("a number from " + (long) least + " to " + (long) most);
    }

    private int whole(int least, int most) {
        if (value instanceof Number number && number.doubleValue() == Math.clamp(number.longValue(), least, most)) {
            return number.intValue();
        }
        throw expected("a whole number from " + least + " to " + most);
    }

    private Failure expected(String what) {
        String found = switch (value) {
            case null -> "nothing";
            case String text -> '"' + text.substring(0, Math.min(text.length(), 80)) + '"';
            case List<?> list -> "a list of " + list.size();
            case Map<?, ?> _ -> "an object";
            default -> value.toString();
        };
        return new Failure(
                where + ": " + (pointer.isEmpty() ? "" : pointer + ": ") + "expected " + what + ", but found " + found);
    }
}
