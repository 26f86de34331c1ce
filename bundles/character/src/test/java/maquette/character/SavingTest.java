package maquette.character;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import maquette.api.character.Recipe;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.testing.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
    private final Fixture fixture = new Fixture();

    @TempDir
    Path folder;

    /** Saves two recipes in turn until it is killed, and says when it has begun. */
    static final class Saver {
        static final List<Recipe> RECIPES = List.of(large(1), large(2));

        public static void main(String[] arguments) {
            var fixture = new Fixture();
            for (int save = 0; ; save++) {
                fixture.characters.save(RECIPES.get(save % 2), Path.of(arguments[0]));
                if (save == 1) {
                    System.out.println();
                }
            }
        }

        private static Recipe large(int seed) {
            byte[] bytes = new byte[1 << 20];
            new Random(seed).nextBytes(bytes);
            return Recipe.EMPTY.withClips(List.of(new Content.Embedded("noise.png", new Blob(bytes))));
        }
    }

    @Test
    void aKilledSaveLeavesAWholeFileAndAWholeBackup() throws IOException, InterruptedException {
        Path file = folder.resolve("hero.maq");
        var random = new Random(1);
        for (int kill = 0; kill < Checkout.count(10, 200); kill++) {
            Process saver = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Saver.class.getName(),
                            file.toString())
                    .start();
            try {
                assertThat(saver.getInputStream().read()).isPositive();
                // What a reader finds while the saver runs is what a kill at that moment would leave.
                for (int look = random.nextInt(40); look >= 0; look--) {
                    assertThat(Saver.RECIPES).contains(copyOf(file));
                }
            } finally {
                saver.destroyForcibly().waitFor();
            }
            assertThat(Saver.RECIPES).contains(fixture.open(file), copyOf(folder.resolve("hero.maq.bak")));
        }
    }

    @Test
    void theBackupIsTheLastDifferentSaveAndAsPrivateAsTheFile() throws IOException {
        Path file = folder.resolve("hero.maq");
        Path backup = folder.resolve("hero.maq.bak");
        fixture.characters.save(Recipe.EMPTY.withMush(1), file);
        assertThat(backup).doesNotExist();
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

        fixture.characters.save(Recipe.EMPTY.withMush(2), file);
        fixture.characters.save(Recipe.EMPTY.withMush(2), file);

        assertThat(fixture.open(file).mush()).isEqualTo(2);
        assertThat(copyOf(backup).mush()).isEqualTo(1);
        assertThat(Files.getPosixFilePermissions(backup)).isEqualTo(Files.getPosixFilePermissions(file));
    }

    private Recipe copyOf(Path file) throws IOException {
        return fixture.open(Files.write(folder.resolve("copy.maq"), Files.readAllBytes(file)));
    }
}
