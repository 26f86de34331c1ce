package maquette.render;

import static java.awt.Color.BLUE;
import static java.awt.Color.GREEN;
import static java.awt.Color.RED;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL43C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL43C.GL_NEAREST;

import java.awt.Color;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import maquette.api.render.View;
import maquette.mesh.Figure;
import maquette.mesh.Image;
import maquette.mesh.Material;
import maquette.mesh.Pose;
import maquette.mesh.Texture;
import maquette.mesh.Texture.Placement;
import maquette.mesh.Texture.Sampler;
import org.joml.Vector2f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("gpu")
class MaterialTest {
    /** Half of white's light, in sRGB. */
    private static final int HALF = 188;

    private final Photographer photographer = new Photographer();
    private final Swatch swatch = new Swatch();

    @Test
    void anUnlitImageShowsAsItIs() {
        assertThat(unlitQuarters(new Texture(Swatch.quarters()))).containsExactly(RED, GREEN, BLUE, WHITE);
        var skin = new Color(224, 172, 105);
        assertThat(unlitQuarters(new Texture(Swatch.flat(skin)))).containsOnly(skin);
    }

    @Test
    void aTextureUsesItsOwnUvSet() {
        var texture = new Texture(Swatch.quarters(), 1, 1, Sampler.DEFAULT, Placement.NONE);
        assertThat(unlitQuarters(texture)).containsExactly(BLUE, WHITE, RED, GREEN);
    }

    @Test
    void aPlacementTurnsUvsAnticlockwiseAndSoTheImageClockwise() {
        var turn = new Placement(new Vector2f(), (float) Math.PI / 2, new Vector2f(1));
        var texture = new Texture(Swatch.quarters(), 0, 1, Sampler.DEFAULT, turn);
        assertThat(unlitQuarters(texture)).containsExactly(BLUE, RED, WHITE, GREEN);
    }

    @Test
    void aSamplerRepeatsOrClamps() {
        var shift = new Placement(new Vector2f(0.5f, 0), 0, new Vector2f(1));
        var clamp = new Sampler(GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
        assertThat(unlitQuarters(new Texture(Swatch.quarters(), 0, 1, Sampler.DEFAULT, shift)))
                .containsExactly(GREEN, RED, WHITE, BLUE);
        assertThat(unlitQuarters(new Texture(Swatch.quarters(), 0, 1, clamp, shift)))
                .containsExactly(GREEN, GREEN, WHITE, WHITE);
    }

    @Test
    void mipmapsAverageLightAndNotCodes() {
        Image checks = Swatch.image(1024, (x, y) -> (x + y) % 2 == 0 ? WHITE.getRGB() : Color.BLACK.getRGB());
        assertThat(unlitQuarters(new Texture(checks)))
                .allSatisfy(colour -> assertThat(colour.getGreen()).isCloseTo(HALF, within(2)));
    }

    @Test
    void theFactorAndVertexColoursMultiplyInLinearLight() {
        swatch.unlit = true;
        swatch.colour.set(0.5f, 1, 1, 1);
        swatch.vertexColours = List.of(new float[] {1, 0.5f, 0, 1, 1, 0.5f, 0, 1, 1, 0.5f, 0, 1, 1, 0.5f, 0, 1});
        assertThat(Photo.difference(centre().getRGB(), new Color(HALF, HALF, 0).getRGB()))
                .isLessThan(2);
    }

    @Test
    void alphaIsIgnoredCutsOrBlends() {
        Image fading = Swatch.image(64, (x, _) -> new Color(255, 0, 0, x < 32 ? 64 : 192).getRGB());
        assertThat(unlitQuarters(new Texture(fading))).containsOnly(RED);

        swatch.alpha = Material.Alpha.MASK;
        List<Color> cut = unlitQuarters(new Texture(fading));
        Color backdrop = cut.get(0);
        assertThat(backdrop.getRed()).isLessThan(backdrop.getBlue());
        assertThat(cut.get(1)).isEqualTo(RED);

        swatch.alpha = Material.Alpha.BLEND;
        List<Color> blended = unlitQuarters(new Texture(fading));
        assertThat(blended.get(0).getRed())
                .isStrictlyBetween(backdrop.getRed(), blended.get(1).getRed());
        assertThat(blended.get(1).getRed()).isLessThan(255);
    }

    @Test
    void onlyADoubleSidedFaceShowsFromBehindWhereItIsLitAsInFront() {
        swatch.colour.set(0.8f, 0.2f, 0.1f, 1);
        assertThat(fromBehind().clay().isEmpty()).isTrue();
        swatch.doubleSided = true;
        assertThat(Photo.difference(fromBehind().at(0.5, 0.5).getRGB(), centre().getRGB()))
                .isLessThan(4);
    }

    @Test
    void theGreenOfANormalMapPointsUpTheImageTowardsTheLights() {
        assertThat(brightness(Material.NORMAL, new Color(128, 200, 230)))
                .isGreaterThan(brightness(Material.NORMAL, new Color(128, 56, 230)) + 30);
    }

    @Test
    void theRedOfAnOcclusionMapDarkens() {
        assertThat(brightness(Material.OCCLUSION, Color.CYAN)).isLessThan(brightness(Material.OCCLUSION, RED) - 10);
    }

    @Test
    void aMapsGreenIsRoughnessAndItsBlueIsMetal() {
        swatch.metallic = 1;
        swatch.colour.set(0.5f, 0.5f, 0.5f, 1);
        int mapped = brightness(Material.METALLIC_ROUGHNESS, new Color(255, 51, 204));
        swatch.textures.clear();
        swatch.roughness = 0.2f;
        swatch.metallic = 0.8f;
        assertThat(photographer.shoot(swatch.figure()).brightness(0.5, 0.5)).isCloseTo(mapped, within(1));
    }

    @Test
    void aBlackMetalShowsOnlyWhatItEmits() {
        swatch.colour.set(0, 0, 0, 1);
        swatch.metallic = 1;
        swatch.emissive.set(0.5f);
        swatch.textures.put(Material.EMISSIVE, new Texture(Swatch.flat(GREEN)));
        assertThat(Photo.difference(centre().getRGB(), new Color(0, HALF, 0).getRGB()))
                .isLessThan(3);
    }

    @Test
    void aDamagedImageGivesAPlainMaterialAndAWarning() {
        byte[] whole = Swatch.quarters().bytes();
        for (int length : new int[] {0, 7, 40, whole.length / 2}) {
            photographer.warnings.clear();
            var cutShort = new Image("skin", "image/png", Arrays.copyOf(whole, length));
            assertThat(unlitQuarters(new Texture(cutShort))).containsOnly(WHITE);
            assertThat(photographer.warnings).singleElement().asString().contains("skin", "damaged");
        }
    }

    @Test
    void anImageThatClaimsToBeHugeIsNotDecoded() {
        byte[] png = Swatch.quarters().bytes();
        ByteBuffer.wrap(png).putInt(16, 16_385);
        assertThat(unlitQuarters(new Texture(new Image("wide", "image/png", png))))
                .containsOnly(WHITE);
        assertThat(photographer.warnings).singleElement().asString().contains("wide", "16385x64");
    }

    private List<Color> unlitQuarters(Texture texture) {
        swatch.unlit = true;
        swatch.textures.put(Material.BASE_COLOUR, texture);
        Photo photo = photographer.shoot(swatch.figure());
        return List.of(photo.at(0.3, 0.3), photo.at(0.7, 0.3), photo.at(0.3, 0.7), photo.at(0.7, 0.7));
    }

    private int brightness(String slot, Color texel) {
        swatch.colour.set(0.5f, 0.5f, 0.5f, 1);
        swatch.textures.put(slot, new Texture(Swatch.flat(texel)));
        return photographer.shoot(swatch.figure()).brightness(0.5, 0.5);
    }

    private Color centre() {
        return photographer.shoot(swatch.figure()).at(0.5, 0.5);
    }

    private Photo fromBehind() {
        Figure figure = swatch.figure();
        return photographer.shoot(figure, new Pose(figure), View.BACK, Photographer.SMALL);
    }
}
