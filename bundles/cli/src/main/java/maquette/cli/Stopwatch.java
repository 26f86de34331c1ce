package maquette.cli;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import maquette.api.deform.Player;
import maquette.api.deform.Surface;
import maquette.api.shape.Shaped;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Pose;

/** Times the frames of one deformer. Each has a new pose, samples the clip, and ends with the surface ready to draw. */
final class Stopwatch {
    private static final Duration WARM_UP_ROUND = Duration.ofMillis(750);
    private static final int MOST_WARM_UP_ROUNDS = 10;

    /** A kernel takes longer than this to compile. */
    private static final long IDLE_COMPILER_MILLISECONDS = 10;

    /** Steps of the golden ratio spread any number of moments evenly over a clip, and never repeat. */
    private static final double STRIDE = (Math.sqrt(5) - 1) / 2;

    private final Player player;
    private final float duration;
    private final Poser poser;

    /** The median time of a frame in milliseconds, and the last frame: its moment in the clip, pose and result. */
    record Timing(double median, float moment, Pose pose, Surface surface) {}

    /** Does all that comes before deforming a frame. */
    private interface Poser {
        Pose pose(int frame, float moment);
    }

    private record Frame(Pose pose, Surface surface) {}

    private Stopwatch(Player player, List<Clip> clips, Poser poser) {
        this.player = player;
        this.poser = poser;
        duration = clips.isEmpty() ? 0 : clips.getFirst().duration();
    }

    static Stopwatch posing(Player player, Figure figure) {
        var pose = new Pose(figure);
        return new Stopwatch(player, figure.clips(), (_, moment) -> sampled(pose, figure.clips(), moment));
    }

    /** Every shape's weight changes too, so that every frame rebinds. */
    static Stopwatch reshaping(Player player, Figure figure) {
        var pose = new Pose(figure);
        return new Stopwatch(player, figure.clips(), (frame, moment) -> {
            sampled(pose, figure.clips(), moment);
            for (int shape = 0; shape < pose.weights().length; shape++) {
                pose.setShape(shape, 0.05f + (frame + shape) % 10 / 100f);
            }
            return pose;
        });
    }

    /** A layer's strength changes too, so that every frame evaluates the character, moves joints and rebinds. */
    static Stopwatch sliding(Player player, Slider slider) {
        return new Stopwatch(player, slider.form(0).clips(), (frame, moment) -> {
            Shaped form = slider.form(0.1f + frame % 10 / 10f);
            player.setRest(form.positions());
            return sampled(form.pose(), form.clips(), moment);
        });
    }

    Timing time(int frames) {
        // Counts on from the timed frames, so that these are the same however long the warm-up takes.
        Frame last = warmUp(frames);
        long[] nanoseconds = new long[frames];
        for (int frame = 0; frame < frames; frame++) {
            long start = System.nanoTime();
            last = run(frame);
            nanoseconds[frame] = System.nanoTime() - start;
        }
        Arrays.sort(nanoseconds);
        double median = (nanoseconds[(frames - 1) / 2] + nanoseconds[frames / 2]) / 2.0;
        return new Timing(Math.round(median / 100) / 1e4, moment(frames - 1), last.pose, last.surface);
    }

    /** Runs frames until the compiler is through with the kernels, which on a busy machine takes seconds. */
    private Frame warmUp(int firstFrame) {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        int frame = firstFrame;
        for (int round = 1; ; round++) {
            long compiled = compiler.getTotalCompilationTime();
            long end = System.nanoTime() + WARM_UP_ROUND.toNanos();
            Frame last;
            do {
                last = run(frame++);
            } while (System.nanoTime() - end < 0);
            boolean idle = compiler.getTotalCompilationTime() - compiled < IDLE_COMPILER_MILLISECONDS;
            if ((idle && round > 1) || round == MOST_WARM_UP_ROUNDS) {
                return last;
            }
        }
    }

    private Frame run(int frame) {
        Pose pose = poser.pose(frame, moment(frame));
        Surface surface = player.deform(pose);
        surface.finish();
        return new Frame(pose, surface);
    }

    private static Pose sampled(Pose pose, List<Clip> clips, float moment) {
        if (!clips.isEmpty()) {
            pose.sample(clips.getFirst(), moment);
        }
        return pose;
    }

    private float moment(int frame) {
        return (float) ((frame + 1) * STRIDE % 1 * duration);
    }
}
