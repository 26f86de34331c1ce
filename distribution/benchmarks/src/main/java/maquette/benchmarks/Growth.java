package maquette.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * A subject at its usual size and at about ten times that, on which to compare the cost of jobs.
 *
 * @param items what grows, in the plural
 */
record Growth<T>(Bench bench, String items, int usualCount, T usual, int largeCount, T large) {
    static final int TIMES = 10;

    private static final Duration TRIAL = Duration.ofMillis(1200);
    private static final int FEWEST_ROUNDS = 2;
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** Of one run: the wall time, and the bytes that all threads allocate, which bound those that it retains. */
    private record Cost(double milliseconds, double megabytes) {
        static final Cost UNKNOWN = new Cost(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

        static Cost of(Runnable job, int runs) {
            long bytes = THREADS.getTotalThreadAllocatedBytes();
            long start = System.nanoTime();
            for (int run = 0; run < runs; run++) {
                job.run();
            }
            return new Cost(
                    (System.nanoTime() - start) / 1e6 / runs,
                    (THREADS.getTotalThreadAllocatedBytes() - bytes) / 1e6 / runs);
        }

        Cost least(Cost other) {
            return new Cost(Math.min(milliseconds, other.milliseconds), Math.min(megabytes, other.megabytes));
        }
    }

    static <T> Growth<T> tenfold(Bench bench, String items, int usual, IntFunction<T> maker) {
        return new Growth<>(bench, items, usual, maker.apply(usual), TIMES * usual, maker.apply(TIMES * usual));
    }

    /**
     * Prints a job's least costs, and what ten times the items make of them. The sizes take turns, and the usual one runs
     * ten times in each, so that the compiler, the collector and other programs weigh alike on both.
     */
    Growth<T> measure(String work, Consumer<T> job) {
        Cost few = Cost.UNKNOWN;
        Cost many = Cost.UNKNOWN;
        long end = System.nanoTime() + TRIAL.toNanos();
        for (int round = 0; round < FEWEST_ROUNDS || System.nanoTime() - end < 0; round++) {
            many = many.least(Cost.of(() -> job.accept(large), 1));
            few = few.least(Cost.of(() -> job.accept(usual), TIMES));
        }
        bench.row(
                String.format(Locale.ROOT, "%,d and %,d %s: %s", usualCount, largeCount, items, work),
                compared(few.milliseconds, many.milliseconds, "ms") + "; "
                        + compared(few.megabytes, many.megabytes, "MB allocated"));
        return this;
    }

    private String compared(double few, double many, String unit) {
        String costs = Bench.rounded(few) + " and " + Bench.rounded(many) + " " + unit;
        double ratio = many / few * TIMES * usualCount / largeCount;
        return few == 0 ? costs : String.format(Locale.ROOT, "%s, **%.1f** times for ten", costs, ratio);
    }
}
