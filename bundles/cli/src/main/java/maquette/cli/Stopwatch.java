package maquette.cli;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.deform.Batch;
import maquette.api.deform.Batch.DeviceTime;
import maquette.api.deform.Surface;
import maquette.api.shape.Shaped;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Pose;

/** Times the frames of a batch. Each has new poses, samples the clip, and ends with the surfaces ready to draw. */
final class Stopwatch {
    private static final Duration WARM_UP_ROUND = Duration.ofMillis(750);
    private static final int MOST_WARM_UP_ROUNDS = 10;

    /** A kernel takes longer than this to compile. */
    private static final long IDLE_COMPILER_MILLISECONDS = 10;

    /** Steps of the golden ratio spread any number of moments evenly over a clip, and never repeat. */
    private static final double STRIDE = (Math.sqrt(5) - 1) / 2;

    private final Batch batch;
    private final int size;
    private final float duration;
    private final Poser poser;

    /**
     * The median time of a frame, and the first member's last frame: its moment in the clip, pose and result.
     *
     * @param onDevice the median of as many other frames by the clock of graphics hardware, where that runs them
     */
    record Timing(Duration median, Optional<DeviceTime> onDevice, float moment, Pose pose, Surface surface) {}

    /** Does all that comes before deforming a member's frame. Members are posed on all cores. */
    private interface Poser {
        Pose pose(int member, int frame, float moment);
    }

    private record Frame(Pose pose, Surface surface) {}

    private Stopwatch(Batch batch, int size, List<Clip> clips, Poser poser) {
        this.batch = batch;
        this.size = size;
        this.poser = poser;
        duration = clips.isEmpty() ? 0 : clips.getFirst().duration();
    }

    /** The first member has the figure's own shape, and each of the others keeps another. */
    static Stopwatch posing(Batch batch, int size, Figure figure) {
        List<Pose> poses = poses(figure, size);
        for (int member = 1; member < size; member++) {
            shaped(poses.get(member), (float) member / size, 0);
        }
        return new Stopwatch(
                batch, size, figure.clips(), (member, _, moment) -> sampled(poses.get(member), figure.clips(), moment));
    }

    /** Every shape's weight changes too, so that every frame rebinds every member. */
    static Stopwatch reshaping(Batch batch, int size, Figure figure) {
        List<Pose> poses = poses(figure, size);
        return new Stopwatch(
                batch,
                size,
                figure.clips(),
                (member, frame, moment) ->
                        shaped(sampled(poses.get(member), figure.clips(), moment), (float) member / size, frame));
    }

    /** A lone member's layer changes its strength too, so that every frame evaluates it, moves joints and rebinds. */
    static Stopwatch sliding(Batch batch, Slider slider) {
        return new Stopwatch(batch, 1, slider.form(0).clips(), (member, frame, moment) -> {
            Shaped form = slider.form(0.1f + frame % 10 / 10f);
            batch.setRest(member, form.positions());
            return sampled(form.pose(), form.clips(), moment);
        });
    }

    /** To a tenth of a microsecond. */
    static double milliseconds(Duration time) {
        return Math.round(time.toNanos() / 100.0) / 1e4;
    }

    Timing time(int frames) {
        // Counts on from the timed frames, so that these are the same however long the warm-up takes.
        Frame last = warmUp(frames);
        Optional<DeviceTime> onDevice = timeOnDevice(frames);
        long[] nanoseconds = new long[frames];
        for (int frame = 0; frame < frames; frame++) {
            long start = System.nanoTime();
            last = run(frame);
            nanoseconds[frame] = System.nanoTime() - start;
        }
        return new Timing(median(nanoseconds), onDevice, moment(0, frames - 1), last.pose, last.surface);
    }

    /** A query costs time of its own, so these frames are not those that the wall clock times. */
    private Optional<DeviceTime> timeOnDevice(int frames) {
        List<DeviceTime> times = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            Optional<DeviceTime> time = batch.timeOnDevice(posed(frame));
            if (time.isEmpty()) {
                return time;
            }
            times.add(time.get());
        }
        long[] nanoseconds =
                times.stream().mapToLong(time -> time.elapsed().toNanos()).toArray();
        return Optional.of(new DeviceTime(times.getFirst().device(), median(nanoseconds)));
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
        List<Pose> poses = posed(frame);
        List<Surface> surfaces = batch.deform(poses);
        surfaces.getLast().finish();
        return new Frame(poses.getFirst(), surfaces.getFirst());
    }

    private List<Pose> posed(int frame) {
        return IntStream.range(0, size)
                .parallel()
                .mapToObj(member -> poser.pose(member, frame, moment(member, frame)))
                .toList();
    }

    private static List<Pose> poses(Figure figure, int size) {
        return Stream.generate(() -> new Pose(figure)).limit(size).toList();
    }

    /** @param rank from 0 to 1, which tells members apart */
    private static Pose shaped(Pose pose, float rank, int frame) {
        for (int shape = 0; shape < pose.weights().length; shape++) {
            pose.setShape(shape, 0.05f + (frame + shape) % 10 / 100f + rank / 10);
        }
        return pose;
    }

    private static Pose sampled(Pose pose, List<Clip> clips, float moment) {
        if (!clips.isEmpty()) {
            pose.sample(clips.getFirst(), moment);
        }
        return pose;
    }

    private float moment(int member, int frame) {
        return (float) (((frame + 1) * STRIDE + (double) member / size) % 1 * duration);
    }

    private static Duration median(long[] nanoseconds) {
        Arrays.sort(nanoseconds);
        return Duration.ofNanos((nanoseconds[(nanoseconds.length - 1) / 2] + nanoseconds[nanoseconds.length / 2]) / 2);
    }
}
