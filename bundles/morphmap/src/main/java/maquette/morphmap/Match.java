package maquette.morphmap;

import java.util.Optional;

/** Decides which meshes of a figure share a layout. */
interface Match {

    /** The u and v of each corner of a mesh, if it shares the layout. They are NaN at a corner that is outside it. */
    Optional<float[]> uvs(int mesh);
}
