package maquette.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import maquette.testing.Checkout;
import maquette.testing.Program;
import maquette.testing.Program.Outcome;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code ./maquette} in the surroundings that users give it. */
class LauncherTest {
    private static final String TRIANGLE = "v 0 0 0\nv 0.5 0 0\nv 0 1.25 0\nf 1 2 3\n";

    @TempDir
    Path folder;

    @BeforeAll
    static void build() {
        Checkout.maquette("--version").succeed();
    }

    @Test
    void aGoodRunPrintsItsResultAloneAndLeavesNothingBehind() {
        Outcome outcome = Checkout.maquette("--version")
                .with("JAVA_HOME", folder.resolve("no-such-jdk").toString())
                .with("PATH", System.getProperty("java.home") + "/bin:" + System.getenv("PATH"))
                .with("MAQUETTE_JAVA_OPTS", "-Djava.io.tmpdir=" + folder)
                .succeed();

        assertThat(outcome.out()).matches("maquette \\d+\\.\\d+\\.\\d+\n");
        assertThat(outcome.err()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void helpListsTheSubcommandsOfEveryBundle() {
        assertThat(Checkout.maquette("--help").succeed().out())
                .contains("  bench ", "  convert ", "  deform ", "  edit ", "  info ", "  render ");
    }

    @ParameterizedTest
    @CsvSource({
        "generate, --bare, 1",
        "generate, --count=2, 4",
        "convert, --bake-mush, 4",
        "edit, info, 4",
        "edit, -h, 1"
    })
    void onlyAShortJobGoesWithoutTheOptimisingCompiler(String command, String option, int level) {
        Outcome outcome = Checkout.maquette(command, option)
                .with("MAQUETTE_JAVA_OPTS", "-XX:+PrintFlagsFinal --version")
                .succeed();

        assertThat(outcome.out() + outcome.err()).containsPattern("TieredStopAtLevel += " + level);
    }

    @Test
    void onAppleSiliconTheLauncherAsksForRosetta() throws IOException {
        Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"25.0.1\"\nOS_ARCH=\"aarch64\"\n");
        Outcome refused = Program.of(Checkout.path("distribution/launchers/macos"))
                .with("JAVA_HOME", folder.toString())
                .run();
        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(refused.err()).contains("x86-64 JDK 25", "Rosetta");
    }

    @Test
    void wrongUsageExitsWithTwo() {
        assertThat(Checkout.maquette("defrom").run().exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "C", "xx_XX.UTF-8"})
    void opensAccentedRelativePathsThroughALinkWithNoUsableLocale(String language) throws IOException {
        Path home = Files.createDirectory(folder.resolve("Zoë's modèles"));
        Path link = Files.createSymbolicLink(home.resolve("ma quette"), Checkout.path("maquette"));
        Files.writeString(home.resolve("@tête.OBJ"), TRIANGLE);

        Outcome outcome = Program.of(link, "convert", "@tête.OBJ", "-o", "été/ça.glb")
                .in(home)
                .without("LC_ALL", "LC_CTYPE")
                .with("LANG", language)
                .succeed();
        Files.delete(link);

        assertThat(outcome.err()).isEmpty();
        assertThat(home.resolve("été/ça.glb")).isNotEmptyFile();
    }

    @Test
    void turkishGermanAndPersianMachinesWriteTheSameBytes() throws IOException {
        Path input = Files.writeString(folder.resolve("in.obj"), TRIANGLE);
        for (String language : new String[] {"en", "tr", "de", "fa"}) {
            Path output = folder.resolve(language + "/out.obj");
            Checkout.maquette("deform", input, "--units", "in", "-o", output)
                    .with("MAQUETTE_JAVA_OPTS", "-Duser.language=" + language)
                    .succeed();

            assertThat(output).hasSameBinaryContentAs(folder.resolve("en/out.obj"));
        }
    }

    @Test
    void aBundleThatCannotResolveStopsTheStart() throws IOException {
        Path app = Checkout.path("target/app");
        Path bundles = Files.createDirectory(folder.resolve("bundles"));
        try (Stream<Path> jars = Files.list(app.resolve("bundles"))) {
            for (Path jar : jars.filter(jar -> !jar.getFileName().toString().startsWith("picocli"))
                    .toList()) {
                Files.copy(jar, bundles.resolve(jar.getFileName()));
            }
        }
        Path launcher = Files.copy(app.resolve("maquette.jar"), folder.resolve("maquette.jar"));

        Outcome outcome = Program.of(Path.of(System.getProperty("java.home"), "bin/java"), "-jar", launcher)
                .run();

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).contains("cannot start", "picocli");
    }
}
