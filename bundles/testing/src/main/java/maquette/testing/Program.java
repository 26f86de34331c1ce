package maquette.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.Stream;

/** An outside program that a test runs. */
public final class Program {
    /** Long enough for a first build on a slow machine; it only keeps a hung program from hanging the suite. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final ProcessBuilder builder;

    /** How a program ended, and what it printed on standard output and standard error. */
    public record Outcome(int exitCode, String out, String err) {}

    private Program(ProcessBuilder builder) {
        this.builder = builder;
    }

    public static Program of(Object executable, Object... arguments) {
        return new Program(new ProcessBuilder(Stream.concat(Stream.of(executable), Arrays.stream(arguments))
                .map(Object::toString)
                .toList()));
    }

    public Program in(Path directory) {
        builder.directory(directory.toFile());
        return this;
    }

    public Program with(String variable, String value) {
        builder.environment().put(variable, value);
        return this;
    }

    public Program without(String... variables) {
        Arrays.stream(variables).forEach(builder.environment()::remove);
        return this;
    }

    /** Starts the program with its output sent to {@code log}. The caller ends it. */
    public Process start(Path log) throws IOException {
        return builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    /** Runs the program to its end, and fails the test unless it succeeds. */
    public Outcome succeed() {
        Outcome outcome = run();
        assertEquals(0, outcome.exitCode(), () -> builder.command() + " failed:\n" + outcome.out() + outcome.err());
        return outcome;
    }

    /** Runs the program to its end. */
    public Outcome run() {
        try {
            Path out = Files.createTempFile("maquette-test", ".out");
            Path err = Files.createTempFile("maquette-test", ".err");
            try {
                int exitCode = await(builder.redirectOutput(out.toFile())
                        .redirectError(err.toFile())
                        .start());
                return new Outcome(exitCode, Files.readString(out), Files.readString(err));
            } finally {
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int await(Process process) throws IOException {
        try {
            process.getOutputStream().close();
            if (!process.waitFor(PATIENCE)) {
                throw new AssertionError(builder.command() + " did not end");
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(builder.command() + " was interrupted", e);
        } finally {
            process.destroyForcibly();
        }
    }
}
