package maquette.deform.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.deform.Batch;
import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend;
import maquette.api.deform.Deformer;
import maquette.api.deform.Surface;
import maquette.api.gpu.Gpu;
import maquette.deform.BackendContract;
import maquette.deform.Outfits;
import maquette.deform.ReferenceBackend;
import maquette.deform.Rigs;
import maquette.gpu.BundleGpu;
import maquette.gpu.GpuThread;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Joint;
import maquette.mesh.Limits;
import maquette.mesh.Offsets;
import maquette.mesh.Points;
import maquette.mesh.Pose;
import maquette.mesh.Shape;
import maquette.mesh.Skeleton;
import maquette.mesh.Transform;
import net.jqwik.api.Example;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AfterContainer;
import org.joml.Matrix4f;
import org.joml.Vector3f;

@Tag("gpu")
class GpuBackendTest extends BackendContract {
    private static final GpuThread THREAD = new GpuThread();
    private static final BundleGpu GPU = new BundleGpu(THREAD);
    private static final GpuBackend BACKEND = new GpuBackend(GPU);

    @AfterContainer
    static void releaseContext() {
        THREAD.close();
    }

    @Override
    protected DeformBackend backend() {
        return BACKEND;
    }

    @Example
    void addsTheMostShapesThatAFigureMayHave() {
        var nudge = new Shape("nudge", new Offsets(new int[] {1}, new float[] {0, 0, 1}), 1);
        Figure figure = Rigs.rigged(Rigs.sheet(2), 1, 1)
                .withShapes(
                        IntStream.range(0, Limits.SHAPES).mapToObj(_ -> nudge).toList());
        assertThat(frame(BACKEND, bind(figure, 0), new Pose(figure)).pointPositions()[5])
                .isEqualTo(Limits.SHAPES);
    }

    @Example
    void blendsTheMostJointsThatAFigureMayHave() {
        Figure sheet = Rigs.rigged(Rigs.sheet(2), 1, 1);
        var influences = new Influences.Builder();
        for (int point = 0; point < 4; point++) {
            IntStream.range(0, Limits.JOINTS).forEach(joint -> influences.add(joint, 1));
            influences.endPoint(0);
        }
        List<Joint> joints = IntStream.range(0, Limits.JOINTS)
                .mapToObj(i -> new Joint("j" + i, Joint.NO_PARENT, Transform.at(new Vector3f()), new Matrix4f(), true))
                .toList();
        var points = new Points(sheet.points().positions(), influences.build());
        var figure = new Figure(new Skeleton(joints), points, sheet.meshes(), List.of(), List.of(), List.of(), "");
        var pose = new Pose(figure);
        pose.setJoint(Limits.JOINTS - 1, Transform.at(new Vector3f(0, 0, Limits.JOINTS)));
        assertThat(frame(BACKEND, bind(figure, 0), pose).pointPositions()[2]).isCloseTo(1, within(1e-5f));
    }

    @Example
    void neverCutsALongLoopShort() {
        Figure cone = Rigs.rigged(Rigs.tube(66_000, 2, 0.5f, 1), 1, 1);
        Binding binding = bind(cone, 0);
        if (GPU.device().software()) {
            assertThatThrownBy(() -> BACKEND.open(binding))
                    .isInstanceOf(Failure.class)
                    .hasMessageContainingAll("triangles at one point", "65,535");
        } else {
            assertThat(frame(BACKEND, binding, new Pose(cone)).wedgeNormals())
                    .containsExactly(
                            frame(new ReferenceBackend(), binding, new Pose(cone))
                                    .wedgeNormals(),
                            within(2e-2f));
        }
    }

    @Example
    void keepsInstancesApartOnAnyThreads() {
        Binding binding = bind(Rigs.limb(9), 10);
        IntStream.range(0, 8).parallel().forEach(seed -> {
            Pose pose = Rigs.bent(binding.figure(), seed);
            pose.setShape(0, seed / 8f);
            try (Deformer one = BACKEND.open(binding);
                    Deformer other = BACKEND.open(binding)) {
                Surface.Host first = one.deform(pose).read();
                other.setRest(binding.figure().shaped(1));
                other.deform(new Pose(binding.figure()));
                Surface again = GPU.call(() -> one.deform(pose));
                other.deform(Rigs.bent(binding.figure(), -seed)).finish();

                assertThat(again).isInstanceOf(Surface.Device.class);
                assertThat(again.read().pointPositions()).isEqualTo(first.pointPositions());
                assertThat(again.read().wedgeNormals()).isEqualTo(first.wedgeNormals());
                assertThat(first.pointPositions())
                        .containsExactly(
                                frame(new ReferenceBackend(), binding, pose).pointPositions(), within(2e-5f));
            }
        });
    }

    @Example
    void splitsABatchThatNoOneBufferHolds() {
        Binding binding = bind(Outfits.dressed(Rigs.limb(6)), 10);
        long forThree =
                3 * Strides.of(binding.figure(), binding.wedges().count()).mostBytes();
        try (Batch batch = BACKEND.openBatch(binding, 8, new Capacity(GPU.device(), forThree, 1 << 24, 100))) {
            assertMembersAsAlone(binding, batch, 8);
        }
    }

    @Example
    void letsMembersShareAPose() {
        Binding binding = bind(Rigs.limb(2), 10);
        float[] expected =
                frame(BACKEND, binding, Rigs.bent(binding.figure(), 2)).pointPositions();
        try (Batch batch = BACKEND.openBatch(binding, 40)) {
            assertThat(batch.deform(Collections.nCopies(40, Rigs.bent(binding.figure(), 2))))
                    .allSatisfy(surface ->
                            assertThat(surface.read().pointPositions()).isEqualTo(expected));
        }
    }

    @Example
    void timesHardwareAndNeverSoftware() {
        Binding binding = bind(Rigs.limb(2), 10);
        List<Pose> poses = List.of(Rigs.bent(binding.figure(), 2));
        try (Batch hard = BACKEND.openBatch(binding, 1, posingAs(new Gpu.Device("Card", false, true)));
                Batch soft = BACKEND.openBatch(binding, 1, posingAs(new Gpu.Device("Emulator", true, true)))) {
            Batch.DeviceTime time = hard.timeOnDevice(poses).orElseThrow();
            assertThat(time.device()).isEqualTo("Card");
            assertThat(time.elapsed()).isPositive();
            assertThat(soft.timeOnDevice(poses)).isEmpty();
        }
    }

    private static Capacity posingAs(Gpu.Device device) {
        return new Capacity(device, 1 << 24, 1 << 24, 100);
    }

    private static Surface.Host frame(DeformBackend backend, Binding binding, Pose pose) {
        try (Deformer deformer = backend.open(binding)) {
            return deformer.deform(pose).read();
        }
    }
}
