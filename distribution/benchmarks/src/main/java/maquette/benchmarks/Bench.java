package maquette.benchmarks;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntConsumer;

/** Times jobs, and prints each as a row of a Markdown table. */
public final class Bench {
    private static final Duration WARM_UP = Duration.ofSeconds(2);
    private static final Duration TRIAL = Duration.ofSeconds(1);
    private static final int FEWEST_RUNS = 3;
    private static final int MOST_RUNS = 1000;

    private final Path figures;
    private final PrintWriter out;

    Bench(Path figures, PrintWriter out) {
        this.figures = figures;
        this.out = out;
    }

    /** The benchmark figure after 0, 1 or 2 subdivisions: 13,380, 53,514 or 214,050 points. */
    public Path figure(int subdivisions) {
        return figures.resolve("human-" + subdivisions + ".glb");
    }

    /**
     * Prints and returns a job's median milliseconds, once the compiler has had its time.
     *
     * @param job takes a number that never repeats, with which to keep clear of caches
     */
    public double time(String work, IntConsumer job) {
        int warmUps = runs(job, 0, WARM_UP).length;
        long[] nanoseconds = runs(job, warmUps, TRIAL);
        Arrays.sort(nanoseconds);
        double median = nanoseconds[nanoseconds.length / 2] / 1e6;
        report(work, median, "ms");
        return median;
    }

    /** Prints a figure that was measured in some other way. */
    public void report(String work, double amount, String unit) {
        row(work, rounded(amount) + " " + unit);
    }

    void row(String work, String figures) {
        out.println("| " + work + " | " + figures + " |");
        out.flush();
    }

    static String rounded(double amount) {
        return String.format(Locale.ROOT, amount < 100 ? "%.3g" : "%,.0f", amount);
    }

    private static long[] runs(IntConsumer job, int first, Duration duration) {
        long[] nanoseconds = new long[MOST_RUNS];
        long end = System.nanoTime() + duration.toNanos();
        int count = 0;
        while (count < FEWEST_RUNS || (count < MOST_RUNS && System.nanoTime() - end < 0)) {
            long start = System.nanoTime();
            job.accept(first + count);
            nanoseconds[count++] = System.nanoTime() - start;
        }
        return Arrays.copyOf(nanoseconds, count);
    }
}
