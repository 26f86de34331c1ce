package maquette.mask;

import maquette.api.mask.Field;
import maquette.api.mask.Sample;
import maquette.mesh.Faces;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A field that is {@code within}, 0 or 1, nearer than {@code near}, and the other farther than {@code far}. Triangles
 * that lie wholly there are spared their texels.
 */
record Shortcut(Faces faces, Field field, Distance distance, float near, float far, float within) implements Field {

    /** Metres from a point, or signed from a plane. */
    interface Distance {
        float of(Vector3fc position);
    }

    @Override
    public float at(Sample sample) {
        return field.at(sample);
    }

    @Override
    public Field on(int triangle) {
        float[] positions = faces.positions();
        int[] corners = faces.corners();
        Vector3f first = Vectors.get(positions, corners[3 * triangle], new Vector3f());
        Vector3f other = Vectors.get(positions, corners[3 * triangle + 1], new Vector3f());
        float edge = other.distanceSquared(first);
        float reach = (float) Math.sqrt(Math.max(
                edge, Vectors.get(positions, corners[3 * triangle + 2], other).distanceSquared(first)));
        float away = distance.of(first);
        return away + reach < near ? new Even(within) : away - reach > far ? new Even(1 - within) : field;
    }
}
