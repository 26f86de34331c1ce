package maquette.files;

import org.jspecify.annotations.Nullable;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.ComponentServiceObjects;

/** A service that is held while any thread uses it. Felix SCR does not count uses, and refuses a second return. */
final class Provider<T> {
    private final ComponentServiceObjects<T> source;
    private @Nullable T service;
    private int users;

    Provider(ComponentServiceObjects<T> source) {
        this.source = source;
    }

    ServiceReference<T> reference() {
        return source.getServiceReference();
    }

    /** Null if it has gone, or cannot start. */
    synchronized @Nullable T take() {
        if (users == 0) {
            service = source.getService();
        }
        users += service == null ? 0 : 1;
        return service;
    }

    synchronized void giveBack(T taken) {
        if (--users == 0) {
            service = null;
            source.ungetService(taken);
        }
    }
}
