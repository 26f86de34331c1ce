package maquette.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import maquette.api.command.Terminal;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The facts that a subcommand prints: a table for people or, with {@code --json}, an object for scripts. */
final class Report {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    private final List<Fact> facts = new ArrayList<>();

    /** @param value a number, a string or a list of them */
    private record Fact(String name, Object value, String unit) {}

    Report add(String name, Object value) {
        return add(name, value, "");
    }

    /** The unit shows in the table only. */
    Report add(String name, Object value, String unit) {
        facts.add(new Fact(name, value, unit));
        return this;
    }

    void print() throws IOException {
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            printJson(out);
        } else {
            printTable(out);
        }
    }

    private void printJson(PrintWriter out) throws IOException {
        try (JsonGenerator generator =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            generator.writeStartObject();
            for (Fact fact : facts) {
                generator.writeFieldName(fact.name());
                write(fact.value(), generator);
            }
            generator.writeEndObject();
        }
        out.println();
    }

    private static void write(Object value, JsonGenerator generator) throws IOException {
        if (value instanceof List<?> items) {
            generator.writeStartArray();
            for (Object item : items) {
                generator.writeObject(item);
            }
            generator.writeEndArray();
        } else {
            generator.writeObject(value);
        }
    }

    /** A list takes a line for each item, since names hold spaces and commas. */
    private void printTable(PrintWriter out) {
        int width =
                2 + facts.stream().mapToInt(fact -> fact.name().length()).max().orElse(0);
        for (Fact fact : facts) {
            List<?> items = fact.value() instanceof List<?> list ? list : List.of(fact.value());
            String label = fact.name();
            for (Object item : items.isEmpty() ? List.of("none") : items) {
                String text = Terminal.printable(item + " " + fact.unit());
                out.println((label + " ".repeat(width - label.length()) + text).stripTrailing());
                label = "";
            }
        }
    }
}
