package maquette.api.morphmap;

import java.util.function.Consumer;
import maquette.mesh.Figure;
import org.osgi.annotation.versioning.ProviderType;

/** Turns shapes into morph maps. Any thread may call it, and it uses all cores. */
@ProviderType
public interface MorphMapBaker {

    /**
     * How to bake.
     *
     * @param size pixels along each side of the layout
     * @param packed whether each image is cropped to what its shape touches and given a place in an atlas, as suits a
     *     pack or a game. Otherwise each covers the whole layout, as suits a paint program.
     */
    record Settings(int size, boolean packed) {
        public static final int SMALLEST = 16;
        public static final int LARGEST = 8192;
        public static final int USUAL = 1024;

        public Settings {
            if (size < SMALLEST || size > LARGEST) {
                throw new IllegalArgumentException(
                        "a morph map has " + SMALLEST + " to " + LARGEST + " pixels a side, not " + size);
            }
        }
    }

    /**
     * Bakes a map for each of a figure's shape names. The layout is the figure's second UV set, or else its first,
     * provided that it has no overlaps; failing both, the baker lays one out.
     *
     * @param name for the set
     * @throws maquette.api.Failure if the figure has no surface, or more pieces than the size has room for
     */
    MorphMaps.Embedded bake(String name, Figure figure, Settings settings, Consumer<String> notes);
}
