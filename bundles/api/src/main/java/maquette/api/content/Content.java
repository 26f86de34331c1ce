package maquette.api.content;

/** What a character refers to: an item of a pack, or a file that it carries itself. {@link Catalogue} reads both. */
public sealed interface Content {

    /** The name of the file without its folders. Its extension tells the format. */
    String name();

    /**
     * A file or folder in a pack, which need not be installed.
     *
     * @param item the path in the pack, as in {@code masks/scar.png} or {@code maps/bodies}
     */
    record Packed(String pack, String item) implements Content {

        /** The folder that the path begins with, such as {@link Catalogue#MASKS}. */
        public String kind() {
            return item.substring(0, Math.max(item.indexOf('/'), 0));
        }

        @Override
        public String name() {
            return item.substring(item.lastIndexOf('/') + 1);
        }

        /** A file in this item, if it is a folder. */
        public Packed file(String name) {
            return new Packed(pack, item + "/" + name);
        }

        @Override
        public String toString() {
            return pack + ":" + item;
        }
    }

    /** A file that the user imported. */
    record Embedded(String name, Blob blob) implements Content {
        @Override
        public String toString() {
            return name;
        }
    }
}
