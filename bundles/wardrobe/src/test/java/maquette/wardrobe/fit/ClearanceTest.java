package maquette.wardrobe.fit;

import static maquette.wardrobe.fit.Dummies.at;
import static maquette.wardrobe.fit.Dummies.body;
import static maquette.wardrobe.fit.Dummies.bump;
import static maquette.wardrobe.fit.Dummies.clearance;
import static maquette.wardrobe.fit.Dummies.dressed;
import static maquette.wardrobe.fit.Dummies.fit;
import static maquette.wardrobe.fit.Dummies.joined;
import static maquette.wardrobe.fit.Dummies.limb;
import static maquette.wardrobe.fit.Dummies.named;
import static maquette.wardrobe.fit.Dummies.shaped;
import static maquette.wardrobe.fit.Dummies.thickTube;
import static maquette.wardrobe.fit.Dummies.tube;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import maquette.api.wardrobe.Cloth;
import maquette.api.wardrobe.Form;
import maquette.mesh.Bvh;
import maquette.mesh.Figure;
import maquette.mesh.Offsets;
import maquette.mesh.Shape;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Cloth stays outside the skin and the layers under it, and keeps its form where it should. */
class ClearanceTest {
    private static final Figure TRUNK = body(limb(0, 0.1f));
    private static final int SKIN = TRUNK.points().count();

    @Test
    void aBumpBetweenCoarseVerticesStaysCovered() {
        Figure dressed = dressed(shaped(TRUNK, bump(0.9f, 0.05f, 0.04f)), tube(0, 0.12f, 0.4f, 1.4f, 8, 6));
        assertThat(clearance(dressed, dressed.shaped(0), "garment0", IntStream.range(0, SKIN)))
                .isGreaterThan(0.001);
    }

    @Test
    void soDoesOneThatIsThereAtRest() {
        Figure bumpy = TRUNK.withPoints(TRUNK.points()
                .withPositions(shaped(TRUNK, bump(0.9f, 0.05f, 0.04f)).shaped(0)));
        Figure dressed = dressed(bumpy, tube(0, 0.12f, 0.4f, 1.4f, 8, 6));
        assertThat(clearance(dressed, dressed.points().positions(), "garment0", IntStream.range(0, SKIN)))
                .isPositive();
    }

    @Test
    void clothThatIsClearStaysAsModelledAndAShapeElsewhereLeavesItAlone() {
        Figure shirt = tube(0, 0.11f, 0.4f, 1, 24, 20);
        Figure dressed = dressed(shaped(TRUNK, bump(1.5f, 0.05f, 0.04f)), shirt);
        assertThat(Arrays.copyOfRange(
                        dressed.shaped(0), 3 * SKIN, 3 * dressed.points().count()))
                .containsExactly(shirt.points().positions());
    }

    @Test
    void aBareFingerDoesNotPullAtTheGloveOnTheNext() {
        Figure fingers = body(limb(0, 0.008f), limb(0.022f, 0.008f));
        Figure glove = tube(0.022f, 0.01f, 0.4f, 1.4f, 24, 40);
        float[] positions = dressed(fingers, glove).points().positions();
        assertThat(Arrays.copyOfRange(positions, 3 * fingers.points().count(), positions.length))
                .containsExactly(glove.points().positions());
    }

    @Test
    void clothThatWasModelledUnderTheSkinComesOutAndTheRestOfItStays() {
        Figure bumpy = TRUNK.withPoints(TRUNK.points()
                .withPositions(shaped(TRUNK, bump(0.9f, 0.1f, 0.02f)).shaped(0)));
        Figure shirt = tube(0, 0.106f, 0.4f, 1.4f, 24, 40);
        Figure dressed = dressed(bumpy, shirt);
        float[] positions = dressed.points().positions();
        assertThat(clearance(dressed, positions, "garment0", IntStream.range(0, SKIN)))
                .isBetween(0.0, 0.002);
        assertThat(Arrays.copyOfRange(positions, 3 * SKIN, 3 * (SKIN + 24 * 10)))
                .containsExactly(Arrays.copyOf(shirt.points().positions(), 3 * 24 * 10));
    }

    @Test
    void aLiningThatIsUnderTheSkinStaysThere() {
        Figure coat = thickTube(0, 0.097f, 0.012f, 0.4f, 1, 24, 14);
        float[] positions = dressed(TRUNK, coat).points().positions();
        assertThat(Arrays.copyOfRange(positions, 3 * SKIN, positions.length))
                .containsExactly(coat.points().positions());
    }

    @Test
    void theEdgeOfAnInnerGarmentDoesNotCutThroughBetweenAnOuterOnesPoints() {
        Figure skirt = tube(0, 0.13f, 0.4f, 0.91f, 12, 3);
        Figure dressed = dressed(TRUNK, skirt, tube(0, 0.106f, 0.8f, 1.4f, 36, 21));
        float[] positions = dressed.points().positions();
        Bvh vest = Bvh.of(
                positions,
                dressed.withMeshes(List.of(dressed.meshes().getLast())).pointTriangles());
        for (int side = 0; side < 12; side++) {
            Vector3f edge = at(positions, SKIN + 24 + side).lerp(at(positions, SKIN + 24 + (side + 1) % 12), 0.5f);
            assertThat(vest.cast(edge, new Vector3f(edge.x, 0, edge.z))).isPresent();
        }
    }

    @Test
    void shapesThatAreSummedAsGltfSumsThemAreStillClear() {
        Figure body = shaped(
                shaped(shaped(TRUNK, bump(0.9f, 0.08f, 0.03f)), bump(0.93f, 0.06f, 0.03f)),
                at -> at.mul(0.4f, 0, 0.4f));
        Figure dressed = dressed(body, tube(0, 0.112f, 0.4f, 1.4f, 16, 12));
        var random = new SplittableRandom(1);
        for (int trial = 0; trial < 10; trial++) {
            float[] positions = dressed.points().positions().clone();
            dressed.shapes().forEach(shape -> shape.offsets().addTo(positions, random.nextFloat()));
            assertThat(clearance(dressed, positions, "garment0", IntStream.range(0, SKIN)))
                    .isPositive();
        }
    }

    @Test
    void thickClothKeepsItsThicknessWhenPushed() {
        Figure dressed = dressed(shaped(TRUNK, bump(0.95f, 0.05f, 0.04f)), thickTube(0, 0.11f, 0.006f, 0.4f, 1, 16, 7));
        float[] positions = dressed.shaped(0);
        assertThat(clearance(dressed, positions, "garment0", IntStream.range(0, SKIN)))
                .isPositive();
        for (int inner = SKIN; inner < SKIN + 16 * 7; inner++) {
            assertThat(at(positions, inner).distance(at(positions, inner + 16 * 7)))
                    .isCloseTo(0.006f, within(5e-4f));
        }
    }

    @Test
    void anOuterGarmentClearsAnInnerOneThatIsThickerThanItsRoom() {
        Figure shirt = thickTube(0, 0.105f, 0.012f, 0.6f, 1.1f, 24, 14);
        Figure dressed = dressed(shaped(TRUNK, bump(0.9f, 0.06f, 0.04f)), shirt, tube(0, 0.11f, 0.4f, 1.4f, 20, 22));
        for (float[] positions : List.of(dressed.points().positions(), dressed.shaped(0))) {
            assertThat(clearance(
                            dressed,
                            positions,
                            "garment1",
                            IntStream.range(0, SKIN + shirt.points().count())))
                    .isPositive();
        }
    }

    @Test
    void theSixthGarmentClearsAllUnderItAndWhatTheFirstShowsBelowTheOthers() {
        Figure gown = tube(0, 0.12f, 0.4f, 1.4f, 24, 20);
        Figure vest = tube(0, 0.11f, 0.9f, 1.3f, 20, 12);
        Figure coat = tube(0, 0.11f, 0.45f, 1.35f, 28, 22);
        Figure dressed = dressed(shaped(TRUNK, bump(1.1f, 0.06f, 0.04f)), gown, vest, vest, vest, vest, coat);
        int under = dressed.points().count() - coat.points().count();
        for (float[] positions : List.of(dressed.points().positions(), dressed.shaped(0))) {
            assertThat(clearance(dressed, positions, "garment5", IntStream.range(0, under)))
                    .isPositive();
        }
    }

    @Test
    void aFigureThatCameDressedHasItsClothGoneOverAndTakesLaterShapes() {
        Figure shirted = dressed(TRUNK, tube(0, 0.125f, 0.4f, 1.4f, 8, 6));
        int under = shirted.points().count();
        Figure coated = fit(
                        shirted,
                        new Cloth(
                                "coat",
                                tube(0, 0.11f, 0.3f, 1.5f, 24, 25),
                                Form.of(shirted.points().positions()),
                                null))
                .dress(shirted, Shape::offsets);
        assertThat(clearance(coated, coated.points().positions(), "coat", IntStream.range(0, under)))
                .isPositive();

        Offsets bump =
                shaped(TRUNK, bump(0.9f, 0.05f, 0.05f)).shapes().getFirst().offsets();
        float[] positions = coated.points().positions().clone();
        new FittingService()
                .refit(coated, BitSet.valueOf(new long[] {7}))
                .apply(bump, bump)
                .addTo(positions, 1);
        assertThat(clearance(coated, positions, "garment0", IntStream.range(0, SKIN)))
                .isPositive();
        assertThat(clearance(coated, positions, "coat", IntStream.range(0, under)))
                .isPositive();
    }

    @Test
    void buttonsAndMarkedPlatesKeepTheirFormOnABodyThatStretches() {
        Figure button = tube(0.122f, 0.008f, 0.7f, 0.71f, 6, 2);
        Figure plate = named("Plate.rigid", tube(0.135f, 0.01f, 0.9f, 1.1f, 6, 5));
        Figure shirt = tube(0, 0.11f, 0.4f, 1.4f, 24, 26);
        Figure dressed = dressed(shaped(TRUNK, at -> at.mul(0.5f, 0.3f, 0.5f)), joined(button, plate, shirt));
        float[] rest = dressed.points().positions();
        float[] shaped = dressed.shaped(0);
        for (int point = 1; point < 12 + 30; point++) {
            int first = SKIN + (point < 12 ? 0 : 12);
            assertThat(Fabric.distance(shaped, first, SKIN + point))
                    .isCloseTo(Fabric.distance(rest, first, SKIN + point), within(1e-5f));
            assertThat(at(shaped, SKIN + point).x).isGreaterThan(0.155f);
        }
        assertThat(Fabric.distance(shaped, SKIN + 42, dressed.points().count() - 24))
                .isCloseTo(1.3f, within(0.01f));
    }

    @Test
    void aGarmentWithABindingOfItsOwnLiesJustWhereThatSays() {
        Figure shirt = tube(0, 0.11f, 0.4f, 1, 12, 5);
        float[] inside = tube(0, 0.05f, 0.4f, 1, 12, 5).points().positions();
        Form rest = Form.of(TRUNK.points().positions());
        float[] positions =
                fit(TRUNK, new Cloth("shirt", shirt, rest, _ -> inside)).follow(rest);
        assertThat(Arrays.copyOfRange(positions, 3 * SKIN, positions.length)).containsExactly(inside);
    }
}
