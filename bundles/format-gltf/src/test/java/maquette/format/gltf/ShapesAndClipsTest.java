package maquette.format.gltf;

import static maquette.format.gltf.Sketch.TETRAHEDRON;
import static maquette.format.gltf.Sketch.clip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import maquette.mesh.Channel;
import maquette.mesh.Channel.Property;
import maquette.mesh.Clip;
import maquette.mesh.Curve;
import maquette.mesh.Curve.Interpolation;
import maquette.mesh.Figure;
import maquette.mesh.Offsets;
import maquette.mesh.Shape;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesAndClipsTest extends Sketches {
    private static final String TRIANGLE =
            "'attributes': {'POSITION': <VEC3 f32 0 0 0  1 0 0  0 1 0>, 'NORMAL': <VEC3 f32 0 0 1  0 0 1  0 0 1>}";
    private static final String LIFT = "{'POSITION': <VEC3 f32 0 0 0  0 0 0  0 0 1>}";
    private static final String WIDEN = "{'POSITION': <VEC3 f32 0 0 0  1 0 0  0 0 0>}";
    private static final String EMPTY = "{'POSITION': <{'type': 'VEC3', 'componentType': 5126, 'count': 3}>}";
    private static final String TWO_NODES =
            "'scenes': [{'nodes': [0, 1]}], 'nodes': [{'mesh': 0}, {'mesh': 1, 'translation': [5, 0, 0], 'scale': [2, 1, -1]}], ";

    @Test
    void targetsOfOneNameAreOneShapeAndNoneIsLost() {
        Figure figure = posed(TWO_NODES + "'meshes': [" + mesh("'nothing', 'smile'", EMPTY + "," + LIFT) + ","
                + mesh("'blink', 'smile'", WIDEN + "," + LIFT + "," + EMPTY) + "]");
        assertThat(figure.shapes()).extracting(Shape::name).containsExactly("nothing", "smile", "blink", "target_2");
        assertThat(figure.shapes().get(1).offsets().values())
                .containsExactly(new float[] {0, 0, 1, 0, 0, -1}, within(0f));
        assertThat(disk.open(exported(figure)).shapeNames()).isEqualTo(figure.shapeNames());
    }

    @Test
    void targetsThatAreAnimatedApartStayApartUnderOneName() {
        Figure figure = posed(TWO_NODES + "'meshes': [" + mesh("'smile'", LIFT) + "," + mesh("'smile'", LIFT)
                + "], 'animations': [" + clip(1, "weights", "SCALAR", "0 1") + "]");
        assertThat(figure.shapes()).hasSize(2);
        assertThat(figure.shapeNames()).containsExactly("smile");
    }

    @Test
    void aNodesWeightsOverrideItsMeshs() {
        Figure figure = posed("'scenes': [{'nodes': [0, 1]}], 'nodes': [{'mesh': 0}, {'mesh': 0, 'weights': [0.25]}],"
                + "'meshes': [{'weights': [1], 'primitives': [{" + TRIANGLE + ", 'targets': [" + LIFT + "]}]}]");
        assertThat(figure.shapes()).extracting(Shape::weight).containsExactly(1f, 0.25f);
    }

    @Test
    void closedLipsPart() {
        Figure figure = posed("'nodes': [{'mesh': 0}], 'meshes': [{'weights': [1], 'primitives': [{" + TRIANGLE
                + ", 'targets': [" + LIFT + "]}, {" + TRIANGLE + ", 'targets': [" + EMPTY + "]}]}]");
        assertThat(figure.points().count()).isEqualTo(4);
    }

    @Test
    void authoredNormalChangesAreKeptWhereTheTargetActs() {
        Figure figure = posed("'nodes': [{'mesh': 0}], 'meshes': ["
                + mesh("'a'", "{'POSITION': <VEC3 f32 0 0 0  0 0 0  0 0 1>, 'NORMAL': <VEC3 f32 0 0 0  .5 0 0  0 0 0>}")
                + "]");
        Offsets changes = normalChanges(figure);
        assertThat(changes.indices()).containsExactly(1, 2);
        assertThat(changes.values()).containsExactly(0.5f, 0, 0, 0, 0, 0);
        assertThat(normalChanges(disk.open(exported(figure))).values()).endsWith(changes.values());
    }

    @Test
    void exportsSpellOutHowShapesTurnNormalsAndThenStayTheSame() {
        Figure once = disk.open(exported(posed("'nodes': [{'mesh': 0}], 'meshes': [" + mesh("'a'", LIFT) + "]")));
        Vector3f turned = normalChanges(once).at(0, new Vector3f()).add(0, 0, 1);
        assertThat(turned.distance(new Vector3f(0, -1, 1).normalize())).isLessThan(1e-6f);
        assertThat(exported(disk.open(exported(once)))).hasSameBinaryContentAs(exported(once));
    }

    @ParameterizedTest
    @CsvSource({
        "LINEAR, -1 1, 0 0 0  2 0 0",
        "LINEAR, 0 1 1 2, 0 0 0  1 0 0  5 0 0  6 0 0",
        "STEP, -1 0.5 1, 0 0 0  1 0 0  2 0 0",
        "CUBICSPLINE, 1, 9 9 9  1 2 3  9 9 9"
    })
    void keysThatTheValidatorRefusesStillPlay(String interpolation, String times, String values) {
        posed("'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [" + TETRAHEDRON
                + "]}], 'animations': [{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}],"
                + "'samplers': [{'interpolation': '%s', 'input': <SCALAR f32 %s>, 'output': <VEC3 f32 %s>}]}]"
                        .formatted(interpolation, times, values));
    }

    @Test
    void weightsOnDifferentKeysShareASampler() {
        Figure still = posed(
                "'nodes': [{'mesh': 0}], 'meshes': [" + mesh("'a', 'b', 'c'", LIFT + "," + WIDEN + "," + LIFT) + "]");
        var step = new Channel(
                0, Property.WEIGHT, new Curve(Interpolation.STEP, 1, new float[] {0, 0.7f}, new float[] {1, 0.2f}));
        var ramp = new Channel(
                1, Property.WEIGHT, new Curve(Interpolation.LINEAR, 1, new float[] {0.1f, 2}, new float[] {0, 1}));
        var swing = new Channel(
                2, Property.WEIGHT, new Curve(Interpolation.CUBIC, 1, new float[] {0, 1}, new float[] {0, 0, 3, 1, 1, 0
                }));
        Figure figure = still.withClips(List.of(
                new Clip("mixed", List.of(step, ramp)),
                new Clip("cubic", List.of(swing)),
                new Clip("empty", List.of())));
        Posed.assertPosesAs(figure, exported(figure));
    }

    private static Offsets normalChanges(Figure figure) {
        return figure.meshes().getFirst().vertices().shapeNormals().get(0);
    }

    private static String mesh(String names, String targets) {
        return "{'extras': {'targetNames': [" + names + "]}, 'primitives': [{" + TRIANGLE + ", 'targets': [" + targets
                + "]}]}";
    }
}
