package maquette.deform;

import java.util.List;
import maquette.api.deform.BatchPlayer;
import maquette.api.deform.Player;
import maquette.api.deform.Surface;
import maquette.mesh.Pose;
import org.jspecify.annotations.Nullable;

/** The only member of a batch. */
record Soloist(BatchPlayer batch) implements Player {

    @Override
    public Surface deform(Pose pose) {
        return batch.deform(List.of(pose)).getFirst();
    }

    @Override
    public void setRest(float[] positions) {
        batch.setRest(0, positions);
    }

    @Override
    public void prefer(@Nullable String backend) {
        batch.prefer(backend);
    }

    @Override
    public String backend() {
        return batch.backend();
    }

    @Override
    public void close() {
        batch.close();
    }
}
