package maquette.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import maquette.api.character.Evaluator;
import maquette.api.character.Recipe;
import maquette.api.content.Content;
import maquette.api.files.OpenOptions;
import maquette.api.wardrobe.Garment;
import maquette.mesh.Affine;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Vectors;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Garments in a recipe. */
class DressingTest {
    private final Fixture fixture = new Fixture();
    private final Evaluator evaluator = fixture.characters.evaluator();
    private final Figure tube = Tubes.between(0, 1, "hip", "neck", 12);
    private final Recipe bare = fixture.recipe(Tubes.swelling(tube, "heavy", "breath"));

    @TempDir
    Path folder;

    @Test
    void aGarmentModelledOnAShapedAndScaledCharacterStaysAsModelledAndFollowsFromThere() {
        Recipe wearer = bare.withStrength("heavy", 0.5f).withHeight(2f);
        Figure robe = robe(3.1f, 2);
        Recipe dressed = wearer.withGarment(imported(robe, wearer));
        fixture.characters.save(dressed, folder.resolve("a.maq"));
        assertThat(fixture.open(folder.resolve("a.maq"))).isEqualTo(dressed);

        assertThat(cloth(dressed).extent().x).isCloseTo(0.62f, within(1e-5f));
        assertThat(cloth(dressed.withStrength("heavy", 0)).extent().x).isCloseTo(0.42f, within(0.01f));
    }

    @Test
    void aSliderKeepsTheBaseAndHidingCanBeTurnedOff() {
        Recipe dressed = bare.withStrength("heavy", 0.2f).withGarment(imported(robe(1.05f, 1), bare));
        Figure base = evaluator.evaluate(dressed).live().base();
        assertThat(evaluator
                        .evaluate(dressed.withStrength("heavy", 0.7f))
                        .live()
                        .base())
                .isSameAs(base);
        assertThat(base.meshes()).anyMatch(Mesh::hidden);
        Recipe whole = dressed.withOutfit(dressed.outfit().withHidesCovered(false));
        assertThat(evaluator.evaluate(whole).figure().meshes()).noneMatch(Mesh::hidden);
    }

    @Test
    void aGarmentThatIsMissingOrHasNoFitterIsLeftOutByName() {
        var item = new Content.Packed("shop", "garments/robe.glb");
        Recipe dressed = bare.withGarment(Garment.of("top", item, 0));
        assertThat(dressed.packs()).containsExactly("shop");
        assertThat(evaluator.evaluate(dressed).problems())
                .singleElement()
                .asString()
                .contains("garment 'robe'");
        fixture.install(item, robe(1.05f, 1));
        assertThat(evaluator.evaluate(dressed).figure().meshes())
                .anyMatch(mesh -> mesh.name().equals("robe"));
        fixture.characters.workshop.fittings.unplug();
        assertThat(evaluator.evaluate(dressed).problems())
                .singleElement()
                .asString()
                .contains("wardrobe");
    }

    @Test
    void eachExportedShapeDressesTheBodyAsItsSliderDoes() {
        Recipe dressed = bare.withExpressions(List.of("heavy", "breath")).withGarment(imported(robe(1.05f, 1), bare));
        Path file = folder.resolve("dressed.glb");
        dressed = dressed.withOutfit(dressed.outfit().withHidesCovered(false));
        fixture.files.save(evaluator.evaluate(dressed).figure(), file, _ -> {});
        Figure exported = fixture.files.open(file, OpenOptions.DEFAULT, _ -> {});

        assertThat(exported.shapes()).hasSize(2);
        for (int shape = 0; shape < 2; shape++) {
            Figure slid = evaluator
                    .evaluate(dressed.withStrength(exported.shapes().get(shape).name(), 1))
                    .figure();
            assertThat(Vectors.select(exported.shaped(shape), 3, exported.pointTriangles()))
                    .containsExactly(
                            Vectors.select(slid.points().positions(), 3, slid.pointTriangles()), within(1e-5f));
        }
    }

    @Test
    void aGarmentsOwnShapesAreNamedAsUnused() {
        Path file = folder.resolve("robe.glb");
        fixture.files.save(Tubes.swelling(robe(1.05f, 1), "billow"), file, _ -> {});
        List<String> notes = new ArrayList<>();
        fixture.characters.garment(bare, file, OpenOptions.DEFAULT, notes::add);
        assertThat(notes).singleElement().asString().contains("robe.glb", "not used: billow");
    }

    private Figure robe(float width, float height) {
        return tube.withPoints(tube.points()
                .withPositions(new Affine(new Matrix4d().scaling(width, height, width))
                        .positions(tube.points().positions())));
    }

    private Garment imported(Figure garment, Recipe wearer) {
        Path file = folder.resolve("robe.glb");
        fixture.files.save(garment, file, _ -> {});
        return fixture.characters.garment(wearer, file, OpenOptions.DEFAULT, _ -> {});
    }

    private Bounds cloth(Recipe recipe) {
        return Bounds.of(evaluator
                .evaluate(recipe)
                .figure()
                .only(mesh -> mesh.name().equals("robe"))
                .points()
                .positions());
    }
}
