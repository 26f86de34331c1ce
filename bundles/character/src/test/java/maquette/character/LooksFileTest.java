package maquette.character;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import maquette.api.character.Characters;
import maquette.api.character.Colour;
import maquette.api.character.Recipe;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.files.OpenOptions;
import maquette.api.mask.Mask;
import maquette.api.mask.Value;
import maquette.api.render.LookMorph;
import maquette.api.texture.BlendMode;
import maquette.api.texture.Fill;
import maquette.api.texture.Link;
import maquette.api.texture.Look;
import maquette.api.texture.Looks;
import maquette.api.texture.Morph;
import maquette.api.texture.TextureChannel;
import maquette.api.texture.TextureLayer;
import maquette.mask.MaskService;
import maquette.mesh.Bitmap;
import maquette.omnipoint.OmniPointService;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LooksFileTest {
    private final Fixture fixture = new Fixture();
    private final Characters characters = fixture.characters;
    private final List<String> notes = new ArrayList<>();
    private int paintings;

    LooksFileTest() {
        fixture.characters.workshop.masks.plug(() -> new MaskService(new OmniPointService(), null));
    }

    @Test
    void everySettingSurvivesTheFile() {
        var grey = new Colour(0.1f, 0.2f, 0.3f);
        TextureLayer layer = TextureLayer.of(
                        new Fill.Pattern(Mask.of("fur").with("size", 0.01f), grey, new Colour(1, 0, 0)))
                .withName("coat")
                .withVisible(false)
                .withBlend(BlendMode.OVERLAY)
                .withOpacity(0.4f)
                .withMask(Mask.of("noise"))
                .withChannels(Map.of(TextureChannel.HEIGHT, -0.002f, TextureChannel.GLOW, 3f));
        Look second = Look.PLAIN.withLayer(
                "a/b",
                TextureLayer.of(new Fill.Picture(new Content.Embedded("a.png", png(9))))
                        .withChannels(Map.of()));
        var morph = new Morph(
                new LookMorph(LookMorph.Driver.PLANE, 0.3f, new Vector3f(1, 2, 3), 0.2f, 0.1f),
                List.of(new Morph.Key(2, 1)));
        Recipe recipe =
                Recipe.EMPTY.withLooks(new Looks(Look.PLAIN.withLayer("skin", layer), second, morph, 512, List.of()));
        assertThat(RecipeJson.read("a.maq", RecipeJson.write(recipe))).isEqualTo(recipe);
    }

    @Test
    void tintsOfVersionOneBecomeLayers() {
        String json = """
                {"format": "maquette-character", "version": 1, "tints": [
                  {"material": "skin", "colour": [1, 0, 0], "strength": 0.5, "mask": {"type": "noise"}},
                  {"material": "hair", "colour": [0, 1, 0], "mask": {"type": "spots"}},
                  {"material": "skin", "colour": [0, 0, 1], "mask": {"type": "stripes"}}]}""";
        assertThat(RecipeJson.read("a.maq", Map.of(Archive.RECIPE, new Blob(json.getBytes(UTF_8)))))
                .isEqualTo(Recipe.EMPTY.withLook(Look.PLAIN
                        .withLayer("skin", TextureLayer.tint(Mask.of("noise"), new Colour(1, 0, 0), 0.5f))
                        .withLayer("hair", TextureLayer.tint(Mask.of("spots"), new Colour(0, 1, 0), 1))
                        .withLayer("skin", TextureLayer.tint(Mask.of("stripes"), new Colour(0, 0, 1), 1))));
    }

    @Test
    void aSchemeLeavesTheMaterialsThatItDoesNotName() {
        Look own = Look.PLAIN.withLayer("skin", TextureLayer.BLANK).withLayer("top", TextureLayer.BLANK);
        var scheme = new Content.Embedded(
                "red.json", new Blob(characters.scheme(Recipe.EMPTY.withColour("skin", new Colour(1, 0, 0)))));
        assertThat(characters
                        .withScheme(Recipe.EMPTY.withLook(own), scheme)
                        .looks()
                        .first()
                        .stacks())
                .containsOnlyKeys("top");
    }

    @Test
    void aKeptLayerIsSaved() {
        TextureLayer tattoo =
                TextureLayer.of(new Fill.Solid(new Colour(0, 0, 0))).withKept(true);
        Recipe recipe = Recipe.EMPTY.withLook(Look.PLAIN.withLayer("skin", tattoo));

        assertThat(RecipeJson.read("kept", RecipeJson.write(recipe)).looks()).isEqualTo(recipe.looks());
    }

    @Test
    void aMorphRunsBetweenItsKeysAndHoldsBeyondThem() {
        Morph morph = Morph.NONE.withKeys(List.of(new Morph.Key(3, 1), new Morph.Key(1, 0.5f), new Morph.Key(4, 0)));
        assertThat(Stream.of(0f, 1f, 2f, 3f, 3.25f, 9f)
                        .map(time -> morph.at(time).amount()))
                .containsExactly(0.5f, 0.5f, 0.75f, 1f, 0.75f, 0f);
    }

    @Test
    void aLinkedPictureFollowsItsFileAndOutlivesIt(@TempDir Path folder) throws IOException {
        Path file = paint(folder.resolve("old/scar é.png"), png(10).bytes());
        Recipe recipe = characters.reloaded(linked(file), notes::add);
        assertThat(greys(recipe)).containsExactly(10, 10);
        assertThat(characters.reloaded(recipe, notes::add)).isSameAs(recipe);
        characters.save(recipe, folder.resolve("old/a.maq"));

        Path moved = Files.move(folder.resolve("old"), folder.resolve("new"));
        file = paint(moved.resolve("scar é.png"), png(20).bytes());
        recipe = characters.open(moved.resolve("a.maq"), OpenOptions.DEFAULT, notes::add);
        assertThat(greys(recipe)).containsExactly(20, 20);
        assertThat(notes).isEmpty();

        paint(file, Arrays.copyOf(png(30).bytes(), 45));
        assertThat(characters.reloaded(characters.reloaded(recipe, notes::add), notes::add))
                .isSameAs(recipe);
        assertThat(notes).singleElement().asString().contains("scar é.png");

        Files.delete(file);
        assertThat(greys(fixture.open(moved.resolve("a.maq")))).containsExactly(10, 10);
    }

    @Test
    void aLinkOutOfTheFolderIsFollowedOnlyWithLeave(@TempDir Path folder) throws IOException {
        Path outside = paint(folder.resolve("scar.png"), png(10).bytes());
        Path character = Files.createDirectory(folder.resolve("own")).resolve("a.maq");
        for (Path file : List.of(outside, Files.createSymbolicLink(character.resolveSibling("alias.png"), outside))) {
            characters.save(linked(file), character);
            notes.clear();
            Recipe opened = characters.open(character, OpenOptions.DEFAULT, notes::add);
            assertThat(greys(characters.reloaded(opened, notes::add))).containsExactly(0, 0);
            assertThat(notes).singleElement().asString().contains("--outside-references");
            characters.save(opened, character);
            assertThat(greys(characters.open(character, new OpenOptions(null, OpenOptions.Up.Y, true), notes::add)))
                    .containsExactly(10, 10);
        }
    }

    @Test
    void aPacksCharacterNeverTakesInAFileOfItsUsers(@TempDir Path folder) throws IOException {
        Path character = folder.resolve("a.maq");
        characters.save(linked(folder.resolve("private.png")), character);
        var item = new Content.Packed("strangers", "characters/a.maq");
        fixture.install(item, new Blob(Files.readAllBytes(character)));

        paint(folder.resolve("private.png"), png(10).bytes());
        characters.save(characters.withItem(Recipe.EMPTY, item), character);
        assertThat(greys(fixture.open(character))).containsExactly(0, 0);
    }

    /** One file as both a layer's picture and its mask, which are black so far. */
    private static Recipe linked(Path file) {
        Link link = Looks.PLAIN.linkTo(file);
        Content picture = link.holding(png(0));
        TextureLayer layer = TextureLayer.of(new Fill.Picture(picture))
                .withMask(Mask.of("template").with("picture", new Value.Picture(picture)));
        return Recipe.EMPTY.withLooks(Looks.PLAIN.withLink(link).withFirst(Look.PLAIN.withLayer("skin", layer)));
    }

    private Path paint(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.setLastModifiedTime(Files.write(file, bytes), FileTime.fromMillis(10_000L * ++paintings));
    }

    private List<Integer> greys(Recipe recipe) {
        return recipe.pictures()
                .map(picture ->
                        fixture.characters.workshop.masks.get().bitmap(picture).argb()[0] & 0xff)
                .toList();
    }

    private static Blob png(int grey) {
        return new Blob(new Bitmap(1, 1, new int[] {0xff000000 | 0x010101 * grey}).png());
    }
}
