package maquette.cli;

import java.nio.file.Path;
import java.util.Set;
import maquette.api.command.Terminal;
import maquette.api.files.FileName;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How a subcommand speaks to its user, as a mixin. */
@Command
class Invocation {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    ParameterException misuse(String message) {
        return new ParameterException(command.commandLine(), message);
    }

    /** Tells the user of something that does not stop the job. */
    void note(String message) {
        Terminal.note(command, message);
    }

    /** Refuses an output of no known format before any time is spent on it. */
    void checkOutput(Path output, Set<String> extensions) {
        if (!extensions.contains(new FileName(output.toString()).extension())) {
            throw misuse(
                    output + ": the extension picks the format, and must be one of: " + Complaints.choices(extensions));
        }
    }
}
