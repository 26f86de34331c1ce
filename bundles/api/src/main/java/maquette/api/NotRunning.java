package maquette.api;

import org.jspecify.annotations.Nullable;

/** A job needs a service whose bundle has been stopped, or is being replaced. */
public final class NotRunning extends Failure {
    private static final long serialVersionUID = 1;

    /** @param bundle the short name of the service's usual provider */
    public NotRunning(String bundle) {
        super("the " + bundle + " bundle is not running");
    }

    /** Gives what an optional reference holds, or fails by naming its bundle. */
    public static <T> T required(@Nullable T service, String bundle) {
        if (service == null) {
            throw new NotRunning(bundle);
        }
        return service;
    }
}
