package maquette.api.morphmap;

import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Vertices;

/** How freely each point of a garment hangs, from 0 (tight) to 1 (loose). */
public final class Looseness {
    private Looseness() {}

    /** The red of the first set of vertex colours. A point takes its loosest vertex, and one with no colour is tight. */
    public static float[] painted(Figure garment) {
        float[] looseness = new float[garment.points().count()];
        for (Mesh mesh : garment.meshes()) {
            Vertices vertices = mesh.vertices();
            for (int vertex = 0; !vertices.colours().isEmpty() && vertex < vertices.count(); vertex++) {
                int point = vertices.points()[vertex];
                looseness[point] = Math.clamp(vertices.colours().getFirst()[4 * vertex], looseness[point], 1);
            }
        }
        return looseness;
    }
}
