package maquette.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import maquette.testing.Checkout;
import maquette.testing.PointCloud;

/** Posed surfaces from {@code ./maquette deform}. */
final class Surfaces {
    private Surfaces() {}

    static PointCloud deform(Path figure, Path folder, Object... options) throws IOException {
        Path posed = Files.createTempDirectory(folder, "pose").resolve("posed.obj");
        Checkout.maquette(Stream.concat(Stream.of("deform", figure, "-o", posed), Stream.of(options))
                        .toArray())
                .succeed();
        return PointCloud.ofObj(posed);
    }
}
