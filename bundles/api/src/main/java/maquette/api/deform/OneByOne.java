package maquette.api.deform;

import java.util.ArrayList;
import java.util.List;
import maquette.mesh.Pose;

/** The batch of a back end that knows only single instances. */
record OneByOne(List<Deformer> members) implements Batch {

    static Batch open(DeformBackend backend, Binding binding, int size) {
        var batch = new OneByOne(new ArrayList<>());
        try {
            while (batch.members.size() < size) {
                batch.members.add(backend.open(binding));
            }
            return batch;
        } catch (RuntimeException | Error e) {
            batch.close();
            throw e;
        }
    }

    @Override
    public List<Surface> deform(List<Pose> poses) {
        List<Surface> surfaces = new ArrayList<>(members.size());
        for (int member = 0; member < members.size(); member++) {
            surfaces.add(members.get(member).deform(poses.get(member)));
        }
        return surfaces;
    }

    @Override
    public void setRest(int member, float[] positions) {
        members.get(member).setRest(positions);
    }

    @Override
    public void close() {
        members.forEach(Deformer::close);
    }
}
