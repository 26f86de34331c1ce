package maquette.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import maquette.api.character.Colour;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.files.OpenOptions;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Stroke;
import maquette.api.mask.Value;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.api.texture.BlendMode;
import maquette.api.texture.Fill;
import maquette.api.texture.Looks;
import maquette.api.texture.TextureBuilder;
import maquette.api.texture.TextureChannel;
import maquette.api.texture.TextureLayer;
import maquette.files.DiskFigureFiles;
import maquette.format.gltf.GltfExporter;
import maquette.format.gltf.GltfImporter;
import maquette.mesh.Bitmap;
import maquette.mesh.Figure;
import maquette.mesh.Material;
import maquette.mesh.Srgb;
import maquette.testing.Checkout;
import maquette.testing.GltfValidator;
import org.assertj.core.api.Assertions;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayersTest {
    private static final Figure CLOTH = Cloth.of(Cloth.APART);
    private static final Mask EVERYWHERE = Mask.of("invert").with("mask", Mask.of("combine"));
    private static final TextureLayer ALL_CHANNELS = TextureLayer.tint(EVERYWHERE, new Colour(1, 0.5f, 0), 0.5f)
            .withChannels(Map.of(
                    TextureChannel.COLOUR,
                    1f,
                    TextureChannel.SPECULAR,
                    0.2f,
                    TextureChannel.ROUGHNESS,
                    0.9f,
                    TextureChannel.REFLECTIVITY,
                    0.4f,
                    TextureChannel.GLOW,
                    4f,
                    TextureChannel.HEIGHT,
                    0.01f));

    @Test
    void eachChannelGoesWhereGltfReadsIt() {
        Figure built = Cloth.build(CLOTH, Cloth.looks(ALL_CHANNELS));
        Material material = built.materials().getFirst();
        assertThat(pixel(built, Material.BASE_COLOUR)).isEqualTo(0xffbc8900);
        assertThat((pixel(built, Material.METALLIC_ROUGHNESS) >> 8) & 0xff).isCloseTo(178, within(1));
        assertThat(pixel(built, Material.METALLIC_ROUGHNESS) & 0xff).isEqualTo(51);
        assertThat(pixel(built, Material.SPECULAR) >>> 24).isEqualTo(153);
        assertThat(pixel(built, Material.NORMAL)).isEqualTo(0xff8080ff);
        assertThat(Srgb.linear((pixel(built, Material.EMISSIVE) >> 16) & 0xff)
                        * material.emissive().x())
                .isCloseTo(2, within(0.02f));
        assertThat(List.of(
                        material.roughness(),
                        material.metallic(),
                        material.baseColour().x()))
                .containsOnly(1f);
    }

    @Test
    void blendModesGiveTheSameInATextureAsInAFactor() {
        Map<BlendMode, Float> expected = Map.of(
                BlendMode.NORMAL,
                0.9f,
                BlendMode.MULTIPLY,
                0.18f,
                BlendMode.ADD,
                1f,
                BlendMode.SCREEN,
                0.92f,
                BlendMode.OVERLAY,
                0.36f,
                BlendMode.DARKEN,
                0.2f,
                BlendMode.LIGHTEN,
                0.9f);
        TextureLayer under = TextureLayer.of(new Fill.Solid(new Colour(0, 0, 0.2f)));
        for (BlendMode mode : BlendMode.values()) {
            TextureLayer over =
                    under.withFill(new Fill.Solid(new Colour(0, 0, 0.9f))).withBlend(mode);
            Material even = Cloth.build(
                            CLOTH,
                            Cloth.looks(under, over, over.withMask(EVERYWHERE).withVisible(false)))
                    .materials()
                    .getFirst();
            int pixel = pixel(Cloth.build(CLOTH, Cloth.looks(under, over.withMask(EVERYWHERE))), Material.BASE_COLOUR);
            assertThat(even.textures()).isEmpty();
            assertThat(even.baseColour().z()).isCloseTo(expected.get(mode), within(1e-6f));
            assertThat(Srgb.linear(pixel & 0xff)).isCloseTo(expected.get(mode), within(0.005f));
        }
    }

    @Test
    void strokesThatArePaintedErasedAndUndoneGiveWhatAFreshBuildDoes() {
        TextureBuilder builder = Cloth.TEXTURES.builder(CLOTH, List.of());
        var random = new Random(1);
        List<Stroke> strokes = Stream.of(0.8f, 0.5f, -0.6f, 1f, -1f, 0.3f)
                .map(strength -> new Stroke(
                        0.25f,
                        0.5f,
                        strength,
                        List.of(new OmniPoint.InWorld(new Triple(random.nextFloat(), random.nextFloat(), 0)))))
                .toList();
        Set<Integer> pictures = new HashSet<>();
        for (int count : new int[] {1, 2, 3, 6, 5, 2, 4}) {
            Mask paint = Mask.of("painted").with("strokes", new Value.Strokes(strokes.subList(0, count)));
            Looks looks = Cloth.looks(TextureLayer.tint(paint, Cloth.RED, count == 4 ? 0.5f : 1));
            int[] edited = Cloth.bitmap(Cloth.build(builder, CLOTH, looks), Material.BASE_COLOUR)
                    .argb();
            int[] fresh = Cloth.bitmap(Cloth.build(CLOTH, looks), Material.BASE_COLOUR)
                    .argb();
            assertThat(Arrays.mismatch(edited, fresh)).isEqualTo(-1);
            pictures.add(Arrays.hashCode(edited));
        }
        assertThat(pictures).hasSize(6);
    }

    @Test
    void editsGiveWhatAFreshBuildDoesAndSpareTheRest() {
        TextureBuilder builder = Cloth.TEXTURES.builder(CLOTH, List.of());
        TextureLayer scales = TextureLayer.of(
                        new Fill.Pattern(Mask.of("scales").with("size", 0.1f), Cloth.BLACK, Cloth.WHITE))
                .with(TextureChannel.HEIGHT, 0.01f)
                .with(TextureChannel.ROUGHNESS, 1);
        Figure first = Cloth.build(builder, CLOTH, Cloth.looks(scales));
        int[] firstPixels = Cloth.bitmap(first, Material.BASE_COLOUR).argb().clone();
        var random = new Random(1);
        for (int step = 0; step < Checkout.count(8, 200); step++) {
            TextureLayer spot = TextureLayer.tint(Cloth.ball(random.nextFloat(), random.nextFloat()), Cloth.RED, 0.7f)
                    .with(TextureChannel.HEIGHT, 0.02f);
            Looks looks = step % 3 == 0 ? Cloth.looks(spot, scales.withOpacity(0.5f)) : Cloth.looks(scales, spot);
            Figure edited = Cloth.build(builder, CLOTH, looks);
            Figure fresh = Cloth.build(CLOTH, looks);
            for (String slot : fresh.materials().getFirst().textures().keySet()) {
                assertThat(Arrays.mismatch(
                                Cloth.bitmap(edited, slot).argb(),
                                Cloth.bitmap(fresh, slot).argb()))
                        .as(slot)
                        .isEqualTo(-1);
            }
            assertThat(edited.meshes()).isEqualTo(first.meshes());
        }
        assertThat(Cloth.bitmap(first, Material.BASE_COLOUR).argb()).isEqualTo(firstPixels);
        Bitmap finish = Cloth.bitmap(Cloth.build(builder, CLOTH, Cloth.looks(scales)), Material.METALLIC_ROUGHNESS);
        assertThat(Cloth.bitmap(
                        Cloth.build(builder, CLOTH, Cloth.looks(scales, TextureLayer.BLANK)),
                        Material.METALLIC_ROUGHNESS))
                .isSameAs(finish);
    }

    @Test
    void aPatternShowsWhereTexelsResolveItAndFadesWhereTheyDoNot() {
        assertThat(Cloth.TEXTURES.patterns())
                .extracting(MaskType.Description::name)
                .containsExactly("checks", "fur", "iris", "pores", "scales", "strands", "weave");
        for (String type : List.of("checks", "fur", "pores", "scales", "weave")) {
            assertThat(greys(Mask.of(type).with("size", 0.1f)).distinct().count())
                    .as(type)
                    .isGreaterThan(10);
        }
        for (String type : List.of("checks", "pores", "scales", "weave")) {
            assertThat(greys(Mask.of(type).with("size", 0.001f)).distinct())
                    .as(type)
                    .hasSize(1);
        }
    }

    @Test
    void anIrisIsDarkAtTheRimOfItsRegion() {
        Mask iris = Mask.of("iris").with("within", Mask.of("region").with("region", "cloth"));
        Figure built = Cloth.build(CLOTH, Cloth.looks(TextureLayer.tint(iris, Cloth.WHITE, 1)));
        Cloth.eachVertex(built, (mesh, vertex, at) -> {
            float out = at.distance(0.5f, 0.5f, 0);
            int grey = Cloth.pixel(built, Material.BASE_COLOUR, mesh, vertex) & 0xff;
            assertThat(grey).isBetween(out < 0.3f ? 100 : 0, out > 0.7f ? 20 : 255);
        });
    }

    @Test
    void aMissingOrDamagedPictureGivesAPlainMaterialAndOneMessage() {
        byte[] whole = new Bitmap(4, 4, new Random(1).ints(16).toArray()).png();
        Stream<Content> cut = IntStream.range(0, whole.length - 4)
                .mapToObj(length -> new Content.Embedded("cut.png", new Blob(Arrays.copyOf(whole, length))));
        TextureBuilder builder = Cloth.TEXTURES.builder(CLOTH, List.of());
        Stream.concat(cut, Stream.of(new Content.Packed("gone", "masks/cut.png")))
                .forEach(picture -> {
                    Looks looks = Cloth.looks(ALL_CHANNELS.withFill(new Fill.Picture(picture)));
                    List<String> problems = new ArrayList<>();
                    assertThat(builder.build(CLOTH.materials(), looks.withSecond(looks.first()), problems::add))
                            .isEqualTo(CLOTH);
                    assertThat(problems).singleElement().asString().contains("cut.png", "'cloth'");
                });
    }

    @Test
    void aMutatedPictureIsUsedOrReported() {
        var random = new Random(2);
        byte[] whole = new Bitmap(4, 4, random.ints(16).toArray()).png();
        TextureBuilder builder = Cloth.TEXTURES.builder(CLOTH, List.of());
        for (int round = 0; round < Checkout.count(100, 5000); round++) {
            byte[] file = whole.clone();
            file[random.nextInt(file.length)] ^= (byte) (1 << random.nextInt(8));
            List<String> problems = new ArrayList<>();
            Figure built = builder.build(
                    CLOTH.materials(),
                    Cloth.looks(TextureLayer.of(new Fill.Picture(new Content.Embedded("a.png", new Blob(file))))),
                    problems::add);
            assertThat(problems.size() + built.materials().getFirst().textures().size())
                    .isEqualTo(1);
        }
    }

    @Test
    void bothLooksExportAsCleanGltfWithTheirPixels(@TempDir Path folder) throws IOException {
        Looks looks = Cloth.looks(ALL_CHANNELS.withMask(Cloth.ball(0.5f, 0.5f)))
                .withSecond(
                        Cloth.looks(TextureLayer.of(new Fill.Solid(Cloth.RED))).first());
        Figure built = Cloth.build(Cloth.of(null), looks);
        var files = new DiskFigureFiles(Map.of("glb", new GltfImporter()), Map.of("glb", new GltfExporter()));
        Path file = folder.resolve("cloth.glb");
        files.save(built, file, _ -> {});
        List<Material> read =
                files.open(file, OpenOptions.DEFAULT, Assertions::fail).materials();
        for (String slot : built.materials().getFirst().textures().keySet()) {
            var image = ImageIO.read(new ByteArrayInputStream(
                    read.getFirst().texture(slot).orElseThrow().image().bytes()));
            assertThat(image.getRGB(0, 0, Cloth.SIDE, Cloth.SIDE, null, 0, Cloth.SIDE))
                    .isEqualTo(Cloth.bitmap(built, slot).argb());
        }
        assertThat(read.getFirst().extensions()).contains("\"emissiveStrength\":4");
        assertThat(read)
                .singleElement()
                .extracting(Material::second)
                .extracting(Material::baseColour)
                .isEqualTo(new Vector4f(1, 0, 0, 1));
        assertThat(GltfValidator.complaints(file)).isEmpty();
    }

    private static int pixel(Figure built, String slot) {
        return Cloth.pixel(built, slot, built.meshes().getFirst(), 12);
    }

    /** Those of a block inside the left chart. */
    private static IntStream greys(Mask pattern) {
        int[] pixels = Cloth.bitmap(
                        Cloth.build(
                                CLOTH,
                                Cloth.looks(TextureLayer.of(new Fill.Pattern(pattern, Cloth.BLACK, Cloth.WHITE)))),
                        Material.BASE_COLOUR)
                .argb();
        return IntStream.range(0, 900).map(i -> pixels[(20 + i / 30) * Cloth.SIDE + 10 + i % 30] & 0xff);
    }
}
