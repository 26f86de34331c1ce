package maquette.deform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import maquette.api.Failure;
import maquette.api.deform.BatchPlayer;
import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend;
import maquette.api.deform.DeformBackend.Speed;
import maquette.api.deform.Deformer;
import maquette.api.deform.Player;
import maquette.api.deform.Skinning;
import maquette.api.deform.Surface;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SwappingPlayerTest {
    private final DeformationService service = new DeformationService();
    private final Figure figure = Rigs.limb(1);
    private final Binding binding = service.bind(figure, 10);
    private final Player player = service.play(binding);
    private final Pose pose = Rigs.bent(figure, 1);
    private final List<String> notes = new ArrayList<>();

    @BeforeEach
    void installTheReference() {
        service.addBackend(new ReferenceBackend());
        service.reportTo(notes::add);
    }

    @Test
    void takesTheFastestThatWorks() {
        install("emulated", Speed.EMULATED);
        install("absent", Speed.UNAVAILABLE);
        assertThat(nextFrameRunsOn()).isEqualTo("reference");
        install("vector", Speed.VECTOR);
        assertThat(nextFrameRunsOn()).isEqualTo("vector");
    }

    @Test
    void aMethodPlaysOnlyWhereItIsSupportedAndLinearStandsInMeanwhile() {
        install("vector", Speed.VECTOR);
        try (Player other = service.play(binding.withSkinning("other"))) {
            other.deform(pose);
            assertThat(other.backend()).isEqualTo("vector");

            var special = new Watched("special", Speed.SCALAR);
            special.methods = Set.of("other");
            service.addBackend(special);
            other.deform(pose);
            assertThat(other.backend()).isEqualTo("special");
            assertThat(service.backends("other")).containsExactly("special");
            assertThatThrownBy(() -> other.prefer("vector")).hasMessageContainingAll("no other skinning", "special");
            assertThatThrownBy(() -> player.prefer("special")).hasMessageContaining("no linear skinning");

            service.removeBackend(special);
            other.deform(pose);
            assertThat(other.backend()).isEqualTo("vector");
        }
    }

    @Test
    void fallsBackAndReturnsToThePreferredWithItsRestPositions() {
        Watched emulated = install("emulated", Speed.EMULATED);
        player.prefer("emulated");
        player.setRest(figure.shaped(0));
        float[] before = player.deform(pose).read().pointPositions();
        service.removeBackend(emulated);
        assertThat(player.deform(pose).read().pointPositions()).isEqualTo(before);
        assertThat(player.backend()).isEqualTo("reference");
        assertThat(emulated.instances).isZero();
        service.addBackend(emulated);
        assertThat(nextFrameRunsOn()).isEqualTo("emulated");
        player.prefer(null);
        assertThat(nextFrameRunsOn()).isEqualTo("reference");
    }

    @Test
    void aBatchMovesWholeWithEachMembersRestPositions() {
        Watched device = install("device", Speed.DEVICE);
        try (BatchPlayer batch = service.playBatch(binding, 3)) {
            batch.setRest(1, figure.shaped(0));
            List<Pose> poses = List.of(pose, pose, pose);
            float[] before = batch.deform(poses).get(1).read().pointPositions();
            assertThat(device.instances).isEqualTo(3);
            assertThatThrownBy(() -> batch.deform(List.of(pose))).hasMessage("Every member needs a pose");

            device.spoiling = true;
            List<Surface> after = batch.deform(poses);
            assertThat(batch.backend()).isEqualTo("reference");
            assertThat(device.instances).isZero();
            assertThat(after.get(1).read().pointPositions())
                    .isEqualTo(before)
                    .isNotEqualTo(after.get(2).read().pointPositions());
            assertThat(batch.timeOnDevice(poses)).isEmpty();
        }
    }

    @Test
    void aBatchThatCannotBeOpenedWholeLeavesNoMember() {
        Watched small = install("small", Speed.DEVICE);
        small.whenOpened = () -> {
            if (small.instances == 2) {
                throw new Failure("No room.");
            }
        };
        assertThatThrownBy(() -> service.playBatch(binding, 3).prefer("small")).hasMessage("No room.");
        assertThat(small.instances).isZero();
    }

    @Test
    void finishesAFrameElsewhereIfItsBackEndLeavesInTheMiddle() {
        Watched device = install("device", Speed.DEVICE);
        device.duringFrame = () -> {
            service.removeBackend(device);
            throw new IllegalStateException("freed");
        };
        assertThat(nextFrameRunsOn()).isEqualTo("reference");
        assertThat(notes).isEmpty();
    }

    @Test
    void oneThatThrowsIsDroppedForEveryPlayerWithOneMessageUntilItIsInstalledAnew() {
        install("vector", Speed.VECTOR);
        Watched device = install("device", Speed.DEVICE);
        assertThat(nextFrameRunsOn()).isEqualTo("device");
        device.duringFrame = () -> {
            throw new IllegalStateException("lost");
        };
        assertThat(nextFrameRunsOn()).isEqualTo("vector");
        service.snapshot(binding, pose, "device");
        assertThat(notes).singleElement().asString().contains("device is dropped for vector", "lost");
        assertThat(service.backends()).containsExactly("reference", "vector");
        assertThat(device.instances).isZero();

        service.removeBackend(device);
        install("device", Speed.DEVICE);
        assertThat(nextFrameRunsOn()).isEqualTo("device");
    }

    @Test
    void oneThatThrowsWhenOpenedIsDroppedEvenIfItWasAskedFor() {
        install("broken", Speed.EMULATED).whenOpened = () -> {
            throw new NoClassDefFoundError("Kernel");
        };
        player.prefer("broken");
        assertThat(nextFrameRunsOn()).isEqualTo("reference");
        assertThat(notes).singleElement().asString().contains("broken", "Kernel");
    }

    @Test
    void oneThatRefusesAFigureStaysForOthers() {
        install("small", Speed.DEVICE).whenOpened = () -> {
            throw new Failure("too large");
        };
        assertThatThrownBy(() -> player.prefer("small")).hasMessage("too large");
        assertThat(nextFrameRunsOn()).isEqualTo("reference");
        assertThat(notes).singleElement().asString().contains("small", "too large");
        assertThat(service.backends()).contains("small");
    }

    @Test
    void oneNumberThatIsNotFiniteNeverLeavesThePlayer() {
        Watched vector = install("vector", Speed.VECTOR);
        float[] sound = player.deform(pose).read().pointPositions();
        vector.spoiling = true;
        assertThat(player.deform(pose).read().pointPositions()).isEqualTo(sound);
        assertThat(notes).singleElement().asString().contains("vector is dropped for reference", "not finite");
    }

    @Test
    void nobodyIsBlamedForWhatTheReferenceCannotDoEither() {
        install("vector", Speed.VECTOR);
        float[] rest = figure.points().positions().clone();
        rest[0] = Float.NaN;
        player.setRest(rest);
        player.deform(pose);
        player.setRest(figure.points().positions());
        assertThat(nextFrameRunsOn()).isEqualTo("vector");
        assertThat(notes).isEmpty();
    }

    @Test
    void namesTheChoicesForAnUnknownBackEnd() {
        assertThatThrownBy(() -> player.prefer("abacus"))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("reference");
    }

    @Test
    void startsNoDeviceForOneFrame() {
        Watched device = install("device", Speed.DEVICE);
        service.snapshot(binding, pose, null);
        assertThat(device.started).isFalse();
    }

    private String nextFrameRunsOn() {
        player.deform(pose);
        return player.backend();
    }

    private Watched install(String name, Speed speed) {
        var backend = new Watched(name, speed);
        service.addBackend(backend);
        return backend;
    }

    /** The reference under another name and rank. */
    private static final class Watched implements DeformBackend {
        private final String name;
        private final Speed speed;
        private Runnable duringFrame = () -> {};
        private Runnable whenOpened = () -> {};
        private boolean spoiling;
        private Set<String> methods = Set.of(Skinning.LINEAR);
        private boolean started;
        private int instances;

        Watched(String name, Speed speed) {
            this.name = name;
            this.speed = speed;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public Set<String> methods() {
            return methods;
        }

        @Override
        public boolean onDevice() {
            return speed != Speed.VECTOR;
        }

        @Override
        public Speed speed() {
            started = true;
            return speed;
        }

        @Override
        public Deformer open(Binding binding) {
            whenOpened.run();
            var reference = new ReferenceBackend().open(binding);
            instances++;
            return new Deformer() {
                @Override
                public Surface deform(Pose pose) {
                    duringFrame.run();
                    Surface.Host surface = reference.deform(pose).read();
                    if (spoiling) {
                        surface.positions()[4 * 7 + 1] = Float.NaN;
                    }
                    return surface;
                }

                @Override
                public void setRest(float[] positions) {
                    reference.setRest(positions);
                }

                @Override
                public void close() {
                    instances--;
                }
            };
        }
    }
}
