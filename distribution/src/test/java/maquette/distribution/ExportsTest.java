package maquette.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import maquette.testing.Checkout;
import maquette.testing.GltfValidator;
import maquette.testing.Program;
import maquette.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that the commands write. */
class ExportsTest {
    private static final String TEXTURED = "data/gltf/CesiumMan/glTF-Binary/CesiumMan.glb";

    @TempDir
    Path folder;

    @Test
    void theKhronosValidatorHasNoComplaint() throws IOException {
        Path textured = Shared.path(TEXTURED);
        Path tangents = Shared.path("data/gltf/NormalTangentMirrorTest/glTF-Binary/NormalTangentMirrorTest.glb");
        Path human = Shared.benchmarkFigure(0);

        assertThat(GltfValidator.complaints(
                        write("convert", textured, "made/on/demand/rigged.GLTF"),
                        write("convert", human, "human.glb"),
                        write("convert", write("convert", textured, "plain.obj"), "plain.glb"),
                        write("deform", textured, "posed.gltf", "--time=0.5"),
                        write("deform", tangents, "tangents.glb"),
                        write("deform", human, "posed.glb", "--time=0.5")))
                .isEmpty();
    }

    @Test
    void aFailedRunLeavesTheEarlierFileAlone() throws IOException {
        byte[] whole = Files.readAllBytes(Shared.path(TEXTURED));
        Path damaged = Files.write(folder.resolve("damaged.glb"), Arrays.copyOf(whole, whole.length / 2));
        Path earlier = Files.writeString(folder.resolve("earlier.glb"), "precious");

        Program.Outcome outcome =
                Checkout.maquette("convert", damaged, "-o", earlier).run();

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("damaged.glb").hasLineCount(1);
        assertThat(earlier).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("damaged.glb", "earlier.glb");
    }

    @Test
    void renderNeedsNoDisplay() throws IOException {
        Path png = folder.resolve("picture.PNG");

        Program.Outcome outcome = Checkout.maquette("render", Shared.path(TEXTURED), "--size=120x160", "-o", png)
                .without("DISPLAY")
                .succeed();

        assertThat(outcome.err()).isEmpty();
        var picture = ImageIO.read(png.toFile());
        assertThat(picture.getWidth()).isEqualTo(120);
        assertThat(picture.getHeight()).isEqualTo(160);
        assertThat(picture.getRGB(60, 70)).as("the figure against the backdrop").isNotEqualTo(picture.getRGB(2, 70));
    }

    private Path write(String command, Path input, String name, String option) {
        Path output = folder.resolve(name);
        Checkout.maquette(command, input, option, "-o", output).succeed();
        return output;
    }

    private Path write(String command, Path input, String name) {
        return write(command, input, name, "--verbose");
    }
}
