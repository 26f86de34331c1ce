package maquette.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import maquette.mesh.Figure;
import maquette.testing.GltfValidator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.io.TempDir;

/** Tests on made-up files. All that a class exports goes to the validator at its end, in one call. */
abstract class Sketches {
    private static final List<Path> exports = new ArrayList<>();
    private static int folders;

    @TempDir
    static Path root;

    final Disk disk = new Disk();
    final Path folder = root.resolve("test-" + folders++);

    @AfterAll
    static void allExportsAreValid() {
        Path[] files = exports.toArray(Path[]::new);
        exports.clear();
        assertThat(GltfValidator.complaints(files)).isEmpty();
    }

    /** The figure of a file that poses as specified, before and after round trips. */
    Figure posed(String members) {
        return posed(Sketch.write(folder, members));
    }

    Figure posed(Path file) {
        exports.addAll(disk.assertSurvivesRoundTrips(file, folder.resolve("trips-" + exports.size())));
        disk.notes.clear();
        return disk.open(file);
    }

    Path exported(Figure figure) {
        exports.add(disk.save(figure, folder.resolve("export-" + exports.size() + ".glb")));
        return exports.getLast();
    }
}
