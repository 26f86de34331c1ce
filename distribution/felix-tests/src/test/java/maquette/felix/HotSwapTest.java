package maquette.felix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.lang.ref.Reference;
import java.util.concurrent.FutureTask;
import maquette.api.deform.Deformation;
import maquette.api.deform.Player;
import maquette.api.files.FigureFiles;
import maquette.api.files.OpenOptions;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import maquette.testing.Checkout;
import maquette.testing.Shared;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.test.common.annotation.InjectBundleContext;
import org.osgi.test.common.annotation.InjectService;
import org.osgi.test.junit5.context.BundleContextExtension;
import org.osgi.test.junit5.service.ServiceExtension;

/** The {@code cpu} back end's bundle comes and goes under a figure that is playing. */
@ExtendWith({BundleContextExtension.class, ServiceExtension.class})
@Timeout(300)
class HotSwapTest {
    private static final float TENTH_OF_A_MILLIMETRE = 1e-4f;

    @InjectBundleContext
    BundleContext context;

    @InjectService
    Deformation deformation;

    @InjectService
    FigureFiles files;

    private Swappable cpu;
    private Player player;
    private Pose pose;
    private float[] expected;

    @BeforeEach
    void play() throws IOException {
        cpu = Swappable.named("maquette.deform.cpu", context);
        Figure figure = files.open(Shared.benchmarkFigure(0), OpenOptions.DEFAULT, _ -> {});
        pose = new Pose(figure);
        pose.sample(figure.clips().getFirst(), 0.8f);
        pose.setShape(0, 0.7f);
        player = deformation.play(deformation.bind(figure, Deformation.DEFAULT_STEPS));
        player.prefer("cpu");
        expected = frame();
    }

    @AfterEach
    void restore() throws BundleException {
        if (player != null) {
            player.close();
        }
        cpu.bundle().start();
    }

    @Test
    void stoppingItFallsBackAndStartingItBringsItBack() throws BundleException {
        cpu.bundle().stop();
        assertTheNextFrameIsTheSame();
        assertThat(player.backend()).isNotEqualTo("cpu");
        assertThat(deformation.backends()).contains("reference").doesNotContain("cpu");

        cpu.bundle().start();
        assertTheNextFrameIsTheSame();
        assertThat(player.backend()).isEqualTo("cpu");
    }

    @Test
    void updatingItDuringFramesSpoilsNone() throws Exception {
        FutureTask<Void> updates = new FutureTask<>(() -> {
            for (int round = 0; round < Checkout.count(10, 200); round++) {
                cpu.update();
                Thread.sleep(round % 10 * 10L); // Lands at different points of a frame.
            }
            return null;
        });
        Thread.ofPlatform().start(updates);
        try {
            while (!updates.isDone()) {
                assertTheNextFrameIsTheSame();
            }
        } finally {
            updates.get();
        }

        assertTheNextFrameIsTheSame();
        assertThat(player.backend()).isEqualTo("cpu");
    }

    @Test
    void theOldCodeIsCollectedAfterAnUpdate() throws BundleException, InterruptedException {
        Reference<ClassLoader> old = cpu.classLoader();

        cpu.update();
        assertTheNextFrameIsTheSame();

        assertThat(Swappable.isCollected(old)).isTrue();
    }

    private void assertTheNextFrameIsTheSame() {
        assertThat(frame()).containsExactly(expected, within(TENTH_OF_A_MILLIMETRE));
    }

    private float[] frame() {
        return player.deform(pose).read().pointPositions();
    }
}
