package maquette.morphmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import maquette.api.Failure;
import maquette.api.morphmap.MorphMaps;
import maquette.mesh.Figure;
import maquette.mesh.Shape;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
    private final Bench bench = new Bench();
    private final Figure sheet = Bench.sheet(21);
    private Path folder;
    private Path bump;

    @BeforeEach
    void bake(@TempDir Path temporary) {
        folder = temporary.resolve("my maps é/maps");
        bump = folder.resolve("bump_position.png");
        write(sheet);
    }

    @Test
    void readsWhatItWrote() {
        assertThat(bench.folders.read(folder)).isEqualTo(bench.bake(sheet, 64, false));
        assertRestores(sheet);
    }

    @Test
    void anotherDecoderSeesTheDocumentedValues() throws IOException {
        var raster = ImageIO.read(bump.toFile()).getRaster();
        float range = OpenSet.of(bench.folders.read(folder))
                .index()
                .maps()
                .get(1)
                .pictures()
                .get(Index.Kind.POSITION)
                .range();
        assertThat(List.of(raster.getWidth(), raster.getHeight())).containsOnly(64);
        assertThat(raster.getPixel(5, 60, new int[3])).containsExactly(32768, 32768, 32768);
        assertThat(raster.getPixel(63, 16, new int[3])).containsExactly(32768, 32768, 32768);
        assertThat((raster.getSample(48, 16, 2) - 32768) / 32767f * range).isCloseTo(0.1f, within(0.01f));
    }

    @Test
    void namesStayText() throws IOException {
        List<String> names =
                List.of("../up", "a/b", "A/B", "a\\b", "", "CON", "-rf", "\"\n", "笑", "怒", "x".repeat(999));
        Shape shape = sheet.shapes().get(1);
        Figure figure = sheet.withShapes(
                names.stream().map(name -> new Shape(name, shape.offsets(), 0)).toList());
        write(figure);
        assertThat(bench.sampler.names(bench.folders.read(folder))).isEqualTo(names);
        assertThat(listing())
                .hasSize(2 + 4 * names.size())
                .allMatch(name -> name.matches("\\w[\\w-]{0,99}\\.(png|json)"));
        assertRestores(figure);
    }

    @Test
    void bakingAgainReplacesTheSetAndNothingElse() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        Files.writeString(folder.resolve("new_position.png"), "mine too");
        Figure next = sheet.withShapes(List.of(
                new Shape("new", sheet.shapes().get(0).offsets(), 0),
                new Shape("wave", sheet.shapes().get(1).offsets(), 0)));
        write(next);
        assertRestores(next);
        assertThat(listing()).hasSize(2 + 8 + 2).contains("notes.txt");
        assertThat(folder.resolve("new_position.png")).hasContent("mine too");
        assertThat(bench.notes).singleElement().asString().contains("had 1 maps");
    }

    @Test
    void aFailedWriteLeavesTheEarlierSet() throws IOException {
        List<String> before = listing();
        MorphMaps.Embedded next = bench.bake(sheet, 32, false);
        var broken = new MorphMaps.Embedded(
                "broken", next.files().subList(1, next.files().size()));
        assertThatThrownBy(() -> bench.folders.write(broken, folder, _ -> {})).hasMessageContaining("is missing");
        assertThat(listing()).isEqualTo(before);
        assertRestores(sheet);
    }

    @Test
    void takesJsonAsEditorsSaveIt() throws IOException {
        edit(json -> "\ufeff" + json.replace("\n", "\r\n").replace("\"size\": 64", "\"by\": \"me\", \"size\": 64.0"));
        assertRestores(sheet);
    }

    @Test
    void namesTheFaultInTheJson() throws IOException {
        String json = Files.readString(folder.resolve(Index.FILE));
        for (List<String> fault : List.of(
                List.of("\"version\": 1", "\"version\": 2", "version 2"),
                List.of("\"size\": 64", "\"size\": 99999", "/size: expected a whole number from 2 to 16384"),
                List.of("\"size\": 64", "\"size\": 32", "is 64 by 64 pixels, but morph-maps.json says 32 by 32"),
                List.of("bump_position", "../bump_position", "/maps/1/position/file: expected the name of a file in"),
                List.of("\"bump\"", "\"wave\"", "/maps/1/name"),
                List.of("\"range\": ", "\"range\": -", "/range: expected a number from 0"))) {
            edit(_ -> json.replace(fault.get(0), fault.get(1)));
            assertFails(fault.get(2));
        }
    }

    @Test
    void namesTheFaultInAnImage() throws IOException {
        byte[] png = Files.readAllBytes(bump);
        Files.write(bump, ByteBuffer.wrap(png.clone()).putInt(16, 100_000).array());
        assertFails("the limit is 16384");
        Files.write(
                bump, ByteBuffer.wrap(png.clone()).putInt(png.length / 2, 77).array());
        assertFails("bump_position.png is damaged");
        ImageIO.write(new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB), "png", bump.toFile());
        assertFails("bump_position.png has 8 bits a channel");
        Path outside = Files.write(folder.resolveSibling("outside.png"), png);
        Files.delete(bump);
        assertFails("bump_position.png is missing");
        Files.createSymbolicLink(bump, outside);
        assertFails("outside the folder");
    }

    @Test
    void everyTruncationIsRefused() throws IOException {
        byte[] json = Files.readAllBytes(folder.resolve(Index.FILE));
        for (int length = 0; length < json.length - 1; length++) {
            byte[] cut = Arrays.copyOf(json, length);
            assertThatThrownBy(() -> IndexReader.read("maps", cut)).isInstanceOf(Failure.class);
        }
        byte[] png = Files.readAllBytes(bump);
        for (int length = 0; length < png.length; length++) {
            byte[] cut = Arrays.copyOf(png, length);
            assertThatThrownBy(() -> PngDecoder.decode("bump", cut, Crop.whole(64), 1))
                    .isInstanceOf(Failure.class);
        }
    }

    private void write(Figure figure) {
        bench.folders.write(bench.bake(figure, 64, false), folder, bench.notes::add);
    }

    private void edit(UnaryOperator<String> change) throws IOException {
        Files.writeString(folder.resolve(Index.FILE), change.apply(Files.readString(folder.resolve(Index.FILE))));
    }

    private List<String> listing() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    private void assertRestores(Figure figure) {
        bench.assertRestores(bench.folders.read(folder), figure, 1e-5);
    }

    private void assertFails(String cause) {
        assertThatThrownBy(() -> assertRestores(sheet))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(cause);
    }
}
