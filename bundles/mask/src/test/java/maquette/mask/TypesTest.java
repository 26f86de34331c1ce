package maquette.mask;

import static maquette.mask.Easel.ball;
import static maquette.mask.Easel.picture;
import static maquette.mask.Easel.sheet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Masks;
import maquette.api.mask.Pixels;
import maquette.api.mask.Stroke;
import maquette.api.mask.Value;
import maquette.api.omnipoint.Locator;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.deform.Rigs;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Vectors;
import maquette.omnipoint.OmniPointService;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Vector3f;

class TypesTest {
    private static final Figure SHEET = sheet(41);
    private static final Figure TUBE = Rigs.rigged(Rigs.tube(24, 41, 0.08f, 1), 4, 0.1f);

    private final Masks masks = Easel.masks();

    @Property(seed = "1", shrinking = ShrinkingMode.OFF)
    void aRadialIsExactlyOneInItsCoreAndZeroOutside(@ForAll long seed) {
        var random = new Random(seed);
        Figure figure = Rigs.limb(seed);
        float radius = random.nextFloat(0.1f, 0.5f);
        float falloff = random.nextInt(5) / 4f;
        float[] weights = masks.weights(ball(0, 0.5f, 0.08f, radius).with("falloff", falloff), figure);
        for (int point = 0; point < weights.length; point++) {
            float distance = figure.points().position(point, new Vector3f()).distance(0, 0.5f, 0.08f);
            assertThat(weights[point])
                    .isBetween(distance < radius * (1 - falloff) ? 1f : 0, distance >= radius ? 0f : 1);
        }
    }

    @Property(seed = "2", shrinking = ShrinkingMode.OFF)
    void aPlanesNoiseStaysWithinItsAmplitude(@ForAll long seed) {
        Mask plane = Mask.of("plane")
                .with("point", Easel.at(0, 0.5f, 0))
                .with("noise", 0.1f)
                .with("seed", (int) seed & 0xffff);
        float[] weights = masks.weights(plane, SHEET);
        assertThat(Arrays.copyOfRange(weights, 0, 41 * 14)).containsOnly(0);
        assertThat(Arrays.copyOfRange(weights, 41 * 27, 41 * 41)).containsOnly(1);
        assertThat(Arrays.copyOfRange(weights, 41 * 20, 41 * 21)).doesNotContain(0.5f);
    }

    @Example
    void aProjectionStandsUprightAndSparesTheFarSide() {
        Mask decal = Mask.of("projection")
                .with("picture", picture(255, 0, 0, 0))
                .with("centre", Easel.at(0.5f, 0.5f, 0))
                .with("width", 0.8f);
        assertThat(quarters(decal)).containsExactly(1, 0, 0, 0);
        assertThat(quarters(decal.with("turn", 90))).containsExactly(0, 0, 1, 0);
        Mask behind = decal.with("from", new Value.Vector(new Triple(0, 0, -1)));
        assertThat(quarters(behind)).containsOnly(0);
        assertThat(quarters(behind.with("through", new Value.Flag(true)))).containsExactly(0, 1, 0, 0);
    }

    @Example
    void anImagesTopIsWhereVIsZero() {
        assertThat(quarters(Mask.of("image").with("picture", picture(255, 51, 0, 0))))
                .containsExactly(0, 0, 1, 0.2f);
    }

    @Example
    void aJointRegionIsItsSkinWeights() {
        Mask arm = Mask.of("joint").with("joint", "joint1");
        float[] alone = masks.weights(arm.with("descendants", new Value.Flag(false)), TUBE);
        float[] whole = masks.weights(arm, TUBE);
        for (int point = 0; point < whole.length; point++) {
            Influences influences = TUBE.points().influences();
            assertThat(alone[point]).isCloseTo(influences.weight(point, 1), within(1e-6f));
            assertThat(whole[point])
                    .isCloseTo(1 - influences.weight(point, 0), within(influences.weight(point, 0) == 0 ? 0 : 1e-6f));
        }
    }

    @Example
    void aNamedRegionFallsBackOnMeshesAndThenOnShapes() {
        Figure figure = TUBE.withShapes(List.of(
                Rigs.shape("Ear.L", TUBE, at -> at.y > 0.9f ? at.set(0.01f) : at.zero()),
                Rigs.shape("forearm", TUBE, at -> at.set(0.01f))));
        Mask ears = Mask.of("region").with("region", "ears");
        float[] weights = masks.weights(ears, figure);
        IntStream.range(0, weights.length)
                .forEach(point ->
                        assertThat(weights[point]).isEqualTo(TUBE.points().positions()[3 * point + 1] > 0.9f ? 1 : 0));
        assertThat(masks.weights(ears.with("region", "Piece0"), Rigs.cut(TUBE, 2)))
                .contains(0, 1);
        float[] own = masks.weights(ball(0, 0, 0, 0.5f), TUBE);
        assertThat(masks.weights(ears, figure.withPoints(TUBE.points().withRegions(Map.of("ears", own)))))
                .isEqualTo(own);
    }

    @Property(seed = "3", shrinking = ShrinkingMode.OFF, tries = 10)
    void patternsDependOnTheirSeedAndNotOnTheMesh(@ForAll long seed) {
        for (Mask type : List.of(Mask.of("stripes").with("across", "direction"), Mask.of("spots"), Mask.of("noise"))) {
            Mask pattern = type.with("seed", (int) seed & 0xffff);
            float[] coarse = masks.weights(pattern, sheet(21));
            int[] same = IntStream.range(0, coarse.length)
                    .map(point -> point / 21 * 82 + point % 21 * 2)
                    .toArray();
            assertThat(Vectors.select(masks.weights(pattern, SHEET), 1, same)).containsExactly(coarse, within(1e-3f));
            assertThat(masks.weights(pattern.with("seed", 70_000), sheet(21))).isNotEqualTo(coarse);
            assertThat(masks.weights(pattern.with("cover", 0), SHEET)).containsOnly(0);
        }
    }

    @Example
    void strokesJoinTheirDabsInOrderAndDoNotBuildUp() {
        var half = new Stroke(0.1f, 0.5f, 0.5f, dabs(SHEET, 0.2f, 0.8f, 0, 0.8f, 0.8f, 0, 0.2f, 0.8f, 0));
        var eraser = new Stroke(0.1f, 0.5f, -1, dabs(SHEET, 0.8f, 0.8f, 0));
        assertThat(masks.weights(painted(half), SHEET)[32 * 41 + 20]).isEqualTo(0.5f);
        assertThat(quarters(painted(half, half, eraser))).containsExactly(0.75f, 0, 0, 0);
        assertThat(quarters(painted(eraser, half))).containsExactly(0.5f, 0.5f, 0, 0);
        assertThat(quarters(painted())).containsOnly(0);
    }

    @Example
    void paintDoesNotSoakThrough() {
        float[] weights = masks.weights(painted(new Stroke(0.3f, 0.9f, 1, dabs(TUBE, 0.08f, 0.5f, 0))), TUBE);
        assertThat(List.of(weights[20 * 24], weights[20 * 24 + 12])).containsExactly(1f, 0f);
    }

    @Example
    void mirrorsAndCombines() {
        Mask right = ball(0.2f, 0.8f, 0, 0.1f);
        Mask mirror = Mask.of("mirror").with("mask", right);
        assertThat(quarters(mirror)).containsExactly(1, 1, 0, 0);
        assertThat(quarters(mirror.with("mode", "flip"))).containsExactly(0, 1, 0, 0);
        assertThat(quarters(mirror.with("mode", "from-right"))).containsExactly(1, 1, 0, 0);
        assertThat(quarters(mirror.with("mode", "from-left"))).containsOnly(0);
        Mask pair = Mask.of("combine").with("masks", mirror, Mask.of("invert").with("mask", right));
        assertThat(quarters(pair)).containsOnly(1);
        assertThat(quarters(pair.with("mode", "intersect"))).containsExactly(0, 1, 0, 0);
        assertThat(quarters(pair.with("mode", "subtract"))).containsExactly(1, 0, 0, 0);
    }

    @Example
    void mirrorsWithinMirrorsAskAboutEachPlaceAndItsImageOnce() {
        var asked = new AtomicInteger();
        MaskService service = Easel.masks();
        service.addType(new MaskType() {
            @Override
            public Description description() {
                return Description.of("counted", "Counted");
            }

            @Override
            public Field field(Arguments arguments) {
                return sample -> asked.incrementAndGet() > 0 ? sample.position().x() : 0;
            }
        });
        Mask once = Mask.of("mirror").with("mask", Mask.of("counted"));
        Mask nested = once;
        for (int level = 0; level < 7; level++) {
            nested = Mask.of("mirror").with("mask", Mask.of("combine").with("masks", nested));
        }
        Figure figure = sheet(5);

        float[] weights = service.weights(nested, figure);
        assertThat(asked).hasValue(2 * figure.points().count());
        assertThat(weights).isEqualTo(service.weights(once, figure));
        asked.set(0);
        service.texels(nested, figure, 0, 8, _ -> true);
        assertThat(asked).hasValue(2 * 8 * 8);
    }

    @Property(seed = "4", shrinking = ShrinkingMode.OFF, tries = 12)
    void aBlurredStepIsTheSameAtAnyDensity(@ForAll long seed) {
        var random = new Random(seed);
        Figure figure = sheet(List.of(2, 6, 21, 150).get(random.nextInt(4)));
        float radius = random.nextFloat(0.05f, 0.25f);
        Mask step = Mask.of("plane").with("point", Easel.at(0, 0.47f, 0)).with("softness", 0);
        Pixels blurred =
                masks.texels(Mask.of("blur").with("mask", step).with("radius", radius), figure, 0, 100, _ -> true);
        for (int y = 0; y < 100; y++) {
            // The integral of the bell (1 - r²)² over the part of the unit disc below t.
            double t = Math.clamp(((y + 0.5) / 100 - 0.47) / radius, -1, 1);
            double expected = 0.5
                    + (Math.asin(t) + t * Math.sqrt(1 - t * t) * (33 - 26 * t * t + 8 * Math.pow(t, 4)) / 15) / Math.PI;
            assertThat((double) blurred.get(50, y)).isCloseTo(expected, within(0.06));
        }
        assertThat(List.of(blurred.get(50, 0), blurred.get(50, 99))).containsExactly(0f, 1f);
    }

    @Example
    void aBlurDoesNotJumpAGap() {
        Rigs.Skin outer = Rigs.tube(24, 41, 0.09f, 2);
        Figure nested = Rigs.rigged(outer.plus(Rigs.tube(24, 41, 0.08f, 1)), 2, 0.1f);
        float[] region = new float[nested.points().count()];
        Arrays.fill(region, 0, outer.positions().length / 3, 1);
        Figure figure = nested.withPoints(nested.points().withRegions(Map.of("coat", region)));
        Mask blur = Mask.of("blur")
                .with("mask", Mask.of("region").with("region", "coat"))
                .with("radius", 0.1f);
        assertThat(masks.weights(blur, figure)).isEqualTo(region);
    }

    /** The weights at the upper left, upper right, lower left and lower right of the sheet, as seen from the front. */
    private float[] quarters(Mask mask) {
        return Vectors.select(
                masks.weights(mask, SHEET), 1, new int[] {32 * 41 + 8, 32 * 41 + 32, 8 * 41 + 8, 8 * 41 + 32});
    }

    private static Mask painted(Stroke... strokes) {
        return Mask.of("painted").with("strokes", new Value.Strokes(List.of(strokes)));
    }

    private static List<OmniPoint> dabs(Figure figure, float... positions) {
        Locator locator = new OmniPointService().atRest(figure);
        return IntStream.range(0, positions.length / 3)
                .mapToObj(dab -> locator.snap(Vectors.get(positions, dab, new Vector3f()), OmniPoint.Kind.SURFACE))
                .toList();
    }
}
