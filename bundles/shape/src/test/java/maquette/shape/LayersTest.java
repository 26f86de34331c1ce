package maquette.shape;

import static maquette.deform.Distances.at;
import static maquette.deform.Distances.between;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import maquette.api.shape.Blend;
import maquette.api.shape.Layer;
import maquette.api.shape.Shaper;
import maquette.api.shape.Side;
import maquette.deform.Distances;
import maquette.deform.Rigs;
import maquette.mesh.Figure;
import maquette.mesh.Normals;
import maquette.mesh.Offsets;
import maquette.mesh.Shape;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class LayersTest {
    private final Figure tube = Rigs.rigged(Rigs.tube(16, 21, 0.1f, 1), 3, 0.1f);
    private final Offsets wide = offsets(at -> at.mul(0.5f, 0, 0));
    private final Offsets tall = offsets(at -> at.mul(0, 0.25f, 0));
    private final Offsets belly = offsets(at -> at.z > 0 ? at.mul(0, 0, 1) : at.zero());

    @Test
    void addPilesUp() {
        assertThat(between(shape(Layer.of(wide, 1), Layer.of(tall, -2)), mapped(at -> at.mul(1.5f, 0.5f, 1))))
                .isLessThan(1e-6f);
    }

    @Test
    void replaceGivesExactlyTheSourceInsideItsMaskAndNothingOutside() {
        float[] mask = new float[tube.points().count()];
        for (int point = 0; point < mask.length; point++) {
            mask[point] = Math.clamp(4 * at(tube.points().positions(), point).y - 1, 0, 1);
        }
        Layer[] body = {Layer.of(wide, 0.7f), blended(tall, Blend.AVERAGE)};
        float[] under = shape(body);
        float[] source = shape(Layer.of(belly, 1));
        float[] borrowed =
                shape(body[0], body[1], new Layer(belly, Offsets.NONE, mask, 1, Blend.REPLACE, Side.AS_MADE));
        assertThat(mask).contains(0, 1);
        for (int point = 0; point < mask.length; point++) {
            float allowed = mask[point] == 0 || mask[point] == 1 ? 0 : 1e-6f;
            Vector3f expected =
                    mask[point] == 1 ? at(source, point) : at(under, point).lerp(at(source, point), mask[point]);
            assertThat(at(borrowed, point).distance(expected)).isLessThanOrEqualTo(allowed);
        }
    }

    @Test
    void aGraftGoesWhereLowerLayersTookItsPlace() {
        float[] mask = band();
        Offsets paunch = offsets(at -> Math.abs(at.y - 0.5f) < 0.07f ? at.set(0, 0, 0.05f) : at.zero());
        Offsets lift = offsets(at -> at.set(0, 0.3f, 0));
        Offsets loweredPaunch = offsets(at -> at.set(0, -0.2f, Math.abs(at.y - 0.5f) < 0.07f ? 0.05f : 0));
        var graft = new Layer(loweredPaunch, Offsets.NONE, mask, 1, Blend.GRAFT, Side.AS_MADE);

        assertThat(between(shape(Layer.of(lift, 1), graft), shape(Layer.of(lift, 1), Layer.of(paunch, 1))))
                .isLessThan(1e-6f);
        float[] under = shape(Layer.of(wide, 1));
        float[] grafted = shape(Layer.of(wide, 1), graft);
        for (int point = 0; point < mask.length; point++) {
            if (mask[point] == 0) {
                assertThat(at(grafted, point)).isEqualTo(at(under, point));
            }
        }
        assertThat(shape(Layer.of(wide, 1), blended(belly, Blend.GRAFT))).isEqualTo(shape(Layer.of(belly, 1)));
    }

    @Test
    void averagedLayersKeepTheirWholeEffectAcrossEachOtherAndDoNotPileUp() {
        Layer width = blended(wide, Blend.AVERAGE);
        assertThat(between(shape(width, blended(tall, Blend.AVERAGE)), mapped(at -> at.mul(1.5f, 1.25f, 1))))
                .isLessThan(1e-6f);
        assertThat(between(shape(width, width), mapped(at -> at.mul(1.5f, 1, 1))))
                .isLessThan(1e-6f);
        assertThat(between(shape(width, width.withStrength(1e-4f)), shape(width)))
                .isLessThan(1e-5f);
    }

    @Test
    void aTwoSidedSliderTakesItsOppositeBelowZero() {
        var slider = new Layer(wide, tall, null, 0.5f, Blend.ADD, Side.AS_MADE);
        assertThat(shape(slider)).isEqualTo(shape(Layer.of(wide, 0.5f)));
        assertThat(shape(slider.withStrength(-0.5f))).isEqualTo(shape(Layer.of(tall, 0.5f)));
    }

    @Test
    void aOneSidedShapeIsMirroredOrMovedToEitherSide() {
        Offsets right = offsets(at -> at.x < 0 ? at.mul(0.5f, 0, 0) : at.zero());
        assertThat(between(shape(sided(right, Side.MIRRORED)), mapped(at -> at.mul(1.5f, 1, 1))))
                .isLessThan(2e-3f);
        assertThat(between(shape(sided(right, Side.LEFT)), mapped(at -> at.mul(at.x > 0 ? 1.5f : 1, 1, 1))))
                .isLessThan(2e-3f);
        assertThat(between(shape(sided(tall, Side.LEFT), sided(tall, Side.RIGHT)), shape(Layer.of(tall, 1))))
                .isLessThan(2e-3f);
    }

    @Test
    void bakingTurnsTheNormalsWithTheSurface() {
        Figure baked =
                new CachingShaper(tube).shape(List.of(Layer.of(belly, 2))).baked();
        float[] expected = Normals.smooth(baked.points().positions(), baked.pointTriangles());
        assertThat(between(baked.meshes().getFirst().vertices().normals(), expected))
                .isLessThan(1e-4f);
    }

    @Test
    void bakingResizesAnExpressionWithTheAreaThatItLiesIn() {
        Shape blink = Rigs.shape("blink", tube, at -> at.y > 0.8f ? at.set(0.01f, -0.02f, 0) : at.zero());
        Shaper shaper = new CachingShaper(tube.withShapes(List.of(blink)));
        Offsets larger = shaper.shape(List.of(Layer.of(wide, 1), Layer.of(tall, 1)))
                .baked()
                .shapes()
                .getFirst()
                .offsets();
        assertThat(at(larger.values(), 0).distance(0.015f, -0.025f, 0)).isLessThan(1e-4f);
        assertThat(shaper.shape(List.of(Layer.of(belly, 1))).baked().shapes()).containsExactly(blink);
    }

    @Property(seed = "3")
    void anyHistoryOfEditsGivesTheSameBitsAsAFreshStart(@ForAll long seed) {
        var random = new Random(seed);
        List<Offsets> shapes = List.of(wide, tall, belly, Offsets.NONE);
        Shaper shaper = new CachingShaper(tube);
        List<Layer> layers = new ArrayList<>();
        for (int edit = 0; edit < 20; edit++) {
            if (layers.isEmpty() || random.nextInt(4) == 0) {
                Blend blend = List.of(Blend.values()).get(random.nextInt(Blend.values().length));
                float[] mask = random.nextBoolean() ? band() : null;
                layers.add(new Layer(
                        shapes.get(random.nextInt(3)), shapes.get(random.nextInt(4)), mask, 1, blend, Side.AS_MADE));
            } else {
                int index = random.nextInt(layers.size());
                layers.set(index, layers.get(index).withStrength(random.nextInt(-3, 4) / 3f));
            }
            assertThat(shaper.shape(layers).positions()).isEqualTo(shape(layers.toArray(Layer[]::new)));
        }
    }

    private float[] shape(Layer... layers) {
        return new CachingShaper(tube).shape(List.of(layers)).positions();
    }

    /** A mask round the tube's middle, which is whole over a third of its length. */
    private float[] band() {
        float[] mask = new float[tube.points().count()];
        for (int point = 0; point < mask.length; point++) {
            mask[point] = Math.clamp(3 - 12 * Math.abs(at(tube.points().positions(), point).y - 0.5f), 0, 1);
        }
        return mask;
    }

    private float[] mapped(UnaryOperator<Vector3f> function) {
        return Distances.map(tube.points().positions(), function);
    }

    private Offsets offsets(UnaryOperator<Vector3f> offsetAt) {
        return Rigs.shape("", tube, offsetAt).offsets();
    }

    private static Layer blended(Offsets shape, Blend blend) {
        return new Layer(shape, Offsets.NONE, null, 1, blend, Side.AS_MADE);
    }

    private static Layer sided(Offsets shape, Side side) {
        return new Layer(shape, Offsets.NONE, null, 1, Blend.ADD, side);
    }
}
