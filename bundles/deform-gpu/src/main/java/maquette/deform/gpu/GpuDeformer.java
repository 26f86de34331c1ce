package maquette.deform.gpu;

import java.util.List;
import maquette.api.deform.Batch;
import maquette.api.deform.Deformer;
import maquette.api.deform.Surface;
import maquette.mesh.Pose;

/** A single instance is a batch of one. */
record GpuDeformer(Batch batch) implements Deformer {

    @Override
    public Surface deform(Pose pose) {
        return batch.deform(List.of(pose)).getFirst();
    }

    @Override
    public void setRest(float[] positions) {
        batch.setRest(0, positions);
    }

    @Override
    public void close() {
        batch.close();
    }
}
