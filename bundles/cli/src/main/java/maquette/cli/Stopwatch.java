package maquette.cli;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import maquette.api.deform.Player;
import maquette.api.deform.Surface;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Pose;

/** Times the frames of one deformer. Each has a new pose, samples the clip, and ends with the surface ready to draw. */
final class Stopwatch {
    /** The compiler needs this long to reach the kernels, however many frames that is. */
    private static final Duration WARM_UP = Duration.ofMillis(1500);

    /** Steps of the golden ratio spread any number of moments evenly over a clip, and never repeat. */
    private static final double STRIDE = (Math.sqrt(5) - 1) / 2;

    private final Player player;
    private final Pose pose;
    private final Clip clip;
    private final float duration;
    private final boolean reshaping;

    /** The median time of a frame in milliseconds, and the last frame: its moment in the clip, pose and result. */
    record Timing(double median, float moment, Pose pose, Surface surface) {}

    /** @param reshaping whether every shape's weight changes too, so that every frame rebinds */
    Stopwatch(Player player, Figure figure, boolean reshaping) {
        this.player = player;
        this.reshaping = reshaping;
        pose = new Pose(figure);
        clip = figure.clips().isEmpty()
                ? new Clip("still", List.of())
                : figure.clips().getFirst();
        duration = clip.duration();
    }

    Timing time(int frames) {
        long warm = System.nanoTime() + WARM_UP.toNanos();
        // Counts on from the timed frames, so that these are the same however long the warm-up takes.
        int warmUpFrame = frames;
        Surface surface;
        do {
            surface = run(warmUpFrame++);
        } while (System.nanoTime() - warm < 0);

        long[] nanoseconds = new long[frames];
        for (int frame = 0; frame < frames; frame++) {
            long start = System.nanoTime();
            surface = run(frame);
            nanoseconds[frame] = System.nanoTime() - start;
        }
        Arrays.sort(nanoseconds);
        double median = (nanoseconds[(frames - 1) / 2] + nanoseconds[frames / 2]) / 2.0;
        return new Timing(Math.round(median / 100) / 1e4, moment(frames - 1), pose, surface);
    }

    private Surface run(int frame) {
        pose.sample(clip, moment(frame));
        if (reshaping) {
            for (int shape = 0; shape < pose.weights().length; shape++) {
                pose.setShape(shape, 0.05f + (frame + shape) % 10 / 100f);
            }
        }
        Surface surface = player.deform(pose);
        surface.finish();
        return surface;
    }

    private float moment(int frame) {
        return (float) ((frame + 1) * STRIDE % 1 * duration);
    }
}
