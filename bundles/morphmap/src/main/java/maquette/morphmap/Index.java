package maquette.morphmap;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector2ic;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What a set's JSON says, as docs/morph-maps.md describes it.
 *
 * @param size texels along each side of the layout
 * @param atlas the width and height that a packed set's images fill
 * @param insets the cells that detail images show: see {@link Insets}
 */
record Index(int size, @Nullable Vector2ic atlas, Key layout, List<Vector2ic> insets, List<Entry> maps) {
    static final String FILE = "morph-maps.json";
    static final int VERSION = 1;

    /** The images that a map may have. */
    enum Kind {
        POSITION("position"),
        DETAIL("detail"),
        NORMAL("normal"),
        LOOSE_POSITION("loosePosition"),
        LOOSE_NORMAL("looseNormal");

        final String key;

        Kind(String key) {
            this.key = key;
        }
    }

    /** An image's file, and what turns it into a {@link Tile}. In a packed set, {@code slot} is its place in the atlas. */
    record Picture(
            String file, float range, Crop crop, @Nullable Vector2ic slot) {
        Picture renamed(UnaryOperator<String> rename) {
            return new Picture(rename.apply(file), range, crop, slot);
        }
    }

    /** One map. */
    record Entry(String name, Map<Kind, Picture> pictures) {
        Entry with(UnaryOperator<Picture> change) {
            var changed = new EnumMap<>(pictures);
            changed.replaceAll((_, picture) -> change.apply(picture));
            return new Entry(name, changed);
        }
    }

    /** What tells whether a mesh shares the layout, and where its vertices lie in it. */
    sealed interface Key {
        String file();
    }

    /** The layout was a UV set of the baked figure, whose positions, less {@code origin}, are in {@code rest}. */
    record Authored(int set, Vector3fc origin, Picture rest) implements Key {
        @Override
        public String file() {
            return rest.file();
        }
    }

    /** The baker laid it out, and a model holds the baked surface with the layout as its UVs. */
    record LaidOut(String file) implements Key {}

    List<String> names() {
        return maps.stream().map(Entry::name).toList();
    }

    Stream<Picture> pictures() {
        return maps.stream().flatMap(map -> map.pictures().values().stream());
    }

    /** Every file but the index. */
    List<String> files() {
        return Stream.concat(Stream.of(layout.file()), pictures().map(Picture::file))
                .distinct()
                .toList();
    }

    Index renamed(UnaryOperator<String> rename) {
        Key key = switch (layout) {
            case Authored(int set, Vector3fc origin, Picture rest) -> new Authored(set, origin, rest.renamed(rename));
            case LaidOut(String file) -> new LaidOut(rename.apply(file));
        };
        return new Index(
                size,
                atlas,
                key,
                insets,
                maps.stream()
                        .map(map -> map.with(picture -> picture.renamed(rename)))
                        .toList());
    }
}
