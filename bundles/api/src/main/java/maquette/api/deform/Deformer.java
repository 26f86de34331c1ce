package maquette.api.deform;

import maquette.mesh.Pose;
import org.osgi.annotation.versioning.ConsumerType;

/** One instance of a bound figure, with its own output. One thread uses it at a time. */
@ConsumerType
public interface Deformer extends AutoCloseable {

    /**
     * Runs a frame: shapes, skinning, mush and normals. If the shape weights or the rest positions have changed since
     * the last frame, this one rebinds the detail first.
     *
     * @return the instance's output, good until its next frame
     */
    Surface deform(Pose pose);

    /**
     * Replaces the positions that shapes add to, which start as the figure's.
     *
     * @param positions x, y and z of each point; nobody writes to the array afterwards
     */
    void setRest(float[] positions);

    /** Frees what the instance holds. Any thread may call it, and it waits for no other. */
    @Override
    void close();
}
