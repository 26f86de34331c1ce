package maquette.format.gltf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import maquette.testing.Shared;
import org.junit.jupiter.api.Test;

/** The Khronos samples. */
class SamplesTest {
    private final Disk disk = new Disk();

    @Test
    void everyClipPosesAsTheSpecificationDefines() throws IOException {
        for (Path sample : samples()) {
            Posed.assertPosesAs(disk.open(sample), sample);
        }
    }

    private static List<Path> samples() throws IOException {
        return Shared.gltfSamples().stream()
                .filter(sample -> !sample.toString().contains("Draco"))
                .toList();
    }
}
