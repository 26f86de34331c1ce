package maquette.api.morphmap;

import java.util.List;
import maquette.mesh.Offsets;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A set of morph maps laid on one figure. Any thread may call it. Each call decodes only the images that it needs, and
 * throws {@link maquette.api.Failure} if they are damaged or no map has that name. All results are per point.
 */
@ProviderType
public interface MappedShapes {

    List<String> names();

    /** How a map moves skin. */
    Offsets shape(String name);

    /**
     * How a map moves cloth.
     *
     * @param looseness from 0, as skin, to 1, as cloth that hangs free: see {@link Looseness}
     */
    Offsets shape(String name, float[] looseness);

    /** How a map changes unit normals. A shape does not need them, since its normals follow the moved surface. */
    Offsets normals(String name, float[] looseness);

    /** The u and v at which each point reads the maps, in a new array. A point that reads nothing has -1 for both. */
    float[] uvs();
}
