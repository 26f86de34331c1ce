package maquette.api.morphmap;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/** Sets of morph maps on disk. Any thread may call it, and what goes wrong is a {@link maquette.api.Failure}. */
@ProviderType
public interface MorphMapFolders {

    /** Reads the index and the files that it names, and decodes no image. The set takes the folder's name. */
    MorphMaps.Embedded read(Path folder);

    /** Replaces the set in a folder, in one step, and leaves its other files alone. Makes missing folders. */
    void write(MorphMaps.Embedded maps, Path folder, Consumer<String> notes);
}
