package maquette.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Blender as an outside judge of posing and of delta mush, which it calls Corrective Smooth. */
public final class Blender {
    private Blender() {}

    /** The surface of a glTF file at a moment of its first clip, in glTF's world space; 0 steps is plain skinning. */
    public static PointCloud pose(Path gltf, double seconds, int mushSteps) throws IOException {
        Path peer = Shared.path("tools/blender-peer");
        Checkout.require(Files.exists(Path.of("/usr/bin/blender")), "Blender is absent; ./check installs it");
        Path posed = Files.createTempFile("blender", ".obj");
        try {
            Program.of(peer, "pose", gltf, posed, "--time", seconds, "--mush", mushSteps)
                    .succeed();
            return PointCloud.ofObj(posed);
        } finally {
            Files.delete(posed);
        }
    }
}
