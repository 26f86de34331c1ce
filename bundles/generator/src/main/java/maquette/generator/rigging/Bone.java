package maquette.generator.rigging;

import java.util.ArrayList;
import java.util.List;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A joint, and the line that runs from it through the flesh that it moves. */
record Bone(String name, @Nullable Bone parent, Vector3fc from, Vector3fc to) {

    Vector3f nearest(Vector3fc at) {
        return from.distance(to) < 1e-3f
                ? new Vector3f(from)
                : Intersectionf.findClosestPointOnLineSegment(
                        from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), at.x(), at.y(), at.z(), new Vector3f());
    }

    /** The bones from the root to this one. */
    List<Bone> lineage() {
        List<Bone> lineage = parent == null ? new ArrayList<>() : parent.lineage();
        lineage.add(this);
        return lineage;
    }
}
