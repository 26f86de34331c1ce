package maquette.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import maquette.api.deform.Batch;
import maquette.api.deform.Layout;
import maquette.api.deform.Surface;
import maquette.mesh.Channel;
import maquette.mesh.Clip;
import maquette.mesh.Curve;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Offsets;
import maquette.mesh.Points;
import maquette.mesh.Pose;
import maquette.mesh.Shape;
import maquette.mesh.Skeleton;
import org.junit.jupiter.api.Test;

class StopwatchTest {
    @Test
    void givesEachCharacterItsOwnShapeAndMomentAndTakesTheDevicesMedian() {
        var stride = new Curve(Curve.Interpolation.LINEAR, 3, new float[] {0, 1}, new float[] {0, 0, 0, 1, 0, 0});
        var figure = new Figure(
                Skeleton.still("root"),
                new Points(new float[0], Influences.rigid(0, 0)),
                List.of(),
                List.of(new Shape("tall", Offsets.NONE, 0)),
                List.of(),
                List.of(new Clip("walk", List.of(new Channel(0, Channel.Property.TRANSLATION, stride)))),
                "");
        var batch = new Slowing();

        Stopwatch.Timing timing = Stopwatch.posing(batch, 4, figure).time(5);

        assertThat(batch.poses)
                .hasSize(4)
                .extracting(pose -> pose.weights()[0])
                .doesNotHaveDuplicates()
                .startsWith(0f);
        assertThat(batch.poses)
                .extracting(pose -> pose.local(0).translation().x())
                .doesNotHaveDuplicates()
                .startsWith(timing.moment());
        assertThat(timing.onDevice()).contains(new Batch.DeviceTime("Card", Duration.ofMillis(3)));
    }

    /** A device that takes a millisecond more for each frame that it times. */
    private static final class Slowing implements Batch {
        private List<Pose> poses = List.of();
        private int timed;

        @Override
        public List<Surface> deform(List<Pose> next) {
            poses = next;
            return List.of(new Surface.Host(new Layout(new int[0], new int[0]), new float[0], new float[0]));
        }

        @Override
        public Optional<DeviceTime> timeOnDevice(List<Pose> next) {
            return Optional.of(new DeviceTime("Card", Duration.ofMillis(++timed)));
        }

        @Override
        public void setRest(int member, float[] positions) {}

        @Override
        public void close() {}
    }
}
