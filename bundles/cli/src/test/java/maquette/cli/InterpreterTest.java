package maquette.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import maquette.api.Failure;
import maquette.api.command.Subcommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Command;

class InterpreterTest {
    private final List<String> events = new ArrayList<>();

    @Command(description = "Does a job.")
    private record Job(Runnable job) implements Subcommand {
        @Override
        public void run() {
            job.run();
        }
    }

    @Test
    void onlyTheNamedSubcommandIsMade() {
        assertThat(run("--verbose", "info")).isEqualTo(new Run(0, "", ""));
        assertThat(events).containsExactly("made info", "ran info");
    }

    @Test
    void noArgumentsMeansEdit() {
        run();
        assertThat(events).containsExactly("made edit", "ran edit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--version", "info --version", "-V info"})
    void versionWorksEverywhere(String line) {
        assertThat(run(line.split(" ", -1)).out()).isEqualToIgnoringNewLines("maquette 1.2.3");
        assertThat(events).noneMatch(event -> event.startsWith("ran"));
    }

    @Test
    void helpWorksEverywhere() {
        assertThat(run("--help").out()).contains("edit", "info");
        assertThat(run("info", "--help").out())
                .startsWith("Usage: maquette info")
                .contains("Does a job.");
        assertThat(events).noneMatch(event -> event.startsWith("ran"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"inf", "--what", "info --what", "info extra", "--", "-"})
    void wrongUsageIsTwoLinesAndExitsWithTwo(String line) {
        Run run = run(line.split(" ", -1));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(2).contains("--help");
    }

    @Test
    void anUnknownSubcommandGetsTheChoices() {
        assertThat(run("inf").err()).contains("'inf'", "edit, info");
    }

    @Test
    void aFailureIsOneHarmlessLineUnlessVerbose() {
        Runnable job = () -> {
            throw new Failure("a.glb: bad\n\u001b[2Jname");
        };

        assertThat(runJob(job, "job"))
                .isEqualTo(new Run(1, "", "maquette: a.glb: bad  [2Jname" + System.lineSeparator()));
        assertThat(runJob(job, "job", "--verbose").err()).contains("at maquette.cli.InterpreterTest");
    }

    @Test
    void runningOutOfMemoryIsSaidPlainlyEvenFromAnotherThread() {
        Run run = runJob(
                () -> {
                    throw new IllegalStateException(new OutOfMemoryError("Java heap space"));
                },
                "job");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).contains("out of memory", "-Xmx");
    }

    private static Run runJob(Runnable job, String... arguments) {
        return Run.of(Map.of("job", () -> new Job(job)), arguments);
    }

    private Run run(String... arguments) {
        return Run.of(Map.of("edit", recording("edit"), "info", recording("info")), arguments);
    }

    private Supplier<Subcommand> recording(String name) {
        return () -> {
            events.add("made " + name);
            return new Job(() -> events.add("ran " + name));
        };
    }
}
