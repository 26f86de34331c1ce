package maquette.mesh;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Triangles of one material. Meshes of one name on one joint are the pieces of what a file calls a mesh.
 *
 * @param joint the node of the skeleton that holds the mesh
 * @param skinned false for a rigid mesh, whose points all move as that node does
 * @param material an index into the figure's materials, or {@link #NO_MATERIAL}
 * @param triangles three vertices each
 * @param polygons the faces and numbering of a file that has more than triangles to say
 * @param hidden true for faces that clothes cover: they take part in mush, but are neither drawn nor exported
 * @param tufts the fluff that stands on it. A mesh that is built anew loses it: see {@link Figure#withTuftsAsMeshes}.
 */
public record Mesh(
        String name,
        int joint,
        boolean skinned,
        int material,
        Vertices vertices,
        int[] triangles,
        @Nullable Polygons polygons,
        boolean hidden,
        List<Tufts> tufts) {
    public static final int NO_MATERIAL = -1;

    public Mesh {
        tufts = List.copyOf(tufts);
    }

    /** A mesh with no tufts. */
    public Mesh(
            String name,
            int joint,
            boolean skinned,
            int material,
            Vertices vertices,
            int[] triangles,
            @Nullable Polygons polygons,
            boolean hidden) {
        this(name, joint, skinned, material, vertices, triangles, polygons, hidden, List.of());
    }

    /** A mesh that shows. */
    public Mesh(
            String name,
            int joint,
            boolean skinned,
            int material,
            Vertices vertices,
            int[] triangles,
            @Nullable Polygons polygons) {
        this(name, joint, skinned, material, vertices, triangles, polygons, false);
    }

    public int triangleCount() {
        return triangles.length / 3;
    }

    /** The same faces on the same number of vertices. */
    public Mesh withVertices(Vertices vertices) {
        return new Mesh(name, joint, skinned, material, vertices, triangles, polygons, hidden, tufts);
    }

    public Mesh withMaterial(int material) {
        return new Mesh(name, joint, skinned, material, vertices, triangles, polygons, hidden);
    }

    public Mesh withHidden(boolean hidden) {
        return new Mesh(name, joint, skinned, material, vertices, triangles, polygons, hidden, tufts);
    }

    public Mesh withTufts(List<Tufts> tufts) {
        return new Mesh(name, joint, skinned, material, vertices, triangles, polygons, hidden, tufts);
    }

    /** Other triangles on its vertices, less the vertices that they do not use. */
    public Mesh withTriangles(int[] corners) {
        var used = new BitSet();
        IntStream.of(corners).forEach(used::set);
        int[] kept = used.stream().toArray();
        int[] numbers = new int[vertices.count()];
        for (int vertex = 0; vertex < kept.length; vertex++) {
            numbers[kept[vertex]] = vertex;
        }
        int[] renumbered = new int[corners.length];
        Arrays.setAll(renumbered, corner -> numbers[corners[corner]]);
        return new Mesh(name, joint, skinned, material, vertices.select(kept), renumbered, null, hidden);
    }

    /** The same mesh under new numbers for the figure's points. */
    public Mesh renumbered(IntUnaryOperator numbers) {
        return withVertices(
                vertices.withPoints(IntStream.of(vertices.points()).map(numbers).toArray()));
    }

    /** The same mesh, free to follow the weights of its points. */
    public Mesh asSkinned() {
        return skinned ? this : new Mesh(name, joint, true, material, vertices, triangles, polygons, hidden);
    }

    /** The same mesh with every face wound the other way, as a mirror image needs. */
    public Mesh reversed() {
        int[] turned = triangles.clone();
        for (int corner = 0; corner < turned.length; corner += 3) {
            turned[corner + 1] = triangles[corner + 2];
            turned[corner + 2] = triangles[corner + 1];
        }
        return new Mesh(
                name,
                joint,
                skinned,
                material,
                vertices,
                turned,
                polygons == null ? null : polygons.reversed(),
                hidden);
    }
}
