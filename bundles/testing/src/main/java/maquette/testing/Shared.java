package maquette.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** The public test data and peer tools in {@code ../shared}. Asking for what is absent skips the test, but not in CI. */
public final class Shared {
    private Shared() {}

    /** A file or folder such as {@code data/gltf/CesiumMan} or {@code tools/blender-peer}. */
    public static Path path(String relative) {
        Path path = Checkout.path("../shared").resolve(relative);
        Checkout.require(Files.exists(path), "../shared/" + relative + " is absent");
        return path;
    }

    /** Every variant of every Khronos sample, the one compressed with Draco included, in a fixed order. */
    public static List<Path> gltfSamples() throws IOException {
        try (Stream<Path> files = Files.walk(path("data/gltf"))) {
            return files.filter(file -> file.toString().matches(".*\\.(gltf|glb)"))
                    .sorted()
                    .toList();
        }
    }

    /** The rigged, morphing human: 13,380, 53,514 or 214,050 points for 0, 1 or 2 subdivisions. Built once. */
    public static Path benchmarkFigure(int subdivisions) throws IOException {
        Path tool = path("tools/human-glb");
        Path folder = Files.createDirectories(Checkout.path("target/figures"));
        Path figure = folder.resolve("human-" + subdivisions + ".glb");
        if (!Files.exists(figure)) {
            Path partial = Files.createTempFile(folder, "human", ".part");
            Program.of(tool, partial, "--subdivide", subdivisions).succeed();
            Files.move(partial, figure, StandardCopyOption.ATOMIC_MOVE);
        }
        return figure;
    }
}
