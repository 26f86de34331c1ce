package maquette.cli;

import java.io.IOException;
import java.util.Collection;
import java.util.stream.Collectors;
import maquette.api.Failure;
import picocli.CommandLine.ParameterException;

/** Puts problems into words for the user. */
final class Complaints {
    private static final int MOST_CHOICES = 12;

    private Complaints() {}

    static String about(Throwable problem) {
        for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
                return "out of memory: the job needs more than " + mebibytes
                        + " MiB. Allow more, as in MAQUETTE_JAVA_OPTS=-Xmx" + 4 * mebibytes + "m.";
            }
        }
        boolean foreseen =
                problem instanceof Failure || problem instanceof ParameterException || problem instanceof IOException;
        String message = problem.getMessage();
        return foreseen && message != null
                ? message
                : "internal error: " + problem + ". Please report it, with the trace that --verbose adds.";
    }

    /** The names that the user could have given, cut short if they are many. */
    static String choices(Collection<String> names) {
        if (names.isEmpty()) {
            return "none";
        }
        String listed = names.stream().limit(MOST_CHOICES).collect(Collectors.joining(", "));
        return names.size() <= MOST_CHOICES ? listed : listed + " and " + (names.size() - MOST_CHOICES) + " more";
    }
}
