package maquette.api.morphmap;

import java.util.Comparator;
import java.util.List;
import maquette.api.content.Content;

/** A set of morph maps over one layout: a JSON index and the images that it names, still encoded. */
public sealed interface MorphMaps {

    /** What messages call the set. */
    String name();

    /** A folder in a pack, which need not be installed. */
    record Packed(Content.Packed folder) implements MorphMaps {
        @Override
        public String name() {
            return folder.toString();
        }
    }

    /**
     * A set that a character carries itself.
     *
     * @param files kept in order of their names, which have no folders
     */
    record Embedded(String name, List<Content.Embedded> files) implements MorphMaps {
        public Embedded {
            files = files.stream()
                    .sorted(Comparator.comparing(Content.Embedded::name))
                    .toList();
        }
    }
}
