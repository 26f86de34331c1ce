package maquette.format.obj;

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
import maquette.format.gltf.GltfImporter;
import maquette.mesh.Figure;
import org.junit.jupiter.api.io.TempDir;

/** Tests that open and save files as the product does. */
abstract class ObjFiles {
    static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

    final List<String> notes = new ArrayList<>();
    final FigureFiles files = new DiskFigureFiles(
            Map.of("obj", new ObjImporter(), "glb", new GltfImporter()),
            Map.of("obj", new ObjExporter(), "glb", new GltfExporter()));

    @TempDir
    Path folder;

    Figure read(String text) throws IOException {
        return open(Files.writeString(folder.resolve("model.obj"), text));
    }

    Figure open(Path file) {
        return files.open(file, OpenOptions.DEFAULT, notes::add);
    }

    Path save(Figure figure, String name) {
        files.save(figure, folder.resolve(name), notes::add);
        return folder.resolve(name);
    }

    /** The statements with certain keywords, with faces reduced to their positions. */
    static List<String> statements(Path file, String keywords) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> line.matches("(" + keywords + ")( .*)?"))
                .map(line -> line.replaceAll("/\\S*", "").strip())
                .toList();
    }
}
