package maquette.api.command;

import java.io.IOException;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A whiteboard service that becomes {@code maquette NAME}. Its class declares its help and options with picocli's
 * annotations, and inherits {@code --help}, {@code --version} and {@code --verbose}. Only the subcommand that the user
 * names is instantiated, so a command does not pay for the others.
 */
@ConsumerType
public interface Subcommand {
    /** The service property that holds the word to type, as in {@code property = Subcommand.NAME + "=info"}. */
    String NAME = "maquette.subcommand";

    /**
     * Does the job on the process's main thread, once the options are set; the process ends when it returns. The message
     * of what it throws is shown to the user: with exit code 2 for picocli's {@code ParameterException}, else 1.
     */
    void run() throws IOException, InterruptedException;
}
