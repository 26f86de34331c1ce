package maquette.character;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/** Keeps a socket plugged into the best provider of its service. It tracks references, and so starts no provider. */
final class Lead extends ServiceTracker<Object, ServiceReference<Object>> {
    private final Socket<?> socket;
    private final Set<ServiceReference<Object>> providers = new HashSet<>();
    private @Nullable ServiceReference<Object> plugged;

    Lead(BundleContext context, Socket<?> socket) {
        super(context, socket.service().getName(), null);
        this.socket = socket;
    }

    @Override
    public ServiceReference<Object> addingService(ServiceReference<Object> provider) {
        replug(() -> providers.add(provider));
        return provider;
    }

    @Override
    public void removedService(ServiceReference<Object> provider, ServiceReference<Object> tracked) {
        replug(() -> providers.remove(provider));
        context.ungetService(provider);
    }

    private synchronized void replug(Runnable change) {
        change.run();
        ServiceReference<Object> best = providers.isEmpty() ? null : Collections.max(providers);
        if (best == null) {
            socket.unplug();
        } else if (!best.equals(plugged)) {
            socket.plug(() -> context.getService(best));
        }
        plugged = best;
    }
}
