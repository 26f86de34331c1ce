package maquette.api.morphmap;

import java.util.List;
import java.util.function.Consumer;
import maquette.mesh.Figure;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Turns morph maps back into shapes. Any thread may call it, and what goes wrong is a {@link maquette.api.Failure}. It
 * caches nothing: callers keep what they sample.
 */
@ProviderType
public interface MorphMapSampler {

    /** The names of the maps. Only the index is read. */
    List<String> names(MorphMaps maps);

    /**
     * Finds where a figure's points lie in the maps' layout, and decodes no map. Several points may lie in one place. A
     * mesh that does not share the layout stays still, with a note; if none does, this fails.
     */
    MappedShapes on(MorphMaps maps, Figure figure, Consumer<String> notes);
}
