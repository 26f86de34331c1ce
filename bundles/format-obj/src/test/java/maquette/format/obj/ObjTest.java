package maquette.format.obj;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.files.FileName;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Vectors;
import maquette.testing.GltfValidator;
import maquette.testing.PointCloud;
import maquette.testing.Shared;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjTest extends ObjFiles {
    /** Two faces at a right angle, whose common edge is listed twice. */
    private static final String ROOF =
            "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 0\nv 1 0 0\nv 0 0 1\nvn 0 0 0\n%s\nf 1 2 3\ng other\n%s\nf 5//1 4//1 6//1\n";

    @Test
    void textIsReadAsPeopleSaveIt() throws IOException {
        Path file = Files.writeString(
                folder.resolve("PIÈCE 1.OBJ"),
                "\ufeff# from C:\\models\\\r\nv\t-.008  1e-3\t+2. # first\r\n\r\n  v 1 \\\r\n 0 0 1.0\rv 0 1E0 0\nvt .25\nf -3/1 -2/-1 \\\n -1/1/ ");
        Figure figure = open(file);
        assertThat(figure.points().positions()).containsExactly(-0.008f, 0.001f, 2, 1, 0, 0, 0, 1, 0);
        assertThat(figure.pointTriangles()).containsExactly(0, 1, 2);
        assertThat(figure.meshes().getFirst().vertices().uvs().getFirst()).startsWith(0.25f, 1);
        assertThat(figure.meshes().getFirst().name()).isEqualTo("PIÈCE 1");
        assertThat(notes).isEmpty();
    }

    @Test
    void orderPolygonsGroupsAndMaterialsSurviveARoundTrip() throws IOException {
        String positions =
                "v 5.0 5.0 5.0\nv 0.0 0.0 0.0\nv 1.0 0.0 0.0\nv 1.0 1.0 0.0\nv 0.5 2.0 0.0\nv 0.0 1.0 0.0\nv 0.0 0.0 0.0\nv 5.0 5.0 5.0\n";
        String faces =
                "f 6 4 5\no Body\ng left arm\nusemtl Material #25\nf 7 3 4 6\ng head\nusemtl (null)\nf 2 3 4 5 6\n";
        Figure figure = read(positions + faces);
        assertThat(figure.points().count()).isEqualTo(6);
        assertThat(figure.meshes()).extracting(Mesh::name).containsExactly("model", "left arm", "head");
        Path once = save(figure, "once/out.obj");
        assertThat(statements(once, "v|f|o|g|usemtl"))
                .isEqualTo((positions + faces).lines().toList());
        assertThat(save(open(once), "twice/out.obj")).hasSameTextualContentAs(once);
    }

    @Test
    void everyFloatComesBackInAnyLocale() throws IOException {
        float[] positions = new float[300];
        var random = new Random(1);
        var text = new StringBuilder();
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) (random.nextGaussian() * Math.pow(10, -(i % 3 * 4)));
            text.append(i % 3 == 0 ? "\nv " : " ").append((double) positions[i]);
        }
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            assertThat(open(save(read(text + "\nf 1 2 3"), "out.obj")).points().positions())
                    .isEqualTo(positions);
        } finally {
            Locale.setDefault(before);
        }
        assertThat(folder.resolve("out.mtl")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', true",
        "s 1, '', true",
        "s 4, s 4, true",
        "s 1, s 2, false",
        "s off, '', false",
        "s 0, s 1, false"
    })
    void smoothingGroupsDecideAcrossSeamsAndMeshes(String first, String second, boolean smooth) throws IOException {
        Figure figure = read(ROOF.formatted(first, second));
        Vector3f normal = Vectors.get(figure.meshes().getFirst().vertices().normals(), 0, new Vector3f());
        assertThat(normal.distance(new Vector3f(0, smooth ? 1 : 0, 1).normalize()))
                .isLessThan(1e-6f);
    }

    @Test
    void customNormalsAreKeptAndBrokenOnesMended() throws IOException {
        Figure figure = read(CORNERS + "vn 3 0 4\nvn -nan(ind) nan nan\nf 1//1 2//2 3");
        assertThat(figure.meshes().getFirst().vertices().normals())
                .containsExactly(new float[] {0.6f, 0, 0.8f, 0, 0, 1, 0, 0, 1}, within(1e-6f));
        assertThat(notes).singleElement().asString().contains("NaN");
    }

    @ParameterizedTest
    @CsvSource({"1 0.2 0", "255 51 0"})
    void vertexColoursAreSrgb(String colour) throws IOException {
        Figure figure = read("v 0 0 0\nv 1 0 0 " + colour + "\nv 0 1 0\nf 1 2 3");
        assertThat(figure.meshes().getFirst().vertices().colours().getFirst())
                .containsExactly(new float[] {1, 1, 1, 1, 1, 0.0331f, 0, 1, 1, 1, 1, 1}, within(1e-4f));
        assertThat(statements(save(figure, "out.obj"), "v")).contains("v 1.0 0.0 0.0 1.0 0.2 0.0");
    }

    @Test
    void linesAndCurvesGetOneMessage() throws IOException {
        read(CORNERS + "l 1 2\nl 2 3\ncurv 0 1 1 2\nf 1 2 3");
        assertThat(notes).singleElement().asString().endsWith("'curv' statements, lines");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        f 1 2 4        | line 4: index 4 is out of range: there are 3 'v' lines
        f 0 1 2        | line 4: index 0 is out of range
        f 1 2 -4       | line 4: index -4 is out of range
        f 1/1 2/1 3/1  | there are 0 'vt' lines
        f 1//2 2 3     | there are 0 'vn' lines
        f 1 2 99999999999 | '99999999999' is not a corner
        f 1 2          | line 4: a face needs three corners
        v 1 NaN 0      | line 4: 'NaN' is not a finite number
        v 1 1e39 0     | '1e39' is not a finite number
        v 1 2f 0       | '2f' is not a finite number
        v 0,5 1,5 0    | Numbers take a decimal point
        v 1 2          | a number is missing after 'v'
        s off          | no faces
        """)
    void damageIsNamed(String statement, String cause) {
        assertThatThrownBy(() -> read(CORNERS + statement))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("model.obj: ", cause);
    }

    @Test
    void otherEncodingsAreNamed() {
        assertThatThrownBy(() -> decode((CORNERS + "f 1 2 3").getBytes(UTF_16)))
                .hasMessageContaining("save it as UTF-8");
    }

    @Test
    void everyTruncationGivesAMessageOrTheFacesBeforeIt() {
        String text = CORNERS + "vt 0.5 1e-1\nvn 0 0 1\nf 1/1/1 2/1/1 3/1/1\nf -1//1 -2//1 \\\n-3//1\n";
        int firstFace = text.indexOf("3/1/1");
        for (int length = 0; length < text.length(); length++) {
            byte[] cut = Arrays.copyOf(text.getBytes(UTF_8), length);
            boolean whole = (length > firstFace && length <= text.indexOf("f -1")) || length >= text.indexOf("-3") + 2;
            if (whole) {
                assertThat(decode(cut).pointTriangles()).startsWith(0, 1, 2);
            } else {
                assertThatThrownBy(() -> decode(cut)).isInstanceOf(Failure.class);
            }
        }
    }

    @Test
    void aConcaveFacePastTheLimitIsRefused() {
        String saw = IntStream.rangeClosed(1, 10_001)
                .mapToObj(i -> "v " + i + " " + i % 2 + " 0\n")
                .collect(Collectors.joining());
        String face = IntStream.rangeClosed(1, 10_001).mapToObj(i -> " " + i).collect(Collectors.joining());
        assertThatThrownBy(() -> read(saw + "f" + face))
                .hasMessageContaining("line 10002: a concave face has 10001 corners");
    }

    @Test
    void degenerateMeshesGoOutAsValidGltf() throws IOException {
        Figure figure = read(CORNERS + "v 2 0 0\nv 3 3 3\nf 1 2 3\nf 1 1 1\ng flat\nusemtl a\nf 1 2 4\nf 1 2 4 2 1\n");
        assertThat(GltfValidator.complaints(save(figure, "out.glb"))).isEmpty();
    }

    @Test
    void makeHumansBodyComesBackAsItWas() throws IOException {
        Path base = Shared.path("data/makehuman/3dobjs/base.obj");
        Figure figure = open(base);
        assertThat(notes).singleElement().asString().contains("--units");
        Path copy = save(figure, "base.obj");
        assertThat(PointCloud.ofObj(copy).largestDistance(PointCloud.ofObj(base)))
                .isLessThan(1e-6);
        assertThat(statements(copy, "f").stream().sorted())
                .isEqualTo(statements(base, "f").stream().sorted().toList());
        assertThat(GltfValidator.complaints(save(figure, "base.glb"))).isEmpty();
    }

    @Test
    void aRiggedFigureHasALineForEachPointAndSaysWhatIsLost() throws IOException {
        Figure figure = open(Shared.path("data/gltf/CesiumMan/glTF-Binary/CesiumMan.glb"));
        Path file = save(figure, "man.obj");
        assertThat(notes).singleElement().asString().endsWith("joints, clips");
        assertThat(statements(file, "v")).hasSize(figure.points().count());
        Figure back = open(file);
        assertThat(back.points().positions()).isEqualTo(figure.points().positions());
        assertThat(back.pointTriangles()).isEqualTo(figure.pointTriangles());
        assertThat(back.materials().getFirst().textures()).hasSize(1);
    }

    private Figure decode(byte[] bytes) {
        return files.decode(new FileName("cut.obj"), bytes, notes::add);
    }
}
