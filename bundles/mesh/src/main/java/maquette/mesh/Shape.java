package maquette.mesh;

/**
 * A named change of form: how far each point moves at weight 1. Normals follow the moved surface, except where
 * {@link Vertices#shapeNormals()} says otherwise.
 *
 * @param weight the weight in the figure's own pose
 */
public record Shape(String name, Offsets offsets, float weight) {

    public Shape withOffsets(Offsets offsets) {
        return new Shape(name, offsets, weight);
    }
}
