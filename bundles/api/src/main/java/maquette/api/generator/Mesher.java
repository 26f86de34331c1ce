package maquette.api.generator;

import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import org.osgi.annotation.versioning.ProviderType;

/** Meshes distance functions. Any thread may call it, and the same arguments give the same mesh. */
@ProviderType
public interface Mesher {
    /** The most cubes, an edge length wide, that the bounds may hold. */
    int MOST_CELLS = 1 << 24;

    /** The most edge lengths along a side of the bounds. */
    int MOST_SIDE = 4096;

    /** The most of those cubes that the surface may pass through. Each gives about two triangles. */
    int MOST_SURFACE_CELLS = 500_000;

    /**
     * A closed, manifold, outward-wound surface of nearly equilateral triangles, as an unrigged figure of one mesh.
     * What is thinner than an edge may be lost.
     *
     * @param bounds where the solid reaches beyond them, they cut it off
     * @throws maquette.api.Failure past a limit, if the function gives no number, or if the bounds hold no solid
     */
    Figure mesh(Distance solid, Bounds bounds, float edgeLength);
}
