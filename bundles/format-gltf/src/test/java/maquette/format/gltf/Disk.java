package maquette.format.gltf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import maquette.api.files.FigureFiles;
import maquette.api.files.OpenOptions;
import maquette.files.DiskFigureFiles;
import maquette.mesh.Figure;

/** Opens and saves glTF as the product does, and keeps the notes. */
final class Disk {
    final List<String> notes = new ArrayList<>();
    final FigureFiles files =
            new DiskFigureFiles(Map.of("glb", new GltfImporter(), "gltf", new GltfImporter()), Map.of());

    Figure open(Path file) {
        return files.open(file, OpenOptions.DEFAULT, notes::add);
    }

    Path save(Figure figure, Path file) {
        files.save(figure, file, notes::add);
        return file;
    }
}
