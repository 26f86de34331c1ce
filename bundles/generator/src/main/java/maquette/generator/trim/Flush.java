package maquette.generator.trim;

import maquette.generator.cage.Seam;
import maquette.generator.head.Cranium;
import org.joml.Vector3f;

/** A cap that continues the skull, so that an unused socket cannot be seen. */
record Flush(Seam socket) implements Growth {

    @Override
    public int bands() {
        return 2;
    }

    @Override
    public Vector3f at(float along, float turn) {
        return Cranium.FIELD.project(socket.points().apply(turn).lerp(socket.centre(), along));
    }
}
