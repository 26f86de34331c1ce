package maquette.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.function.Supplier;
import maquette.api.command.Subcommand;

/** How a command line ended, and what it printed. */
record Run(int exitCode, String out, String err) {
    static Run of(Map<String, Supplier<Subcommand>> subcommands, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode =
                new Interpreter("1.2.3", subcommands, new PrintWriter(out), new PrintWriter(err)).execute(arguments);
        return new Run(exitCode, out.toString(), err.toString());
    }
}
