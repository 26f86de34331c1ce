package maquette.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The Khronos glTF Validator, as an outside judge of exports. */
public final class GltfValidator {
    private GltfValidator() {}

    /** Every error and warning about these files, a line each. One call for many files saves starting Node again. */
    public static List<String> complaints(Path... files) {
        Path judges = Checkout.path("bundles/testing/judges");
        Checkout.require(
                Files.isDirectory(judges.resolve("node_modules/gltf-validator")),
                "the glTF Validator is absent; ./check installs it");
        return Program.of(judges.resolve("validate-gltf.mjs"), (Object[]) files)
                .succeed()
                .out()
                .lines()
                .toList();
    }
}
