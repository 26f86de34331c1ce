package maquette.api.generator;

import java.util.function.Consumer;
import maquette.mesh.Figure;
import org.osgi.annotation.versioning.ProviderType;

/** Rigs closed meshes. Any thread may call it, and the same figure gets the same rig. */
@ProviderType
public interface Rigger {
    int MOST_INFLUENCES = 4;

    /**
     * The figure with a skeleton along its medial axis and smooth skin weights. An upright body with two arms and two
     * legs gets humanoid joints. Points, shapes, materials and UVs stay as they are.
     *
     * @param notes told of what the user may not expect, such as animation that is left out
     * @throws maquette.api.Failure if the figure has a rig already, or no inside
     */
    Figure rig(Figure figure, Consumer<String> notes);
}
