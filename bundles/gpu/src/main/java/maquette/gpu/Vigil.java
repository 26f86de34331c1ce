package maquette.gpu;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;

/** Waking a thread takes as long as a device takes for a small frame, so both ends of a call watch before they sleep. */
final class Vigil {
    /** With one core, the watcher would hold up what it waits for. */
    private static final long NANOS = Runtime.getRuntime().availableProcessors() > 1 ? 100_000 : 0;

    private Vigil() {}

    /** Returns once something has happened, or it is no longer worth a core to see it at once. */
    static void keep(BooleanSupplier happened) {
        long start = System.nanoTime();
        while (!happened.getAsBoolean() && System.nanoTime() - start < NANOS) {
            Thread.onSpinWait();
        }
    }

    /** Work for a thread that keeps a vigil after each job. */
    static final class Queue extends LinkedBlockingQueue<Runnable> {
        private static final long serialVersionUID = 1;

        @Override
        public Runnable take() throws InterruptedException {
            keep(() -> !isEmpty());
            return super.take();
        }
    }
}
