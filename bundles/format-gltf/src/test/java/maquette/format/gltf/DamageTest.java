package maquette.format.gltf;

import static maquette.format.gltf.Sketch.CORNERS;
import static maquette.format.gltf.Sketch.TETRAHEDRON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.files.FileName;
import maquette.mesh.Figure;
import maquette.mesh.Material;
import maquette.testing.Checkout;
import maquette.testing.GltfValidator;
import maquette.testing.Pictures;
import org.joml.Matrix4d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Damaged files get a message that names the place and the cause, and never another exception. */
class DamageTest {
    private static final String MESH = "'meshes': [{'primitives': [" + TETRAHEDRON + "]}]";
    private static final String RIG =
            "'nodes': [{'children': [1, 2], 'scale': [1, 2, 1]}, {'translation': [0, 1, 0], 'rotation': [0, 0, 0, 1]}, {'mesh': 0, 'skin': 0}],"
                    + "'skins': [{'joints': [0, 1], 'inverseBindMatrices': "
                    + Sketch.matrices(new Matrix4d(), new Matrix4d()) + "}],"
                    + "'meshes': [{'weights': [0.5], 'primitives': ["
                    + Sketch.skinned("0 1 0 0 ".repeat(4), ".5 .5 0 0 ".repeat(4))
                            .replace(
                                    "'indices'", "'material': 0, 'targets': [{'POSITION': " + CORNERS + "}], 'indices'")
                    + "]}], 'materials': [{'normalTexture': {'index': 0, 'texCoord': 0}}], 'textures': [{'source': 0}], 'images': [{'uri': '"
                    + Sketch.uri(Pictures.strip("png", 1)) + "'}], 'animations': [" + Sketch.turning(1) + ","
                    + Sketch.clip(2, "weights", "SCALAR", "0 1") + "]";

    private final Disk disk = new Disk();

    @TempDir
    Path folder;

    static Stream<Arguments> damage() {
        String manyNodes = IntStream.range(0, 200).boxed().toList().toString();
        return Stream.of(
                damaged(RIG.replace("u8 0 2 1", "u8 0 2 4"), "index 4 at element 2 is out of range"),
                damaged(RIG.replace("u8 0 1 0 0", "u8 0 2 0 0"), "JOINTS_0: joint index 2 of vertex 0 is out of range"),
                damaged(
                        RIG.replace("'material': 0", "'material': 1"),
                        "/material: index 1 is out of range: /materials has 1"),
                damaged(RIG.replace("'skin': 0", "'skin': -1"), "/nodes/2/skin: is -1"),
                damaged(RIG.replace("[0, 1], 'inv", "[0, 1, 2], 'inv"), "has 2 matrices for 3 joints"),
                damaged(RIG.replace("f32 0 0 0  1", "f32 0 0 0  NaN"), "element 1 holds NaN"),
                damaged(RIG.replace("f32 .5", "f32 Infinity"), "element 0 holds Infinity"),
                damaged(RIG.replace("0.48", "NaN"), "element 1 holds NaN"),
                damaged(RIG.replace("[0, 1, 0]", "[0, NaN, 0]"), "/nodes/1/translation/1: is NaN"),
                damaged(RIG.replace("[0, 1, 0]", "[0, 1]"), "has 2 numbers where 3 are needed"),
                damaged(RIG.replace("f32 0 2>", "f32 2 0>"), "time runs backwards at key 1"),
                damaged(RIG.replace("f32 0 2>", "f32 0 1 2>"), "its 3 keys need 12 numbers, but it has 8"),
                damaged("'nodes': [{'mesh': 0, 'scale': [1e9, 1e9, 1e9]}], " + MESH, "past the limit"),
                damaged("'nodes': [{'children': [1]}, {'children': [0], 'mesh': 0}], " + MESH, "cycle"),
                damaged("'nodes': [{'children': [0], 'mesh': 0}], " + MESH, "cycle"),
                damaged("'nodes': [{'children': [1]}, {'children': [2]}, {'children': [1]}], " + MESH, "cycle"),
                damaged("'nodes': {}", "/nodes: must be an array"),
                damaged("'nodes': [{}]", "no triangles"),
                damaged("'nodes': " + Collections.nCopies(65_536, "{}"), "65536 nodes, and the limit is 65535"),
                damaged("'extensionsRequired': ['EXT_meshopt_compression']", "needs EXT_meshopt_compression"),
                damaged(
                        showing("'bufferView': <view f32 0 0 0>, 'count': 2000000000"),
                        "a count of 2000000000 needs 24000000000 bytes"),
                damaged(showing("'count': 99999999999"), "past the limit"),
                damaged(showing("'count': 10000001"), "10000001 vertices, and the limit is 10000000"),
                damaged(showing("'count': 9000000"), "the counts are larger than the file"),
                damaged(
                        showing("'count': 60000")
                                .replace(
                                        "[{'mesh': 0}]",
                                        Collections.nCopies(200, "{'mesh': 0}") + ", 'scenes': [{'nodes': " + manyNodes
                                                + "}]"),
                        "vertices, and the limit is 10000000"),
                damaged(
                        showing(
                                "'count': 3, 'sparse': {'count': 1, 'indices': {'bufferView': <view u8 3>, 'componentType': 5121}, 'values': {'bufferView': <view f32 1 1 1>}}"),
                        "index 3 at element 0 is out of range"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("damage")
    void theCauseIsNamed(String members, String cause) {
        Path file = Sketch.write(folder, members);
        assertThatThrownBy(() -> disk.open(file))
                .isInstanceOf(Failure.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void everyTruncationIsRefused() throws IOException {
        Path file = Sketch.write(folder, RIG);
        for (byte[] whole : List.of(Files.readAllBytes(file), encoded(disk.open(file)))) {
            for (int length = 0; length < whole.length; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> decoded(cut))
                        .isInstanceOf(Failure.class)
                        .hasMessageMatching("cut.glb: .*(cut short|empty).*");
            }
        }
    }

    @Test
    void aBufferMustBeWholeAndInTheFolder() throws IOException {
        Path file = disk.save(disk.open(Sketch.write(folder, RIG)), folder.resolve("in/model.gltf"));
        Path buffer = folder.resolve("in/model.bin");
        Files.copy(buffer, folder.resolve("model.bin"));
        Files.write(buffer, new byte[10]);
        assertThatThrownBy(() -> disk.open(file)).hasMessageContaining("model.bin is cut short: it has 10 of");
        Files.delete(buffer);
        assertThatThrownBy(() -> disk.open(file)).hasMessageContaining("model.bin, which is missing");
        Files.writeString(file, Files.readString(file).replace("model.bin", "../model.bin"));
        assertThatThrownBy(() -> disk.open(file)).hasMessageContaining("outside its folder");
    }

    @Test
    void anyValueChangedGivesAMessageOrAValidExport() throws IOException {
        String json = Files.readString(Sketch.write(folder, RIG));
        List<Path> exports = new ArrayList<>();
        for (MatchResult number : Pattern.compile("(?<=[ \\[])[\\d.]+(?=[,}\\]])")
                .matcher(json)
                .results()
                .toList()) {
            for (String value : List.of("0", "1", "3", "-1", "1e30", "2147483647", "null", "[]")) {
                String changed = json.substring(0, number.start()) + value + json.substring(number.end());
                exportUnlessRefused(changed.getBytes(StandardCharsets.UTF_8), exports);
            }
        }
        assertThat(exports).hasSizeGreaterThan(100);
        assertThat(GltfValidator.complaints(exports.toArray(Path[]::new))).isEmpty();
    }

    @Test
    void anyByteChangedGivesAMessageOrAValidExport() throws IOException {
        byte[] whole = encoded(
                disk.open(Sketch.write(folder, RIG)).withMaterials(List.of(Material.plain("", new Vector3f(), 1))));
        var random = new Random(1);
        List<Path> exports = new ArrayList<>();
        for (int i = 0; i < Checkout.count(600, 6000); i++) {
            byte[] changed = whole.clone();
            changed[random.nextInt(whole.length)] = (byte) random.nextInt();
            exportUnlessRefused(changed, exports);
        }
        assertThat(exports).isNotEmpty();
        assertThat(GltfValidator.complaints(exports.toArray(Path[]::new))).isEmpty();
    }

    @Test
    void anEmptySceneKeepsItsClips() throws IOException {
        Figure rig = disk.open(Sketch.write(folder, RIG));
        String text = new String(encoded(rig), StandardCharsets.ISO_8859_1);
        String emptied = text.replaceFirst("(\"scenes\":\\[\\{\")nodes", "$1other");
        Figure empty = decoded(emptied.getBytes(StandardCharsets.ISO_8859_1));
        assertThat(empty.meshes()).isEmpty();
        assertThat(decoded(encoded(empty)).clips()).isNotEmpty().hasSameSizeAs(rig.clips());
    }

    private void exportUnlessRefused(byte[] bytes, List<Path> exports) throws IOException {
        try {
            exports.add(Files.write(folder.resolve(exports.size() + ".glb"), encoded(decoded(bytes))));
        } catch (Failure failure) {
            assertThat(failure).hasMessageStartingWith("cut.glb: ");
        }
    }

    private byte[] encoded(Figure figure) {
        return disk.files.encode(figure, new FileName("whole.glb"), disk.notes::add);
    }

    private Figure decoded(byte[] bytes) {
        return disk.files.decode(new FileName("cut.glb"), bytes, disk.notes::add);
    }

    private static String showing(String accessor) {
        return "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': <{'type': 'VEC3', 'componentType': 5126, "
                + accessor + "}>}}]}]";
    }

    private static Arguments damaged(String members, String cause) {
        return Arguments.of(members, cause);
    }
}
