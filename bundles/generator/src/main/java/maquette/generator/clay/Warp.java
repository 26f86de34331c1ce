package maquette.generator.clay;

import maquette.mesh.Vectors;
import org.joml.Vector3f;

/** A change of space. */
@FunctionalInterface
public interface Warp {

    /** Moves a place to where it goes. */
    void move(Vector3f at);

    /** Where positions of three floats each go, in a new array. */
    default float[] moved(float[] positions) {
        float[] moved = new float[positions.length];
        var at = new Vector3f();
        for (int point = 0; point < positions.length / 3; point++) {
            move(Vectors.get(positions, point, at));
            Vectors.set(moved, point, at);
        }
        return moved;
    }
}
