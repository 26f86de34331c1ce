package maquette.format.obj;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import maquette.mesh.Figure;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Texture;
import maquette.testing.GltfValidator;
import maquette.testing.Pictures;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MtlTest extends ObjFiles {
    private static final byte[] PNG = Pictures.strip("png", 2);
    private static final String MODEL =
            "mtllib my looks.mtl\n" + CORNERS + "vt 0 0\nvt 1 0\nvt 0 1\nusemtl skin\nf 1/1 2/2 3/3\n";

    @Test
    void aMaterialAndItsTexturesSurvive() throws IOException {
        Files.write(folder.resolve("colour.png"), PNG);
        Files.write(folder.resolve("2 bumps.jpg"), Pictures.strip("jpg", 4));
        Figure figure = with(
                "Kd 0.5 0.25 1\r\nKs .1 .2 .3\r\nKe 0.5\r\nNs 250\r\nTr 0.25\r\nILLUM 2\r\n"
                        + "map_Kd -s 2 4 1 -o 0.5 0.25 -clamp on colour.png\r\nmap_bump -bm 3 2 bumps.jpg\r\nmap_d colour.png\r\nmap_Ks colour.png");
        Material material = figure.materials().getFirst();
        assertThat(material.baseColour()).isEqualTo(new Vector4f(0.5f, 0.25f, 1, 0.75f));
        assertThat(material.emissive()).isEqualTo(new Vector3f(0.5f));
        assertThat(material.roughness()).isEqualTo(0.5f);
        assertThat(material.alpha()).isEqualTo(Material.Alpha.BLEND);
        assertThat(material.statements()).containsEntry("Ks", ".1 .2 .3").containsEntry("illum", "2");
        assertThat(material.texture(Material.BASE_COLOUR).orElseThrow().placement())
                .isEqualTo(new Texture.Placement(new Vector2f(0.5f, -3.25f), 0, new Vector2f(2, 4)));
        assertThat(material.texture(Material.NORMAL).orElseThrow().strength()).isEqualTo(3);
        assertThat(figure.meshes().getFirst().vertices().tangents()).startsWith(1, 0, 0, 1);
        assertThat(open(save(figure, "out/two words.obj")).materials().getFirst())
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*image.name")
                .isEqualTo(material);
        assertThat(notes).isEmpty();
        assertThat(folder.resolve("out").toFile().list()).hasSize(4);
        assertThat(GltfValidator.complaints(save(figure, "out.glb"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"téx tures\\a.png", ".\\téx tures\\\\a.png", "\"téx tures/a.png\"", "C:\\Users\\someone\\b.png"})
    void texturesAreFoundHoweverTheirPathIsSpelt(String path) throws IOException {
        Files.write(Files.createDirectories(folder.resolve("téx tures")).resolve("a.png"), PNG);
        Files.write(folder.resolve("b.png"), PNG);
        Material material = with("Kd 0 0 0\nmap_Kd " + path).materials().getFirst();
        assertThat(material.texture(Material.BASE_COLOUR).orElseThrow().image().bytes())
                .isEqualTo(PNG);
        assertThat(material.baseColour()).isEqualTo(new Vector4f(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone.png", "model.obj", "../gone.png"})
    void anUnusableTextureGivesAPlainMaterialAndAMessage(String path) throws IOException {
        Material material = with("Kd 1 0 0\nmap_Kd " + path + "\nmap_Ka " + path)
                .materials()
                .getFirst();
        assertThat(material.textures()).isEmpty();
        assertThat(material.baseColour()).isEqualTo(new Vector4f(1, 0, 0, 1));
        assertThat(notes).singleElement().asString().contains("my looks.mtl: ", path);
    }

    @Test
    void aMissingLibraryLeavesTheNames() throws IOException {
        assertThat(read(MODEL).materials()).extracting(Material::name).containsExactly("skin");
        assertThat(notes).singleElement().asString().contains("my looks.mtl, which is missing");
    }

    @Test
    void damageInALibraryIsPlaced() {
        assertThatThrownBy(() -> with("Kd 0,5 0,5 0,5")).hasMessageContaining("my looks.mtl: line 2: '0,5'");
    }

    @Test
    void namesStayText() throws IOException {
        Figure figure = read(CORNERS + "f 1 2 3");
        Mesh mesh = figure.meshes().getFirst();
        String name = "a\nv 9 9 9 # b\\";
        Material material = Material.plain(name, new Vector3f(1), 1);
        List<Mesh> meshes = List.of(0, 1).stream()
                .map(index -> new Mesh(name, 0, false, index, mesh.vertices(), mesh.triangles(), null))
                .toList();
        Path file = save(figure.withMeshes(meshes).withMaterials(List.of(material, material)), "out.obj");
        Figure back = open(file);
        assertThat(back.points().count()).isEqualTo(3);
        assertThat(back.triangleCount()).isEqualTo(2);
        assertThat(back.materials()).extracting(Material::name).containsExactly("a v 9 9 9 _ b_", "a v 9 9 9 _ b__1");
    }

    private Figure with(String statements) throws IOException {
        Files.writeString(folder.resolve("my looks.mtl"), "\ufeffnewmtl skin\n" + statements);
        return read(MODEL);
    }
}
