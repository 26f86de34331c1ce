package maquette.api.command;

import java.util.regex.Pattern;
import picocli.CommandLine.Model.CommandSpec;

/** Writes to the user's terminal, which names from strangers' files must not steer. */
public final class Terminal {
    /** Characters that break a line, steer a terminal, reorder the text around them, or are half of a character. */
    public static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Terminal() {}

    /** Tells the user of something that does not stop the job. */
    public static void note(CommandSpec command, String message) {
        command.commandLine().getErr().println("maquette: " + printable(message));
    }

    /** Text as one harmless line. */
    public static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }
}
