package maquette.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GltfValidatorTest {
    @Test
    void complainsOfTheBrokenFileOnly(@TempDir Path folder) throws IOException {
        Path sound = Files.writeString(folder.resolve("sound.gltf"), "{\"asset\": {\"version\": \"2.0\"}}");
        Path broken =
                Files.writeString(folder.resolve("broken.gltf"), "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 3}");

        assertThat(GltfValidator.complaints(sound, broken))
                .anyMatch(line -> line.contains("UNRESOLVED_REFERENCE at /scene"))
                .allMatch(line -> line.startsWith("broken.gltf"));
    }
}
