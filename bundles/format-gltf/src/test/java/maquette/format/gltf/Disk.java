package maquette.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import maquette.api.files.FigureFiles;
import maquette.api.files.OpenOptions;
import maquette.files.DiskFigureFiles;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Mesh;

/** Opens and saves glTF as the product does, and keeps the notes. */
final class Disk {
    final List<String> notes = new ArrayList<>();
    final FigureFiles files = new DiskFigureFiles(
            Map.of("glb", new GltfImporter(), "gltf", new GltfImporter()),
            Map.of("glb", new GltfExporter(), "gltf", new GltfExporter()));

    Figure open(Path file) {
        return files.open(file, OpenOptions.DEFAULT, notes::add);
    }

    Path save(Figure figure, Path file) {
        files.save(figure, file, notes::add);
        return file;
    }

    /**
     * Checks a file, and two round trips of it, against the specification. The second trip must change nothing that has a
     * name or a count.
     *
     * @return the exports, for the validator
     */
    List<Path> assertSurvivesRoundTrips(Path file, Path folder) {
        Figure original = open(file);
        Posed.assertPosesAs(original, file);
        Path first = save(original, folder.resolve("first.glb"));
        Posed.assertPosesAs(original, first);
        Figure once = open(first);
        Posed.assertPosesAs(once, file);
        Path second = save(once, folder.resolve("second.gltf"));
        Figure twice = open(second);
        Posed.assertPosesAs(twice, file);
        assertThat(outline(once)).isEqualTo(outline(original));
        assertThat(outline(twice)).isEqualTo(outline(original));
        assertThat(jointNames(once)).containsAll(jointNames(original));
        assertThat(jointNames(twice)).isEqualTo(jointNames(once));
        assertThat(twice.skeleton().boneCount()).isEqualTo(once.skeleton().boneCount());
        assertThat(save(open(file), folder.resolve("again.glb"))).hasSameBinaryContentAs(first);
        return List.of(first, second);
    }

    private static List<Object> outline(Figure figure) {
        return List.of(
                figure.points().count(),
                figure.vertexCount(),
                figure.triangleCount(),
                figure.copyright(),
                figure.shapeNames().stream().sorted().toList(),
                figure.meshes().stream().map(Mesh::name).sorted().toList(),
                figure.clips().stream().map(Clip::name).toList(),
                figure.materials().stream()
                        .map(material ->
                                List.of(material.name(), material.textures().keySet()))
                        .toList());
    }

    private static List<String> jointNames(Figure figure) {
        return figure.skeleton().joints().stream().map(Joint::name).toList();
    }
}
