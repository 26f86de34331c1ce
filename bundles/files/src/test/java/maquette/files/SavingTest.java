package maquette.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import maquette.api.Failure;
import maquette.api.files.Exporter;
import maquette.api.files.FileName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
    @TempDir
    Path folder;

    @Test
    void missingFoldersAreMadeAndPermissionsAreOrdinary() throws IOException {
        Path file = folder.resolve("new/deeper/a.png");
        new DiskFigureFiles().write(file, new byte[] {7});
        assertThat(file).hasBinaryContent(new byte[] {7});
        assertThat(Files.getPosixFilePermissions(file))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("usual"))));
    }

    @Test
    void aReplacedFileKeepsItsPermissionsAndLinks() throws IOException {
        Path file = Files.setPosixFilePermissions(
                Files.createFile(folder.resolve("a")), PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        new DiskFigureFiles().write(link, new byte[] {7});
        assertThat(link).isSymbolicLink();
        assertThat(file).hasBinaryContent(new byte[] {7});
        assertThat(Files.getPosixFilePermissions(file)).hasSize(2);
    }

    @Test
    void aFailedSaveLeavesEverythingAsItWas() {
        save("a.fig", withSideFiles("first"));
        String[] before = folder.toFile().list();
        assertThatThrownBy(() -> save("a.fig", (figure, target) -> {
                    withSideFiles("second").write(figure, target);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(Failure.class)
                .hasMessageEndingWith("a.fig: cannot be written: No space left on device");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(before);
        assertThat(folder.resolve("a.bin")).hasContent("first");
    }

    @Test
    void savingAgainReplacesTheCompanionButNoAsset() {
        save("a b.FIG", withSideFiles("first"));
        save("a b.FIG", withSideFiles("first"));
        save("a b.FIG", withSideFiles("second"));
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("a b.FIG", "a_b.bin", "a_b-.._skin.png", "a_b-.._skin-2.png");
        assertThat(folder.resolve("a_b.bin")).hasContent("second");
    }

    @Test
    void aSideFileNeverReplacesAnothersFile() throws IOException {
        Files.writeString(folder.resolve("a.bin"), "unrelated");
        save("a.fig", withSideFiles("first"));
        Files.copy(folder.resolve("a.fig"), folder.resolve("copy.fig"));
        save("a.fig", withSideFiles("second"));
        assertThat(folder.resolve("a.bin")).hasContent("unrelated");
        assertThat(folder.resolve("a-2.bin")).hasContent("first");
        assertThat(folder.resolve("a.fig")).content().startsWith("uses a-3.bin");
    }

    @Test
    void whatCannotBeWrittenSaysWhy() throws IOException {
        Files.createDirectory(folder.resolve("dir.fig"));
        Files.createFile(folder.resolve("file"));
        assertThatThrownBy(() -> save("dir.fig", withSideFiles(""))).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> save("file/a.fig", withSideFiles("")))
                .hasMessageContaining("is a file, where a folder is needed");
        assertThatThrownBy(() -> save("new/a.txt", withSideFiles(""))).hasMessageContaining("cannot save .txt files");
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void onlyAFileWithNoSideFilesBecomesBytes() {
        var files = new DiskFigureFiles(
                Map.of(), Map.of("one", (_, target) -> target.out().write(7), "fig", withSideFiles("")));
        assertThat(files.encode(Fakes.reaching(1, 1, 1), new FileName("a.one"), _ -> {}))
                .containsExactly(7);
        assertThatThrownBy(() -> files.encode(Fakes.reaching(1, 1, 1), new FileName("a.fig"), _ -> {}))
                .hasMessageContaining("needs a .bin file");
    }

    private void save(String name, Exporter exporter) {
        new DiskFigureFiles(Map.of(), Map.of("fig", exporter))
                .save(Fakes.reaching(1, 1, 1), folder.resolve(name), _ -> {});
    }

    private static Exporter withSideFiles(String content) {
        byte[] bytes = content.getBytes(UTF_8);
        return (_, target) -> target.out()
                .write(("uses " + target.companion("bin", bytes) + " and " + target.asset("../skin", "png", bytes))
                        .getBytes(UTF_8));
    }
}
