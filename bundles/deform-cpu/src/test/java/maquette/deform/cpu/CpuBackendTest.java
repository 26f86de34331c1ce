package maquette.deform.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend;
import maquette.api.deform.Deformer;
import maquette.api.deform.Surface;
import maquette.deform.BackendContract;
import maquette.deform.Distances;
import maquette.deform.ReferenceBackend;
import maquette.deform.Rigs;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import maquette.mesh.Transform;
import maquette.testing.Checkout;
import net.jqwik.api.Example;
import org.joml.Quaternionf;
import org.joml.Vector3f;

class CpuBackendTest extends BackendContract {
    private static final CpuBackend BACKEND = new CpuBackend(3);

    private final Binding large = bind(Rigs.rigged(Rigs.tube(50, 201, 0.08f, 1), 6, 0.1f), 10);

    @Override
    protected DeformBackend backend() {
        return BACKEND;
    }

    @Example
    void givesTheSameBitsOnAnyNumberOfThreads() {
        try (var alone = new CpuBackend(1);
                var many = new CpuBackend(7)) {
            Deformer expected = alone.open(large);
            Deformer actual = many.open(large);
            for (int frame = 0; frame < Checkout.count(20, 5000); frame++) {
                assertSame(frame(actual, frame), frame(expected, frame));
            }
        }
    }

    /** One joint turns at a time, under a root that is mirrored, and then stretched too. */
    @Example
    void skipsOnlyWhatMushWouldLeaveAlone() {
        Figure figure = large.figure();
        Kernels kernels = Kernels.of(large);
        var bends = new Bends(figure, kernels);
        Deformer deformer = BACKEND.open(large);
        Deformer reference = new ReferenceBackend().open(large);
        for (float stretch : new float[] {1, 1.5f}) {
            for (int joint : new int[] {1, 5, 3}) {
                var pose = new Pose(figure);
                pose.setJoint(
                        0,
                        new Transform(
                                new Vector3f(1, 0, 0), new Quaternionf().rotateY(1), new Vector3f(-stretch, 1, 1)));
                Rigs.turn(pose, joint, new Quaternionf().rotateX(1));
                bends.find(pose.skinning());

                assertThat(bends.bent().size() < kernels.sight().patches().count())
                        .isEqualTo(stretch == 1);
                assertThat(Distances.between(
                                deformer.deform(pose).read().pointPositions(),
                                reference.deform(pose).read().pointPositions()))
                        .isLessThan(2e-5f);
            }
        }
    }

    @Example
    void runsInstancesOnSeveralThreadsAtOnce() {
        Surface.Host expected = frame(BACKEND.open(large), 1);
        IntStream.range(0, 8).parallel().forEach(_ -> assertSame(frame(BACKEND.open(large), 1), expected));
    }

    @Example
    void finishesFramesAfterItsThreadsAreGone() {
        var leaving = new CpuBackend(4);
        Deformer deformer = leaving.open(large);
        leaving.close();
        assertSame(frame(deformer, 1), frame(BACKEND.open(large), 1));
    }

    private Surface.Host frame(Deformer deformer, int seed) {
        return deformer.deform(Rigs.bent(large.figure(), seed)).read();
    }

    private static void assertSame(Surface.Host actual, Surface.Host expected) {
        assertThat(actual.pointPositions()).isEqualTo(expected.pointPositions());
        assertThat(actual.wedgeNormals()).isEqualTo(expected.wedgeNormals());
    }
}
