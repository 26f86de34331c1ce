package maquette.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import maquette.testing.Checkout;
import maquette.testing.GltfValidator;
import maquette.testing.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code generate}, as a user runs it. */
class GenerateTest {
    @TempDir
    Path folder;

    @Test
    void aCharacterIsTheSameThroughItsRecipeAndOnOneThread() {
        assertThat(maquette("generate --seed 7 -o hero.glb").succeed().err()).isEmpty();
        maquette("generate --seed 7 -o hero.maq")
                .with("MAQUETTE_JAVA_OPTS", "-XX:ActiveProcessorCount=1 -Duser.language=tr")
                .succeed();
        maquette("convert hero.maq -o again.glb").succeed();
        assertThat(folder.resolve("again.glb")).hasSameBinaryContentAs(folder.resolve("hero.glb"));
        assertThat(GltfValidator.complaints(folder.resolve("hero.glb"))).isEmpty();
        assertThat(maquette("pack list").succeed().out()).contains("starter");
        assertThat(maquette("info hero.maq").succeed().out()).contains("top=starter:garments/top-");
    }

    @Test
    void shardsMakeTheCrowdBetweenThemAndSkipWhatIsFinished() throws IOException {
        Path crowd = Files.createDirectory(folder.resolve("crowd"));
        Files.writeString(crowd.resolve("14.glb"), "finished");
        maquette("generate --seed 10 --count 5 --shard 1/2 -o crowd/{seed}.glb").succeed();
        assertThat(crowd.toFile().list()).containsExactlyInAnyOrder("11.glb", "13.glb", "14.glb");
        maquette("generate --seed 10 --count 5 --shard 0/2 -o crowd/{seed}.glb")
                .with("MAQUETTE_JAVA_OPTS", "-Xmx256m")
                .succeed();
        assertThat(crowd.toFile().list()).containsExactlyInAnyOrder("10.glb", "11.glb", "12.glb", "13.glb", "14.glb");
        assertThat(crowd.resolve("14.glb")).hasContent("finished");
        maquette("generate --seed 13 -o alone.glb").succeed();
        assertThat(crowd.resolve("13.glb")).hasSameBinaryContentAs(folder.resolve("alone.glb"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set height=9 -o a.glb              | from 0.5 to 3
            --count 2 -o a.glb                   | {seed}
            --count 2 --shard 2/2 -o {seed}.glb  | from 0 to 1
            """)
    void misuseGetsAdviceAndNoFile(String arguments, String advice) {
        Program.Outcome outcome = maquette("generate " + arguments).run();
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err()).contains(advice);
        assertThat(folder).isDirectoryNotContaining("glob:**.glb");
    }

    @Test
    void theSettingsAreListed() {
        assertThat(maquette("generate --settings").succeed().out()).contains("height", "eyeSize", "ponytail");
    }

    private Program maquette(String line) {
        return Checkout.maquette((Object[]) line.split(" "))
                .in(folder)
                .with("MAQUETTE_HOME", folder.resolve("home").toString());
    }
}
