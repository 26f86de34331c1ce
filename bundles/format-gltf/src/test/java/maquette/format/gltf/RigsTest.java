package maquette.format.gltf;

import static maquette.format.gltf.Sketch.CORNERS;
import static maquette.format.gltf.Sketch.FACES;
import static maquette.format.gltf.Sketch.TETRAHEDRON;
import static maquette.format.gltf.Sketch.clip;
import static maquette.format.gltf.Sketch.matrices;
import static maquette.format.gltf.Sketch.skinned;
import static maquette.format.gltf.Sketch.turning;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.testing.Checkout;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Awkward nodes and skins. */
class RigsTest extends Sketches {
    private static final String TWO_JOINTS =
            skinned("0 0 0 0  0 1 0 0  1 0 0 0  1 0 0 0", "1 0 0 0  .5 .5 0 0  1 0 0 0  .7 .3 0 0");
    private static final Matrix4d SAME = new Matrix4d();
    private static final Matrix4d DOWN = new Matrix4d().translation(0, -1, 0);

    @Test
    void aFigureStandsInItsBindPoseThoughItsOwnPoseDiffers() {
        Figure figure = posed("'nodes': [{'children': [1, 3], 'translation': [5, 0, 0]}, {'children': [2]},"
                + "{'translation': [0, 2, 0], 'rotation': [0, 0, 0.6, 0.8]}, {'mesh': 0, 'skin': 0, 'scale': [9, 9, 9]}],"
                + "'skins': [{'joints': [1, 2], 'inverseBindMatrices': " + matrices(SAME, DOWN) + "}],"
                + "'meshes': [{'primitives': [" + TWO_JOINTS + "]}], 'animations': [" + turning(2) + "]");
        assertThat(figure.points().positions()).containsExactly(5, 0, 0, 6, 0, 0, 5, 1, 0, 5, 0, 1);
        assertThat(figure.skeleton().boneCount()).isEqualTo(2);
    }

    @Test
    void aSkeletonFarFromTheOriginKeepsItsFinestDetail() {
        Figure figure = posed("'nodes': [{'children': [1, 3], 'translation': [200, 0, 0]}, {'children': [2]},"
                + "{'translation': [0, 1, 0]}, {'mesh': 0, 'skin': 0}, {'mesh': 0, 'translation': [200, 0, 2]}],"
                + "'skins': [{'joints': [1, 2], 'inverseBindMatrices': " + matrices(SAME, DOWN) + "}],"
                + "'meshes': [{'primitives': ["
                + TWO_JOINTS.replace(CORNERS, "<VEC3 f32 0 0 0  1e-5 0 0  0 1 0  0 0 1>") + "]}],"
                + "'animations': [" + turning(2) + "]");
        assertThat(figure.points().positions()).startsWith(0, 0, 0, 1e-5f, 0, 0, 0, 1, 0, 0, 0, 1);
    }

    @Test
    void skinsThatAgreeShareTheirJointsAndWeld() {
        var half = new Matrix4d().scaling(0.5);
        Figure figure = posed(
                "'nodes': [{'children': [1, 2, 3]}, {'translation': [0, 1, 0]}, {'mesh': 0, 'skin': 0}, {'mesh': 1, 'skin': 1}],"
                        + "'skins': [{'joints': [0, 1], 'inverseBindMatrices': " + matrices(SAME, DOWN) + "},"
                        + "{'joints': [0, 1], 'inverseBindMatrices': " + matrices(half, DOWN.mul(half, new Matrix4d()))
                        + "}],"
                        + "'meshes': [{'primitives': [" + TWO_JOINTS + "]}, {'primitives': ["
                        + TWO_JOINTS.replace(CORNERS, "<VEC3 f32 0 0 0  2 0 0  0 2 0  0 0 -2>") + "]}], 'animations': ["
                        + turning(1) + "]");
        assertThat(figure.skeleton().size()).isEqualTo(4);
        assertThat(figure.points().count()).isEqualTo(5);
    }

    @Test
    void skinsThatDisagreeOnAJointGetATwinOfIt() {
        Figure figure = posed(
                "'nodes': [{'children': [1, 2, 3]}, {'translation': [0, 1, 0]}, {'mesh': 0, 'skin': 0}, {'mesh': 0, 'skin': 1}],"
                        + "'skins': [{'joints': [0, 1], 'inverseBindMatrices': " + matrices(SAME, DOWN)
                        + "}, {'joints': [0, 1]}],"
                        + "'meshes': [{'primitives': [" + TWO_JOINTS + "]}], 'animations': [" + turning(1) + "]");
        assertThat(figure.skeleton().size()).isEqualTo(5);
        assertThat(figure.skeleton().boneCount()).isEqualTo(2);
    }

    @Test
    void severalRootsEqualNamesAndPropsOnJoints() {
        Figure figure = posed(
                "'scenes': [{'nodes': [0, 1, 2]}], 'nodes': [{'name': 'bone'}, {'name': 'bone', 'translation': [0, 1, 0], 'children': [3]},"
                        + "{'mesh': 0, 'skin': 0}, {'mesh': 1, 'translation': [1, 0, 0], 'scale': [1, 2, 3]}],"
                        + "'skins': [{'joints': [0, 1], 'inverseBindMatrices': " + matrices(SAME, DOWN) + "}],"
                        + "'meshes': [{'name': 'body', 'primitives': [" + TWO_JOINTS
                        + "]}, {'name': 'sword', 'primitives': [" + TETRAHEDRON + "]}],"
                        + "'animations': [" + turning(1) + "," + turning(0) + "]");
        assertThat(figure.skeleton().joints()).extracting(Joint::name).containsExactly("bone", "bone", "", "");
        assertThat(figure.meshes().getFirst().skinned()).isFalse();
        assertThat(figure.points().influences().heaviest(0)).isEqualTo(1);
        assertThat(figure.clips()).extracting(clip -> clip.name()).containsExactly("clip_0", "clip_1");
    }

    @Test
    void allInfluencesCountAndUnweightedVerticesFollowTheirNode() {
        Figure figure = posed(
                "'nodes': [{'children': [1, 2, 3, 4, 5, 6]}, {'translation': [1, 0, 0]}, {}, {'scale': [2, 2, 2]}, {}, {},"
                        + "{'mesh': 0, 'skin': 0, 'translation': [0, 0, 3]}], 'skins': [{'joints': [0, 1, 2, 3, 4, 5]}],"
                        + "'meshes': [{'primitives': [{'attributes': {'POSITION': " + CORNERS
                        + ", 'JOINTS_0': <VEC4 u8 0 1 2 3  1 1 200 0  0 0 0 0  5 0 0 0>, 'WEIGHTS_0': <VEC4 f32 1 1 1 1  .1 .1 0 0  0 0 0 0  3 0 0 0>,"
                        + "'JOINTS_1': <VEC4 u16 4 5 0 0  0 0 0 0  0 0 0 0  0 0 0 0>, 'WEIGHTS_1': <VEC4 u8n 255 255 0 0  0 0 0 0  0 0 0 0  0 0 0 0>}, "
                        + FACES + "}]}], 'animations': [" + turning(5) + "," + turning(6) + "]");
        assertThat(figure.points().influences().joints().size(0)).isEqualTo(6);
        assertThat(figure.points().influences().weight(1, 1)).isEqualTo(1);
        assertThat(Posed.corners(figure, -1, 0)).contains(new Vector3d(0, 1, 3));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'scale': [-1, 1, 1]",
                "'scale': [-1, -1, -1]",
                "'matrix': [0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 3, 0, 0, 1]"
            })
    void mirroredMeshesFaceOutward(String mirror) {
        Figure figure = posed("'nodes': [{" + mirror
                + ", 'children': [1, 2]}, {'mesh': 0, 'skin': 0}, {'mesh': 1, 'translation': [2, 0, 0]}],"
                + "'skins': [{'joints': [0, 0]}], 'meshes': [{'primitives': [" + TWO_JOINTS + "]}, {'primitives': ["
                + TETRAHEDRON + "]}]");
        for (Figure trip : List.of(figure, disk.open(exported(figure)))) {
            assertThat(Posed.volume(Posed.corners(trip, -1, 0))).isCloseTo(2 / 6.0, within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0, 0, 0", "1, 0, 1", "1e-5, 1e-5, 1e-5"})
    void whatIsHiddenByItsScaleComesBackWhole(String scale) {
        Figure figure = posed("'nodes': [{'children': [1], 'translation': [9, 9, 9], 'mesh': 1}, {'scale': [" + scale
                + "], 'children': [2, 3]},"
                + "{'mesh': 1, 'translation': [0, 1, 0]}, {'mesh': 0, 'skin': 0}], 'skins': [{'joints': [1, 2]}],"
                + "'meshes': [{'primitives': [" + TWO_JOINTS + "]}, {'primitives': [" + TETRAHEDRON + "]}],"
                + "'animations': [" + clip(1, "scale", "VEC3", "0 0 0  1 1 1") + "]");
        // Of the twelve corners, the skin and the prop share one.
        assertThat(figure.points().count()).isEqualTo(11);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "1"})
    void aSkinWithAMirrorBakedIntoItsVerticesFacesAsItsNormalsDo(String nodeScale) {
        String mirrored = TWO_JOINTS.replace(
                CORNERS, "<VEC3 f32 0 0 0  -1 0 0  0 1 0  0 0 1>, 'NORMAL': <VEC3 f32 1 -1 -1  -1 0 0  0 1 0  0 0 1>");
        Figure figure = posed("'nodes': [{'children': [1]}, {'mesh': 0, 'skin': 0, 'scale': [" + nodeScale
                + ", 1, 1]}]," + "'skins': [{'joints': [0, 0]}], 'meshes': [{'primitives': [" + mirrored + "]}]");
        assertThat(Posed.volume(Posed.corners(figure, -1, 0))).isCloseTo(1 / 6.0, within(1e-6));
    }

    @Test
    void aSingularInverseBindPosesRight() {
        Path file = Sketch.write(
                folder,
                "'nodes': [{'children': [1, 2], 'mesh': 0}, {'translation': [0, 3, 0]}, {'mesh': 0, 'skin': 0}],"
                        + "'skins': [{'joints': [0, 1], 'inverseBindMatrices': "
                        + matrices(new Matrix4d().scaling(0), DOWN) + "}],"
                        + "'meshes': [{'primitives': [" + TWO_JOINTS + "]}], 'animations': [" + turning(0) + "]");
        Posed.assertPosesAs(disk.open(file), file);
        Posed.assertPosesAs(disk.open(exported(disk.open(file))), file);
    }

    @Test
    void singularAndShearedMatricesPoseRight() {
        posed(
                "'nodes': [{'children': [1, 2, 3, 4]}, {'mesh': 1, 'matrix': [1, 0, 0, 0, 0.7, 2, 0, 0, 0.1, 0.4, -1, 0, 1, 2, 3, 1]},"
                        + "{'mesh': 1, 'matrix': [0, 0, 0, 0, 0, 0, 2, 0, 0, 1, 0, 0, 4, 0, 0, 1]}, {'mesh': 0, 'skin': 0}, {'translation': [0, 3, 0]}],"
                        + "'skins': [{'joints': [0, 4], 'inverseBindMatrices': "
                        + matrices(SAME, DOWN) + "}],"
                        + "'meshes': [{'primitives': [" + TWO_JOINTS + "]}, {'primitives': [" + TETRAHEDRON
                        + "]}], 'animations': [" + turning(0) + "]");
    }

    @Test
    void aStillBodyCutIntoFiveNodesWelds() {
        String piece =
                "{'primitives': [{'attributes': {'POSITION': <VEC3 f32 0 0 0  1 0 0  0 1 0  1 0 0  1 1 0  0 1 0>}}]}";
        Figure figure = posed("'scenes': [{'nodes': [0, 1, 2, 3, 4]}], 'meshes': [" + piece + "], 'nodes': "
                + IntStream.range(0, 5)
                        .mapToObj(i -> "{'mesh': 0, 'translation': [" + i + ", 0, 0]}")
                        .toList());
        assertThat(figure.points().count()).isEqualTo(12);
    }

    @Test
    void onlyTheDefaultSceneIsShownButSkinsReachBeyondIt() {
        Figure figure = posed("'scene': 1, 'scenes': [{'nodes': [0, 3]}, {'nodes': [2]}],"
                + "'nodes': [{'mesh': 0, 'translation': [0, 4, 0], 'children': [1]}, {}, {'mesh': 0, 'skin': 0}, {'mesh': 0}],"
                + "'skins': [{'joints': [1, 1]}], 'meshes': [{'primitives': [" + TWO_JOINTS + "]}], 'animations': ["
                + turning(3) + "]");
        assertThat(figure.meshes()).hasSize(1);
        assertThat(figure.skeleton().size()).isEqualTo(3);
    }

    @Test
    void aChainDeeperThanTheStackIsReadAndWritten() {
        String chain = IntStream.range(1, 30_000)
                .mapToObj(child -> "{'children': [" + child + "]}")
                .collect(Collectors.joining(","));
        Figure figure = disk.open(Sketch.write(
                folder, "'nodes': [" + chain + ", {'mesh': 0}], 'meshes': [{'primitives': [" + TETRAHEDRON + "]}]"));
        assertThat(disk.open(disk.save(figure, folder.resolve("deep.glb")))
                        .skeleton()
                        .size())
                .isEqualTo(30_000);
    }

    @Test
    void randomRigsPoseAsSpecified() {
        for (int seed = 0; seed < Checkout.count(25, 400); seed++) {
            posed(Sketch.write(folder.resolve("seed-" + seed), randomRig(new Random(seed))));
        }
    }

    private static String randomRig(Random random) {
        int[] parents =
                IntStream.range(0, 8).map(node -> random.nextInt(node + 1) - 1).toArray();
        List<String> nodes = IntStream.range(0, parents.length)
                .mapToObj(node -> "{'children': %s, 'translation': %s, 'rotation': %s, 'scale': %s%s}"
                        .formatted(
                                childrenOf(node, parents),
                                random.doubles(3, -2, 2).boxed().toList(),
                                random.doubles(4, -1, 1).boxed().toList(),
                                random.doubles(3, 0.5, 1.5)
                                        .map(scale -> random.nextInt(6) == 0 ? -scale : scale)
                                        .boxed()
                                        .toList(),
                                List.of(", 'mesh': 1", ", 'mesh': 0, 'skin': 0", ", 'mesh': 2, 'skin': 1", "")
                                        .get(node % 4)))
                .toList();
        List<String> skins = IntStream.range(0, 2)
                .mapToObj(_ -> "{'joints': %s, 'inverseBindMatrices': %s}"
                        .formatted(
                                random.ints(2, 0, parents.length).boxed().toList(),
                                matrices(
                                        new Matrix4d()
                                                .rotationX(random.nextDouble())
                                                .translate(1, 2, 3),
                                        new Matrix4d().scaling(1, -2, random.nextDouble(0.5, 2)))))
                .toList();
        return "'scenes': [{'nodes': %s}], 'nodes': %s, 'skins': %s, 'animations': [%s, %s], 'meshes': %s"
                .formatted(
                        childrenOf(-1, parents),
                        nodes,
                        skins,
                        turning(random.nextInt(parents.length)),
                        clip(random.nextInt(parents.length), "scale", "VEC3", "1 1 1  -2 0.5 3"),
                        List.of(TWO_JOINTS, TETRAHEDRON, TWO_JOINTS.replace(".5 .5", "0 0")).stream()
                                .map(primitive -> "{'primitives': [" + primitive + "]}")
                                .toList());
    }

    private static List<Integer> childrenOf(int parent, int[] parents) {
        return IntStream.range(0, parents.length)
                .filter(node -> parents[node] == parent)
                .boxed()
                .toList();
    }
}
