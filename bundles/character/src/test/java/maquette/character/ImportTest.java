package maquette.character;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import maquette.api.files.FigureFiles;
import maquette.api.files.OpenOptions;
import maquette.files.DiskFigureFiles;
import maquette.format.gltf.GltfExporter;
import maquette.format.obj.ObjImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportTest {
    private static final String QUAD = "v 0 0 0\nv 900 900 0\nv 900 0 0\nv 0 900 0\nf 4 1 3 2\n";

    private final FigureFiles files =
            new DiskFigureFiles(Map.of("obj", new ObjImporter()), Map.of("glb", new GltfExporter()));
    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aFileThatStandsAloneIsCarriedAsItIsAndStillHasItsSizeJudged() throws IOException {
        Path file = Files.writeString(folder.resolve("Scan.OBJ"), QUAD);

        Import scan = Import.of(files, file, OpenOptions.DEFAULT, notes::add);

        assertThat(scan.content().name()).isEqualTo("Scan.obj");
        assertThat(file).hasBinaryContent(scan.content().blob().bytes());
        assertThat(notes).singleElement().asString().contains("--units");
    }

    @Test
    void oneThatNeedsOthersIsCarriedAsAnExportWithWhatTheyHeld() throws IOException {
        Files.writeString(folder.resolve("scan.mtl"), "newmtl skin\nKd 1 0 0\n");
        Path file = Files.writeString(folder.resolve("scan.obj"), "mtllib scan.mtl\nusemtl skin\n" + QUAD);

        Import scan = Import.of(files, file, OpenOptions.DEFAULT, notes::add);

        assertThat(scan.content().name()).isEqualTo("scan.glb");
        assertThat(scan.figure().materials().getFirst().baseColour().y()).isZero();
    }
}
