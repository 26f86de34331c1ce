package maquette.cli;

import java.nio.file.Path;
import java.util.Set;
import maquette.api.command.OpenArguments;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.mesh.Figure;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The file that a subcommand works on. */
final class Input {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Parameters(paramLabel = "IN", description = "A file of any format that Maquette imports.")
    Path path;

    @Mixin
    final OpenArguments arguments = new OpenArguments();

    Figure open(FigureFiles files) {
        return files.open(path, arguments.options(), this::note);
    }

    /** Tells the user of something that does not stop the job. */
    void note(String message) {
        command.commandLine().getErr().println("maquette: " + Complaints.printable(message));
    }

    /** Refuses an output of no known format before any time is spent on it. */
    void checkOutput(Path output, Set<String> extensions) {
        if (!extensions.contains(new FileName(output.toString()).extension())) {
            throw new ParameterException(
                    command.commandLine(),
                    output + ": the extension picks the format, and must be one of: " + Complaints.choices(extensions));
        }
    }
}
