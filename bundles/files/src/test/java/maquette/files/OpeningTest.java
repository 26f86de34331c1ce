package maquette.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import maquette.api.Failure;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.files.OpenOptions;
import maquette.api.files.OpenOptions.Units;
import maquette.api.files.OpenOptions.Up;
import maquette.api.files.Source;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningTest {
    private final List<String> notes = new ArrayList<>();
    private final FigureFiles files =
            new DiskFigureFiles(Map.of("fig", Fakes.importer(_ -> Fakes.reaching(0, -20, 170))), Map.of());

    @TempDir
    Path outside;

    private Path folder;
    private Path model;

    @BeforeEach
    void layOut() throws IOException {
        folder = Files.createDirectories(outside.resolve("model"));
        model = Files.writeString(folder.resolve("A.FIG"), "");
        Files.writeString(Files.createDirectories(folder.resolve("sub é")).resolve("100%.bin"), "inner");
        Files.writeString(Files.createDirectories(outside.resolve("model2")).resolve("far.bin"), "outer");
        Files.createSymbolicLink(folder.resolve("link.bin"), outside.resolve("model2/far.bin"));
        Files.createSymbolicLink(folder.resolve("door"), outside.resolve("model2"));
    }

    @Test
    void anImplausibleSizeGetsAMessageInAnyLocale() {
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            files.open(model, OpenOptions.DEFAULT, notes::add);
        } finally {
            Locale.setDefault(before);
        }
        assertThat(notes).singleElement().asString().startsWith(model + ": ").contains("170.0 m", "--units");
    }

    @Test
    void centimetresAndZUpAreConverted() {
        assertThat(files.open(model, new OpenOptions(Units.CM, Up.Z, false), notes::add)
                        .points()
                        .positions())
                .containsExactly(new float[] {0, 0, 0, 0, 1.7f, 0.2f}, within(1e-6f));
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "gone.fig, no such file",
        "A.txt, 'cannot open .txt files. Use one of: .fig'",
        "A, no extension",
        "dir.fig, it is a folder",
        "big.fig, 2 GiB"
    })
    void whatCannotBeOpenedSaysWhy(String name, String cause) throws IOException {
        Files.createDirectory(folder.resolve("dir.fig"));
        try (var sparse = new RandomAccessFile(folder.resolve("big.fig").toFile(), "rw")) {
            sparse.setLength(1L << 31);
        }
        assertThatThrownBy(() -> files.open(folder.resolve(name), OpenOptions.DEFAULT, notes::add))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll(name + ": ", cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sub é/100%.bin", "sub%20%C3%A9/100%25.bin", "sub é\\100%.bin", "../model/sub é/100%.bin"})
    void referencesAreFoundHoweverTheyAreSpelt(String reference) {
        assertThat(source(false).sibling(reference).bytes()).asString().isEqualTo("inner");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../model2/far.bin",
                "%2e%2e%2fmodel2/far.bin",
                "..\\model2\\far.bin",
                "link.bin",
                "door/far.bin",
                "OUT/model2/far.bin",
                "file://OUT/model2/far.bin"
            })
    void referencesLeaveTheFolderOnlyIfTheUserAgrees(String pattern) {
        String reference = pattern.replace("OUT", outside.toString());
        assertThatThrownBy(() -> source(false).sibling(reference)).hasMessageContaining("outside its folder");
        assertThat(source(true).sibling(reference).bytes()).asString().isEqualTo("outer");
    }

    @ParameterizedTest
    @CsvSource({
        "https://textures.invalid/a.png, no network",
        "\\\\share.invalid\\a.png, no network",
        "sub é, it is a folder",
        "gone.bin, missing",
        "a%00b, no file name"
    })
    void otherReferencesAreRefusedEvenThen(String reference, String cause) {
        assertThatThrownBy(() -> source(true).sibling(reference))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aReferencesOwnReferencesStartFromItAndMayUseTheWholeTree() {
        assertThat(source(false).sibling("sub é/100%.bin").sibling("../A.FIG").bytes())
                .isEmpty();
    }

    @Test
    void bytesInMemoryReachNoFile() {
        var referring = new DiskFigureFiles(
                Map.of(
                        "fig",
                        Fakes.importer(source ->
                                Fakes.reaching(source.sibling(model.toString()).bytes().length, 0, 0))),
                Map.of());
        assertThatThrownBy(() -> referring.decode(new FileName("a.fig"), new byte[0], notes::add))
                .hasMessageContaining("must hold all of its data");
    }

    private Source source(boolean outsideReferences) {
        return DiskSource.open(model, outsideReferences, notes::add);
    }
}
