package maquette.mesh;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a GPU draws of one mesh. Position, skin weights and shapes belong to each vertex's point.
 *
 * @param points the figure's point for each vertex
 * @param normals unit, in the bind pose
 * @param tangents a unit direction and a handedness of 1 or -1, as in glTF
 * @param uvs sets of u and v, with the origin at the image's top left
 * @param colours sets of linear red, green, blue and alpha
 * @param shapeNormals authored changes of normal, by the index of their shape. A vertex that is listed takes its change,
 *     even a zero one, in place of following the surface.
 */
public record Vertices(
        int[] points,
        float[] normals,
        float @Nullable [] tangents,
        List<float[]> uvs,
        List<float[]> colours,
        Map<Integer, Offsets> shapeNormals) {

    public Vertices {
        uvs = List.copyOf(uvs);
        colours = List.copyOf(colours);
        shapeNormals = Map.copyOf(shapeNormals);
    }

    /** Vertices with nothing but a place and a normal. */
    public Vertices(int[] points, float[] normals) {
        this(points, normals, null, List.of(), List.of(), Map.of());
    }

    public int count() {
        return points.length;
    }

    public Vertices withPoints(int[] points) {
        return new Vertices(points, normals, tangents, uvs, colours, shapeNormals);
    }

    public Vertices withNormals(float[] normals, float @Nullable [] tangents) {
        return new Vertices(points, normals, tangents, uvs, colours, shapeNormals);
    }

    public Vertices withUvs(List<float[]> uvs) {
        return new Vertices(points, normals, tangents, uvs, colours, shapeNormals);
    }

    public Vertices withColours(List<float[]> colours) {
        return new Vertices(points, normals, tangents, uvs, colours, shapeNormals);
    }

    public Vertices withShapeNormals(Map<Integer, Offsets> shapeNormals) {
        return new Vertices(points, normals, tangents, uvs, colours, shapeNormals);
    }

    /** The given vertices, in the given order. Repeating one splits it. */
    public Vertices select(int[] vertices) {
        int[] selected = new int[vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            selected[i] = points[vertices[i]];
        }
        var selectedNormals = new TreeMap<>(shapeNormals);
        selectedNormals.replaceAll((_, offsets) -> offsets.select(vertices));
        return new Vertices(
                selected,
                Vectors.select(normals, 3, vertices),
                tangents == null ? null : Vectors.select(tangents, 4, vertices),
                uvs.stream().map(set -> Vectors.select(set, 2, vertices)).toList(),
                colours.stream().map(set -> Vectors.select(set, 4, vertices)).toList(),
                selectedNormals);
    }
}
