package maquette.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import maquette.api.command.OpenArguments;
import maquette.api.files.FileName;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The file that a subcommand works on. */
final class Input {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Parameters(paramLabel = "IN", description = "A .maq character, or a file of any format that Maquette imports.")
    Path path;

    @Mixin
    final OpenArguments arguments = new OpenArguments();

    @Option(
            names = "--layer",
            paramLabel = "SHAPE=STRENGTH[,...]",
            converter = Term.Parser.class,
            description = "Bakes a shape into the body, and the joints follow. Repeatable. It may go on with"
                    + " blend=add|replace|graft|average, side=as-made|mirrored|left|right, opposite=SHAPE, stay, and"
                    + " mask=TYPE(NAME=VALUE,...). An unknown type or name gets the list.")
    List<Term> layers = new ArrayList<>();

    /** Whether the input is a figure just as its file has it, which needs no recipe. */
    boolean isPlain() {
        return layers.isEmpty() && arguments.isPlain(path);
    }

    ParameterException misuse(String message) {
        return new ParameterException(command.commandLine(), message);
    }

    /** Tells the user of something that does not stop the job. */
    void note(String message) {
        command.commandLine().getErr().println("maquette: " + Complaints.printable(message));
    }

    /** Refuses an output of no known format before any time is spent on it. */
    void checkOutput(Path output, Set<String> extensions) {
        if (!extensions.contains(new FileName(output.toString()).extension())) {
            throw misuse(
                    output + ": the extension picks the format, and must be one of: " + Complaints.choices(extensions));
        }
    }
}
