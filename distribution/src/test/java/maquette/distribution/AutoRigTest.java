package maquette.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import maquette.testing.Checkout;
import maquette.testing.GltfValidator;
import maquette.testing.Program;
import maquette.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code convert --auto-rig}, as a user runs it. */
class AutoRigTest {
    @TempDir
    Path folder;

    @Test
    void rigsAnObjFile() {
        maquette("deform", Shared.path("data/gltf/CesiumMan/glTF-Binary/CesiumMan.glb"), "-o", "bare.obj")
                .succeed();
        assertThat(maquette("convert", "bare.obj", "--auto-rig", "-o", "rigged.glb")
                        .succeed()
                        .err())
                .isEmpty();
        assertThat(maquette("info", "rigged.glb", "--json").succeed().out()).containsPattern("\"joints\" ?: ?21\\b");
        assertThat(GltfValidator.complaints(folder.resolve("rigged.glb"))).isEmpty();
    }

    @Test
    void aSheetGetsAMessageAndNoFile() throws IOException {
        Files.writeString(folder.resolve("sheet.obj"), "v 0 0 0\nv 1 0 1\nv 0 1 0\nf 1 2 3\n");
        Program.Outcome outcome = maquette("convert", "sheet.obj", "--auto-rig", "-o", "rigged.glb")
                .run();
        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).contains("sheet.obj: there is no inside");
        assertThat(folder.resolve("rigged.glb")).doesNotExist();
    }

    private Program maquette(Object... arguments) {
        return Checkout.maquette(arguments).in(folder);
    }
}
