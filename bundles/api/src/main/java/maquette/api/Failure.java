package maquette.api;

/**
 * A job that cannot be done, for a reason that users can act on. The message is for them, in a line or two: the file,
 * the place in it, the cause, and what to do.
 */
public class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Failure(String message) {
        super(message);
    }

    public Failure(String message, Throwable cause) {
        super(message, cause);
    }
}
