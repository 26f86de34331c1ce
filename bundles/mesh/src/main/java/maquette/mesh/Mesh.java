package maquette.mesh;

import org.jspecify.annotations.Nullable;

/**
 * Triangles of one material. Meshes of one name on one joint are the pieces of what a file calls a mesh.
 *
 * @param joint the node of the skeleton that holds the mesh
 * @param skinned false for a rigid mesh, whose points all move as that node does
 * @param material an index into the figure's materials, or {@link #NO_MATERIAL}
 * @param triangles three vertices each
 * @param polygons the faces and numbering of a file that has more than triangles to say
 */
public record Mesh(
        String name,
        int joint,
        boolean skinned,
        int material,
        Vertices vertices,
        int[] triangles,
        @Nullable Polygons polygons) {
    public static final int NO_MATERIAL = -1;

    public int triangleCount() {
        return triangles.length / 3;
    }

    /** The same faces on the same number of vertices. */
    public Mesh withVertices(Vertices vertices) {
        return new Mesh(name, joint, skinned, material, vertices, triangles, polygons);
    }

    /** The same mesh with every face wound the other way, as a mirror image needs. */
    public Mesh reversed() {
        int[] turned = triangles.clone();
        for (int corner = 0; corner < turned.length; corner += 3) {
            turned[corner + 1] = triangles[corner + 2];
            turned[corner + 2] = triangles[corner + 1];
        }
        return new Mesh(
                name, joint, skinned, material, vertices, turned, polygons == null ? null : polygons.reversed());
    }
}
