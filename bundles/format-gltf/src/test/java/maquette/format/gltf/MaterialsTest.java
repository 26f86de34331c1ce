package maquette.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import maquette.mesh.Figure;
import maquette.mesh.Image;
import maquette.mesh.Material;
import maquette.mesh.Texture;
import maquette.testing.Pictures;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialsTest extends Sketches {
    private static final byte[] PNG = Pictures.strip("png", 2);
    private static final byte[] JPEG = Pictures.strip("jpg", 4);
    private static final String TEXTURED =
            "{'name': 'skin', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}";

    @Test
    void everythingAboutAMaterialSurvives() {
        Figure figure = posed(with("""
                {'name': 'a \\' b', 'alphaMode': 'MASK', 'alphaCutoff': 0.3, 'doubleSided': true, 'emissiveFactor': [0.1, 0.2, 0.3], 'extras': {'tag': [1, 'x']},
                 'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0.25, 1, 0.75], 'metallicFactor': 0.125, 'roughnessFactor': 0.4,
                   'baseColorTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {'offset': [1, 2], 'rotation': 3, 'scale': [4, 5], 'texCoord': 1}}}},
                 'normalTexture': {'index': 1, 'scale': 2}, 'occlusionTexture': {'index': 0, 'strength': 0.5},
                 'extensions': {'KHR_materials_clearcoat': {'clearcoatFactor': 0.5, 'clearcoatNormalTexture': {'index': 1, 'scale': 3}}}}
                """, Sketch.uri(PNG)));
        Material back = disk.open(disk.save(disk.open(exported(figure)), folder.resolve("two words.gltf")))
                .materials()
                .getFirst();
        assertThat(back)
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*image.name")
                .isEqualTo(figure.materials().getFirst());
        assertThat(back.baseColour()).isEqualTo(new Vector4f(0.5f, 0.25f, 1, 0.75f));
        assertThat(back.extensions()).contains("\"clearcoatFactor\":0.5", "\"tag\":[1,\"x\"]");
        Texture colour = back.texture(Material.BASE_COLOUR).orElseThrow();
        assertThat(colour.image().bytes()).isEqualTo(PNG);
        assertThat(colour.uvSet()).isEqualTo(1);
        assertThat(colour.sampler()).isEqualTo(new Texture.Sampler(9728, 9984, 33071, 33648));
        assertThat(colour.placement()).isEqualTo(new Texture.Placement(new Vector2f(1, 2), 3, new Vector2f(4, 5)));
        Texture coat = back.texture("/extensions/KHR_materials_clearcoat/clearcoatNormalTexture")
                .orElseThrow();
        assertThat(coat.image().bytes()).isEqualTo(JPEG);
        assertThat(coat.strength()).isEqualTo(3);
        assertThat(figure.meshes().getFirst().vertices().tangents()).isNotNull();
    }

    @Test
    void specularGlossinessGivesItsDiffuseColour() {
        Material material = posed(with(
                        "{'extensions': {'KHR_materials_pbrSpecularGlossiness': {'diffuseFactor': [1, 0, 0, 1], 'glossinessFactor': 0.25, 'diffuseTexture': {'index': 0}}}}",
                        Sketch.uri(PNG)))
                .materials()
                .getFirst();
        assertThat(material.baseColour()).isEqualTo(new Vector4f(1, 0, 0, 1));
        assertThat(material.metallic()).isZero();
        assertThat(material.roughness()).isEqualTo(0.75f);
        assertThat(material.texture(Material.BASE_COLOUR)).isPresent();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'alphaCutoff': 0.1, 'emissiveFactor': [4, -1, 0], 'pbrMetallicRoughness': {'roughnessFactor': 7, 'baseColorTexture': {'index': -1}}}",
                "{'extensions': {'KHR_materials_unlit': {}, 'VRMC_materials_mtoon': {'specVersion': '1.0'}}}",
                "{'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 2}, 'KHR_materials_volume': {'thicknessFactor': 1}}}"
            })
    void carelessMaterialsGoOutValid(String material) {
        assertThat(posed(with(material, "")).materials()).hasSize(1);
    }

    @Test
    void webpGoesOutUnderItsExtension() {
        byte[] webp = Base64.getDecoder().decode("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==");
        assertThat(image(disk.open(exported(posed(with(TEXTURED, Sketch.uri(webp))))))
                        .bytes())
                .isEqualTo(webp);
    }

    @Test
    void aPngLosesOnlyItsColourSpace() {
        ByteBuffer linear = ByteBuffer.allocate(PNG.length + 16)
                .put(PNG, 0, 33)
                .putInt(4)
                .put("gAMA".getBytes(StandardCharsets.UTF_8));
        linear.putInt(100_000).putInt(0x31E8965F).put(PNG, 33, PNG.length - 33);
        assertThat(image(disk.open(exported(posed(with(TEXTURED, Sketch.uri(linear.array()))))))
                        .bytes())
                .isEqualTo(PNG);
    }

    @ParameterizedTest
    @ValueSource(strings = {"t%C3%A9x%20tures/a+b.png", "téx tures\\\\a+b.png", "./téx tures/a+b.png"})
    void imagesAreFoundHoweverTheirPathIsSpelt(String uri) throws IOException {
        Files.write(Files.createDirectories(folder.resolve("téx tures")).resolve("a+b.png"), PNG);
        assertThat(image(posed(with(TEXTURED, uri))).bytes()).isEqualTo(PNG);
    }

    @ParameterizedTest
    @CsvSource({"gone.png, missing", "../outside.png, outside its folder", "notes.png, not a PNG", "cut.png, cut short"
    })
    void anUnusableTextureGivesAPlainMaterialAndAMessage(String uri, String cause) throws IOException {
        Path file = Sketch.write(folder, with(TEXTURED, uri));
        Files.write(folder.resolveSibling("outside.png"), PNG);
        Files.writeString(folder.resolve("notes.png"), "private words");
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(PNG, 40));
        Material material = posed(file).materials().getFirst();
        assertThat(material.name()).isEqualTo("skin");
        assertThat(material.textures()).isEmpty();
        assertThat(disk.notes)
                .singleElement()
                .asString()
                .startsWith(file + ": ")
                .contains(uri, cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg"})
    void anImagePastTheLimitIsRefused(String format) {
        Path file = Sketch.write(folder, with(TEXTURED, Sketch.uri(Pictures.strip(format, 16_385))));
        assertThatThrownBy(() -> disk.open(file)).hasMessageContainingAll("/images/0", "16385 by 1", "16384");
    }

    private static Image image(Figure figure) {
        return figure.materials()
                .getFirst()
                .texture(Material.BASE_COLOUR)
                .orElseThrow()
                .image();
    }

    private static String with(String material, String uri) {
        return "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'material': 0, 'attributes': {'POSITION': <VEC3 f32 0 0 0  1 0 0  0 1 0>}}]}],"
                + "'materials': [" + material + "], 'textures': [{'source': 0, 'sampler': 0}, {'source': 1}],"
                + "'samplers': [{'magFilter': 9728, 'minFilter': 9984, 'wrapS': 33071, 'wrapT': 33648}],"
                + "'images': [{'uri': '" + uri + "'}, {'uri': '" + Sketch.uri(JPEG) + "'}]";
    }
}
