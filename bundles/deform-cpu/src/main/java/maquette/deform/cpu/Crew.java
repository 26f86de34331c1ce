package maquette.deform.cpu;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import maquette.mesh.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Runs stages that last microseconds on all cores, with no allocation and no system call between them.
 *
 * <p>Each worker is dealt the same share of patches in every stage, so its data stays in its cache, and steals from the
 * far end of another's share when its own is done. The caller is worker 0 and can finish a stage alone: it never waits
 * for a thread to wake, and a crew that is busy or closed still gives the same result.
 */
final class Crew implements AutoCloseable {
    /** Longer than the gap between two frames of a batch, and far shorter than that between two on a screen. */
    private static final long SPIN_NANOS = 100_000;

    /** Below this, another core costs more in cache traffic than it saves. */
    private static final int LEAST_PATCHES_PER_WORKER = 3;

    /** The longs in two cache lines, which keeps each worker's share from the others'. */
    private static final int APART = 16;

    private static final int NONE = -1;

    /** Work that can be done on any range of slots apart from the others. */
    interface Stage {
        void run(int fromSlot, int toSlot, int worker);
    }

    private final int size;
    private final List<Thread> helpers = new ArrayList<>();

    /** Each worker's unclaimed patches: the first in the low half of a long, and the end in the high half. */
    private final AtomicLongArray shares;

    private final AtomicBoolean taken = new AtomicBoolean();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile boolean resting;
    private volatile boolean closed;

    // Written before the shares are dealt, and read only after claiming from one.
    private @Nullable Stage stage;
    private @Nullable IntList chosen;
    private int slots;

    Crew(int size) {
        this.size = size;
        shares = new AtomicLongArray(APART * (size + 1));
        for (int worker = 1; worker < size; worker++) {
            int index = worker;
            helpers.add(
                    Thread.ofPlatform().daemon().name("deform-cpu-" + worker).unstarted(() -> help(index)));
        }
        helpers.forEach(Thread::start);
    }

    int size() {
        return size;
    }

    /** Runs a stage on every patch of the first {@code slots} slots, and returns when all are done. */
    void run(Stage stage, int slots) {
        run(stage, null, slots);
    }

    /** The same on some of those patches, which ascend, or with null on all. */
    void run(Stage stage, @Nullable IntList chosen, int slots) {
        int patches = chosen == null ? Order.patches(slots) : chosen.size();
        int workers = Math.min(size, patches / LEAST_PATCHES_PER_WORKER);
        if (workers < 2 || !taken.compareAndSet(false, true)) {
            for (int patch = 0; patch < patches; patch++) {
                runPatch(stage, chosen, patch, slots, 0);
            }
            return;
        }
        this.stage = stage;
        this.chosen = chosen;
        this.slots = slots;
        deal(patches, workers);
        for (int worker = 0; worker < workers; worker++) {
            work(0, worker);
        }
        for (int spins = 0; unfinished.get() > 0; spins++) {
            if (spins < 1000) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(1); // A helper has lost its core in mid-patch: lend it this one.
            }
        }
        Throwable thrown = failure.getAndSet(null);
        this.stage = null;
        taken.set(false);
        if (thrown != null) {
            throw new IllegalStateException("A deformation kernel failed", thrown);
        }
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
    }

    private void deal(int patches, int workers) {
        unfinished.set(patches);
        for (int worker = workers - 1; worker >= 0; worker--) {
            long first = (long) patches * worker / workers;
            long end = (long) patches * (worker + 1) / workers;
            shares.set(shareOf(worker), end << 32 | first);
        }
        if (resting) {
            resting = false;
            for (int i = 0; i < helpers.size(); i++) {
                LockSupport.unpark(helpers.get(i));
            }
        }
    }

    private void help(int worker) {
        long idleSince = System.nanoTime();
        while (!closed) {
            if (work(worker, worker)) {
                for (int other = 1; other < size; other++) {
                    work(worker, (worker + other) % size);
                }
                idleSince = System.nanoTime();
            } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                resting = true;
                LockSupport.park(this);
                idleSince = System.nanoTime();
            }
        }
    }

    /** Runs what is left of one worker's share, and says whether there was any. */
    private boolean work(int worker, int owner) {
        int done = 0;
        for (int patch = claim(owner, worker == owner); patch != NONE; patch = claim(owner, worker == owner)) {
            try {
                runPatch(Objects.requireNonNull(stage), chosen, patch, slots, worker);
            } catch (RuntimeException | Error e) {
                failure.set(e);
            }
            done++;
        }
        if (done > 0) {
            unfinished.addAndGet(-done);
        }
        return done > 0;
    }

    private int claim(int owner, boolean fromFront) {
        while (true) {
            long share = shares.get(shareOf(owner));
            int first = (int) share;
            int end = (int) (share >>> 32);
            if (first == end) {
                return NONE;
            }
            if (shares.compareAndSet(shareOf(owner), share, fromFront ? share + 1 : share - (1L << 32))) {
                return fromFront ? first : end - 1;
            }
        }
    }

    private static int shareOf(int worker) {
        return APART * (worker + 1);
    }

    private static void runPatch(Stage stage, @Nullable IntList chosen, int turn, int slots, int worker) {
        int from = Order.PATCH * (chosen == null ? turn : chosen.get(turn));
        if (from < slots) {
            stage.run(from, Math.min(from + Order.PATCH, slots), worker);
        }
    }
}
