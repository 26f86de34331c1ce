package maquette.format.gltf;

import static maquette.format.gltf.Sketch.CORNERS;
import static maquette.format.gltf.Sketch.FACES;
import static maquette.format.gltf.Sketch.TETRAHEDRON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import maquette.mesh.Figure;
import maquette.mesh.Vertices;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** The many ways to store triangles and their vertices. */
class GeometryTest extends Sketches {
    private static final String SQUARE = "'attributes': {'POSITION': <VEC3 f32 0 0 0  1 0 0  0 1 0  1 1 0>}";

    @Test
    void interleavedQuantisedData() {
        Figure figure = posed(
                Sketch.write(
                        folder,
                        "'extensionsRequired': ['KHR_mesh_quantization'], 'nodes': [{'mesh': 0}], 'first': <view:12 i16 "
                                + "0 0 0 0  0 32767   32767 0 0 0  0 0   0 -32768 0 0  32767 0>, 'meshes': [{'primitives': [{'attributes': {"
                                + "'POSITION': <{'bufferView': 0, 'type': 'VEC3', 'componentType': 5122, 'normalized': true, 'count': 3}>,"
                                + "'TEXCOORD_0': <{'bufferView': 0, 'byteOffset': 8, 'type': 'VEC2', 'componentType': 5122, 'normalized': true, 'count': 3}>}}]}]"));
        assertThat(figure.points().positions()).containsExactly(0, 0, 0, 1, 0, 0, 0, -1, 0);
        assertThat(vertices(figure).uvs().getFirst()).containsExactly(0, 1, 0, 0, 1, 0);
    }

    @Test
    void aSparseAccessorNeedsNoBufferView() {
        Figure figure = posed(
                Sketch.ofPrimitives(
                        folder,
                        "{'attributes': {'POSITION': <{'type': 'VEC3', 'componentType': 5126, 'count': 3, 'sparse': {'count': 2,"
                                + "'indices': {'bufferView': <view u8 1 2>, 'componentType': 5121}, 'values': {'bufferView': <view f32 2 0 0  0 3 0>}}}>}}"));
        assertThat(figure.points().positions()).containsExactly(0, 0, 0, 2, 0, 0, 0, 3, 0);
    }

    @Test
    void stripsAndFansKeepTheirWinding() {
        Figure figure = disk.open(Sketch.ofPrimitives(
                folder,
                "{'mode': 5, " + SQUARE + ", 'indices': <SCALAR u8 0 0 0 1 2 3>}, {'mode': 6, " + SQUARE
                        + ", 'indices': <SCALAR u8 0 1 3 2>}"));
        assertThat(figure.meshes().get(0).triangles()).containsExactly(0, 1, 2, 1, 3, 2);
        assertThat(figure.meshes().get(1).triangles()).containsExactly(1, 3, 0, 3, 2, 0);
    }

    @Test
    void flatNormalsSplitVerticesOnlyAtCreases() {
        Figure figure = posed(
                Sketch.ofPrimitives(folder, "{" + SQUARE + ", 'indices': <SCALAR u8 0 1 2  1 3 2>}, " + TETRAHEDRON));
        assertThat(vertices(figure).normals())
                .containsExactly(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}, within(1e-6f));
        assertThat(figure.meshes().get(1).vertices().count()).isEqualTo(12);
    }

    @Test
    void customNormalsAreKeptAndBrokenOnesMended() {
        Figure figure = posed(Sketch.ofPrimitives(
                folder,
                "{'attributes': {'POSITION': <VEC3 f32 0 0 0  1 0 0  0 1 0>, 'NORMAL': <VEC3 f32 3 0 4  0 0 0  NaN 0 0>,"
                        + "'TANGENT': <VEC4 f32 0 2 0 -3  0 0 0 0  NaN 0 0 1>}}"));
        assertThat(vertices(figure).normals())
                .containsExactly(new float[] {0.6f, 0, 0.8f, 0, 0, 1, 0, 0, 1}, within(1e-6f));
        assertThat(vertices(figure).tangents()).startsWith(0, 1, 0, -1);
        assertThat(disk.notes).singleElement().asString().contains("/meshes/0/primitives/0", "NaN");
    }

    @Test
    void normalsAndTangentsGoThroughAStretchingMirror() {
        Figure figure = posed(
                "'nodes': [{'mesh': 0, 'scale': [-3, 1, 4]}], 'meshes': [{'primitives': [{'attributes': {'POSITION': <VEC3 f32 0 0 0  1 0 -1  0 1 0>,"
                        + "'NORMAL': <VEC3 f32 1 0 1  1 0 1  1 0 1>, 'TANGENT': <VEC4 f32 1 0 -1 1  1 0 -1 1  1 0 -1 1>}}]}]");
        for (Figure trip : List.of(figure, disk.open(exported(figure)))) {
            assertThat(vertices(trip).normals())
                    .containsExactly(new float[] {-.8f, 0, .6f, -.8f, 0, .6f, -.8f, 0, .6f}, within(1e-6f));
            assertThat(Arrays.copyOf(vertices(trip).tangents(), 4))
                    .containsExactly(new float[] {-.6f, 0, -.8f, -1}, within(1e-6f));
        }
    }

    @Test
    void degenerateFacesLooseVerticesAndFinsHaveUnitNormals() {
        Figure figure = posed(
                Sketch.ofPrimitives(
                        folder,
                        "{'attributes': {'POSITION': <VEC3 f32 0 0 0  1 0 0  0 1 0  0 0 1  0 -1 0  2 0 0  7 7 7>}, 'indices': <SCALAR u8 0 1 2  0 1 3  0 1 4  0 1 5  2 2 2>}"));
        assertThat(figure.points().count()).isEqualTo(7);
        float[] normals = vertices(figure).normals();
        for (int at = 0; at < normals.length; at += 3) {
            assertThat(new Vector3f(normals[at], normals[at + 1], normals[at + 2]).length())
                    .isCloseTo(1, within(1e-6f));
        }
    }

    @Test
    void primitivesThatShareVerticesTakeOnlyTheirOwn() {
        Figure figure = posed(
                "'first': " + CORNERS + ", 'nodes': [{'mesh': 0}], 'meshes': [{'weights': [1], 'primitives': ["
                        + "{'attributes': {'POSITION': 0}, 'indices': <SCALAR u8 0 2 1>, 'targets': [{'POSITION': 0}]},"
                        + "{'attributes': {'POSITION': 0}, 'indices': <SCALAR u8 1 2 3>, 'targets': [{'POSITION': 0}]}]}]");
        assertThat(figure.vertexCount()).isEqualTo(6);
        assertThat(figure.points().count()).isEqualTo(4);
    }

    @Test
    void coloursAndFurtherUvSetsSurvive() {
        Figure figure = posed(
                Sketch.ofPrimitives(
                        folder,
                        "{'attributes': {'POSITION': <VEC3 f32 0 0 0  1 0 0  0 1 0>, 'TEXCOORD_0': <VEC2 f32 0 0 1 0 0 1>,"
                                + "'TEXCOORD_1': <VEC2 f32 2 3 4 5 6 7>, 'COLOR_0': <VEC3 f32 1 0 0  0 1.5 0  0 0 1>, 'COLOR_1': <VEC4 u8n 0 0 0 255  0 0 0 0  255 0 0 0>}}"));
        Vertices back = vertices(disk.open(exported(figure)));
        assertThat(back.uvs().get(1)).containsExactly(2, 3, 4, 5, 6, 7);
        assertThat(back.colours().get(0)).containsExactly(1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1);
        assertThat(back.colours().get(1)).containsExactly(0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0);
    }

    @Test
    void whatAFigureCannotHoldGetsOneMessage() {
        Figure figure = disk.open(Sketch.write(
                folder,
                "'extensionsUsed': ['KHR_lights_punctual'], 'cameras': [{}], 'nodes': [{'mesh': 0}],"
                        + "'meshes': [{'primitives': [{'mode': 0, " + SQUARE + "}, {'mode': 1, " + SQUARE + "}, "
                        + TETRAHEDRON + "]}]"));
        assertThat(figure.triangleCount()).isEqualTo(4);
        assertThat(disk.notes).singleElement().asString().endsWith("cameras, lights, lines, points");
    }

    @Test
    void textIsReadAsWindowsSavesItAndWrittenAlikeInAnyLocale() throws IOException {
        Path clean = Sketch.ofPrimitives(folder, "{'attributes': {'POSITION': " + CORNERS + "}, " + FACES + "}");
        Path odd = Files.writeString(
                folder.resolve("PIÈCE 1.GLTF"),
                "\ufeff" + Files.readString(clean).replace(", ", ",\r\n\t"));
        Path expected = exported(disk.open(clean));
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            assertThat(exported(disk.open(odd))).hasSameBinaryContentAs(expected);
        } finally {
            Locale.setDefault(before);
        }
    }

    private static Vertices vertices(Figure figure) {
        return figure.meshes().getFirst().vertices();
    }
}
