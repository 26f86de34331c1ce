package maquette.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import maquette.testing.Checkout;
import maquette.testing.GltfValidator;
import maquette.testing.PointCloud;
import maquette.testing.Program;
import maquette.testing.Shared;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Characters made of the benchmark figure, through the command line. */
class CharactersTest {
    private static final String MUSCULAR = "universal-male-young-maxmuscle-minweight";
    private static final String HEAVY = "universal-male-young-minmuscle-maxweight";

    @TempDir
    Path folder;

    private Path human;

    @BeforeEach
    void findTheFigure() throws IOException {
        human = Shared.benchmarkFigure(0);
    }

    @Test
    void aFigureAndItsCharacterGiveTheSameBytes() {
        Path character = write("convert", human, "a.MAQ");
        Object[] pose = {"--time=0.7", "--shape=" + HEAVY + "=0.5"};

        assertThat(write("deform", character, "a.glb", pose))
                .hasSameBinaryContentAs(write("deform", human, "b.glb", pose));
        assertThat(write("convert", character, "c.glb")).hasSameBinaryContentAs(write("convert", human, "d.glb"));
        assertThat(write("convert", character, "b.maq")).hasSameBinaryContentAs(character);
    }

    @Test
    void aBorrowedBellyIsExactlyTheSourcesAndChangesNothingElse() throws IOException {
        PointCloud base = Surfaces.deform(human, folder);
        PointCloud muscular = Surfaces.deform(human, folder, "--shape", MUSCULAR + "=1");
        PointCloud heavy = Surfaces.deform(human, folder, "--shape", HEAVY + "=1");
        var navel = new Vector3d(0, 0.2, 0.1);
        Path character = write(
                "convert",
                human,
                "belly.maq",
                "--layer=" + MUSCULAR + "=1",
                "--layer=" + HEAVY + "=1,blend=replace,mask=radial([0,0.2,0.1],radius=0.24,falloff=0.5)");

        PointCloud borrowed = Surfaces.deform(character, folder);

        int[] inside = indices(base, point -> point.distance(navel) < 0.11);
        int[] outside = indices(base, point -> point.distance(navel) > 0.25);
        assertThat(muscular.select(inside).rmsDistance(heavy.select(inside))).isGreaterThan(0.01);
        assertThat(borrowed.select(inside).largestDistance(heavy.select(inside)))
                .isLessThan(1e-5);
        assertThat(borrowed.select(outside).largestDistance(muscular.select(outside)))
                .isLessThan(1e-5);
        assertThat(Surfaces.deform(character, folder, "--shape", HEAVY + "=0").largestDistance(muscular))
                .isLessThan(1e-5);

        Path export = write("convert", character, "belly.glb", "--influences=2");
        assertThat(GltfValidator.complaints(export, write("deform", character, "posed.glb", "--time=1")))
                .isEmpty();
        assertThat(info(export).get("shapes"))
                .hasSize(62)
                .isEqualTo(info(character).get("animatable"));
    }

    @Test
    void bakedMapsAreShapesAndTravelInTheFile() throws IOException {
        Path maps = write("bake", write("convert", human, "plain.maq"), "maps", "--shape", HEAVY);
        Path bare = write("deform", human, "bare.glb");
        Path character = write("convert", bare, "mapped.maq", "--maps", maps);
        PointCloud direct = Surfaces.deform(bare, folder, "--maps", maps, "--shape", HEAVY + "=1");
        Files.move(maps, folder.resolve("gone"));

        PointCloud mapped = Surfaces.deform(character, folder, "--shape", HEAVY + "=1");

        assertThat(mapped.largestDistance(direct)).isZero();
        assertThat(mapped.rmsDistance(Surfaces.deform(human, folder, "--shape", HEAVY + "=1")))
                .isLessThan(3e-4);
        assertThat(GltfValidator.complaints(write("convert", character, "mapped.glb")))
                .isEmpty();
    }

    @Test
    void fourPaintedMasksStayUnderTwoMegabytes() throws IOException {
        List<Object> layers = new ArrayList<>();
        for (int seed = 0; seed < 4; seed++) {
            layers.add("--layer=" + HEAVY + "=1,mask=image(\"" + painted(seed) + "\")");
        }

        Path character = write("convert", human, "painted.maq", layers.toArray());

        assertThat(info(character).get("problems")).isEmpty();
        assertThat(Files.size(character)).isLessThan(2_000_000);
    }

    @Test
    void aCharacterWhosePackIsMissingIsNamedAndStillConverts() throws IOException {
        Path character = folder.resolve("orphan.maq");
        try (FileSystem zip = FileSystems.newFileSystem(character, Map.of("create", true))) {
            Files.writeString(zip.getPath("character.json"), """
                    {"format": "maquette-character", "version": 1,
                     "parts": [{"slot": "body", "content": {"pack": "goblins", "item": "parts/chief.glb"}}]}""");
        }

        Program.Outcome outcome = Checkout.maquette("info", write("convert", character, "copy.maq"))
                .run();

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).hasLineCount(1).contains("copy.maq", "goblins:parts/chief.glb");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "smile=1 | 1 | no shape is called 'smile'",
                "head-fat-incr=1,mask=joint(tail) | 1 | tail",
                "head-fat-incr=0,5 | 2 | decimal point",
                "head-fat-incr=1,mask=radial(size=1) | 2 | radius (a length in metres)"
            })
    void aLayerThatCannotBeAppliedWritesNothing(String layer, int exitCode, String message) {
        Path output = folder.resolve("wrong.maq");

        Program.Outcome outcome = Checkout.maquette("convert", human, "--layer", layer, "-o", output)
                .run();

        assertThat(outcome.exitCode()).isEqualTo(exitCode);
        assertThat(outcome.err()).contains(message);
        assertThat(output).doesNotExist();
    }

    /** Strokes of a soft brush on black, in colour, as a paint program saves them. */
    private Path painted(int seed) throws IOException {
        var random = new Random(seed);
        var image = new BufferedImage(2048, 2048, BufferedImage.TYPE_INT_RGB);
        Graphics2D brush = image.createGraphics();
        Color[] paint = {Color.WHITE, Color.WHITE, new Color(255, 255, 255, 0)};
        for (int stroke = 0; stroke < 8; stroke++) {
            int radius = random.nextInt(30, 140);
            int x = random.nextInt(200, 1500);
            int y = random.nextInt(200, 1800);
            for (int dab = 0; dab < 20; dab++) {
                x += radius / 5;
                y += random.nextInt(-radius / 4, radius / 4);
                brush.setPaint(new RadialGradientPaint(x, y, radius, new float[] {0, 0.4f, 1}, paint));
                brush.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
            }
        }
        Path file = folder.resolve("mask (" + seed + ").png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    private static int[] indices(PointCloud cloud, Predicate<Vector3dc> wanted) {
        return IntStream.range(0, cloud.points().size())
                .filter(index -> wanted.test(cloud.points().get(index)))
                .toArray();
    }

    private static JsonNode info(Path file) throws IOException {
        return new ObjectMapper()
                .readTree(Checkout.maquette("info", file, "--json").succeed().out());
    }

    private Path write(String command, Path input, String name, Object... options) {
        Path output = folder.resolve(name);
        Checkout.maquette(Stream.concat(Stream.of(command, input, "-o", output), Stream.of(options))
                        .toArray())
                .succeed();
        return output;
    }
}
