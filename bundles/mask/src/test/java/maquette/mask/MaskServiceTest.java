package maquette.mask;

import static maquette.mask.Easel.ball;
import static maquette.mask.Easel.picture;
import static maquette.mask.Easel.sheet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.content.Content;
import maquette.api.mask.Arguments;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.MaskType;
import maquette.api.mask.Pixels;
import maquette.api.mask.Sample;
import maquette.api.mask.Stroke;
import maquette.api.mask.Value;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.deform.Rigs;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Place;
import net.jqwik.api.Example;

class MaskServiceTest {
    private static final Figure SHEET = sheet(33);
    private static final Mask BALL = ball(0.3f, 0.5f, 0, 0.25f);

    private final MaskService masks = Easel.masks();

    @Example
    void givesPointsAndTexelsTheSameValuesForEveryType() {
        var stroke = new Stroke(0.2f, 0.3f, 1, List.of(new OmniPoint.InWorld(new Triple(0.5f, 0.5f, 0))));
        List<Mask> all = List.of(
                BALL,
                Mask.of("plane").with("point", Easel.at(0, 0.5f, 0)).with("noise", 0.1f),
                Mask.of("projection")
                        .with("picture", picture(0, 255, 90, 30))
                        .with("centre", Easel.at(0.5f, 0.5f, 0))
                        .with("width", 0.7f),
                Mask.of("image").with("picture", picture(0, 255, 90, 30)),
                Mask.of("joint").with("joint", "joint2"),
                Mask.of("region").with("region", "nose"),
                Mask.of("stripes"),
                Mask.of("spots").with("hollow", 0.5f),
                Mask.of("noise"),
                Mask.of("painted").with("strokes", new Value.Strokes(List.of(stroke))),
                Mask.of("invert").with("mask", BALL),
                Mask.of("mirror").with("mask", BALL),
                Mask.of("blur").with("mask", BALL).with("radius", 0.1f),
                Mask.of("combine").with("masks", BALL, Mask.of("noise")));
        assertThat(all.stream().map(Mask::type))
                .containsExactlyInAnyOrderElementsOf(
                        masks.types().stream().map(MaskType.Description::name).toList());
        // Point (i, j) is laid on the centre of texel (i, j).
        Mesh mesh = SHEET.meshes().getFirst();
        float[] uvs = mesh.vertices().uvs().getFirst().clone();
        IntStream.range(0, uvs.length).forEach(i -> uvs[i] = (32 * uvs[i] + 0.5f) / 33);
        Figure figure = SHEET.withMeshes(
                        List.of(mesh.withVertices(mesh.vertices().withUvs(List.of(uvs)))))
                .withPoints(SHEET.points().withRegions(Map.of("nose", masks.weights(BALL, SHEET))));
        for (Mask mask : all) {
            float[] weights = masks.weights(mask, figure);
            Pixels texels = masks.texels(mask, figure, 0, 33, _ -> true);
            float[] drawn = new float[weights.length];
            IntStream.range(0, drawn.length).forEach(point -> drawn[point] = texels.get(point % 33, point / 33));
            assertThat(drawn).as(mask.type()).containsExactly(weights, within(0.003f));
            assertThat(IntStream.range(0, drawn.length)
                            .mapToDouble(point -> drawn[point])
                            .distinct()
                            .count())
                    .as(mask.type())
                    .isGreaterThan(3);
        }
    }

    @Example
    void isTheSameOnOneTriangleAsOnAll() {
        masks.addType(new Fray());
        Mask plane = Mask.of("plane").with("point", Easel.at(0, 0.5f, 0)).with("noise", 0.1f);
        Mask decal =
                Mask.of("projection").with("picture", picture(90, 255, 90, 30)).with("centre", Easel.at(0.5f, 0.5f, 0));
        List<Mask> all =
                new ArrayList<>(List.of(BALL, plane, decal, Mask.of("joint").with("joint", "joint2")));
        for (String mode : List.of("union", "intersect", "subtract", "add", "multiply")) {
            all.add(Mask.of("combine")
                    .with("mode", mode)
                    .with("masks", Mask.of("noise"), Mask.of("invert").with("mask", BALL), plane));
            all.add(Mask.of("combine")
                    .with("mode", mode)
                    .with("masks", BALL, Mask.of("fray").with("mask", plane).with("pattern", Mask.of("noise")), decal));
        }
        var faces = new Faces(SHEET);
        var sample = new Sample(faces);
        for (Mask mask : all) {
            Field field = masks.field(mask, SHEET);
            assertThat(IntStream.range(0, faces.count()).mapToObj(field::on))
                    .as(mask.toString())
                    .anyMatch(Field.Even.class::isInstance);
            assertThat(IntStream.range(0, 3 * faces.count())
                            .allMatch(corner -> field.at(sample.moveTo(Place.ofCorner(corner)))
                                    == field.on(corner / 3).at(sample)))
                    .as(mask.toString())
                    .isTrue();
        }
    }

    @Example
    void padsChartsAndLeavesTheRestEmpty() {
        Mesh mesh = SHEET.meshes().getFirst();
        float[] uvs = mesh.vertices().uvs().getFirst().clone();
        IntStream.range(0, uvs.length).forEach(i -> uvs[i] = uvs[i] / 2 - 3);
        Figure figure =
                SHEET.withMeshes(List.of(mesh.withVertices(mesh.vertices().withUvs(List.of(uvs)))));
        Pixels texels = masks.texels(ball(0, 0, 0, 9), figure, 0, 64, _ -> true);
        assertThat(List.of(texels.get(0, 9), texels.get(35, 9), texels.get(36, 9)))
                .containsExactly(1f, 1f, 0f);
    }

    @Example
    void namesWhatIsWrong() {
        fails(Mask.of("tartan"), "\"tartan\" is not installed. The choices are blur, combine");
        fails(BALL.with("raduis", 1), "no parameter \"raduis\". The choices are centre, radius, falloff");
        fails(BALL.with("falloff", 2), "radial mask's \"falloff\" must be from 0.0 to 1.0, not 2.0");
        fails(BALL.with("radius", "large"), "\"radius\" must be a length in metres");
        fails(Mask.of("radial"), "\"centre\" is missing");
        fails(Mask.of("noise").with("seed", 0.5f), "whole number");
        fails(Mask.of("stripes").with("direction", new Value.Vector(Triple.ZERO)), "points nowhere");
        fails(Mask.of("combine").with("mode", "xor"), "cannot be \"xor\". The choices are union");
        fails(Mask.of("invert").with("mask", BALL, BALL), "one mask, not 2");
        fails(Mask.of("joint").with("joint", "tail"), "\"tail\", which the figure lacks. The choices are joint0");
        fails(Mask.of("region").with("region", "nose"), "so called. The choices are skin");
        fails(Mask.of("image").with("picture", picture(0, 0)).with("uv-set", 1), "UV set 1");
        fails(
                Mask.of("image").with("picture", new Value.Picture(new Content.Packed("scars", "masks/a.png"))),
                "scars:masks/a.png is missing");
    }

    @Example
    void limitsNesting() {
        Mask mask = BALL;
        for (int depth = 1; depth < Mask.MOST_DEPTH; depth++) {
            mask = Mask.of("invert").with("mask", mask);
        }
        assertThat(masks.weights(mask, SHEET)).contains(0f, 1f);
        fails(Mask.of("invert").with("mask", mask), "more than 16 deep");
    }

    @Example
    void takesTypesAsTheyComeAndGoAndTamesTheirValues() {
        var wild = new MaskType() {
            @Override
            public Description description() {
                return Description.of("wild", "Wild");
            }

            @Override
            public Field field(Arguments arguments) {
                return sample -> sample.point() == 0 ? Float.NaN : 7;
            }
        };
        masks.addType(wild);
        assertThat(masks.weights(Mask.of("wild"), SHEET)).startsWith(0, 1);
        masks.removeType(wild);
        fails(Mask.of("wild"), "not installed");
    }

    @Example
    void takesLoosePointsAndFacesWithNoArea() {
        var skin =
                new Rigs.Skin(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0.3f, 0.5f, 0.1f}, new int[] {0, 1, 2, 0, 0, 1});
        Mask mask = Mask.of("blur").with("mask", Mask.of("mirror").with("mask", BALL));
        assertThat(masks.weights(mask, Rigs.rigged(skin, 2, 0.1f)))
                .startsWith(0, 0)
                .endsWith(1);
    }

    private void fails(Mask mask, String message) {
        assertThatThrownBy(() -> masks.weights(mask, SHEET))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(message);
    }
}
