package maquette.deform.gpu;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Supplier;
import maquette.api.deform.Binding;
import org.jspecify.annotations.Nullable;

/** Keeps each binding on the device while any batch has a share in it. Its lock is never held over an upload. */
final class Residents {
    private final IdentityHashMap<Binding, Entry> entries = new IdentityHashMap<>();

    private record Entry(Resident resident, Set<Share> shares) {}

    Share share(Binding binding, Supplier<Resident> upload) {
        Share share = join(binding);
        return share != null ? share : add(binding, upload.get());
    }

    private synchronized @Nullable Share join(Binding binding) {
        Entry entry = entries.get(binding);
        return entry == null ? null : enrol(binding, entry);
    }

    private synchronized Share add(Binding binding, Resident uploaded) {
        var entry = new Entry(uploaded, new HashSet<>());
        Entry earlier = entries.putIfAbsent(binding, entry);
        if (earlier == null) {
            return enrol(binding, entry);
        }
        // Another thread uploaded the same binding meanwhile.
        uploaded.buffers().close();
        return enrol(binding, earlier);
    }

    private Share enrol(Binding binding, Entry entry) {
        var share = new Share(binding, entry);
        entry.shares.add(share);
        return share;
    }

    private synchronized void leave(Share share) {
        Entry entry = share.entry;
        if (entry.shares.remove(share) && entry.shares.isEmpty()) {
            entries.remove(share.binding);
            entry.resident.buffers().close();
        }
    }

    /** One batch's hold on a resident binding. Closing it twice is harmless. */
    final class Share implements AutoCloseable {
        private final Binding binding;
        private final Entry entry;

        private Share(Binding binding, Entry entry) {
            this.binding = binding;
            this.entry = entry;
        }

        Binding binding() {
            return binding;
        }

        Resident resident() {
            return entry.resident;
        }

        @Override
        public void close() {
            leave(this);
        }
    }
}
