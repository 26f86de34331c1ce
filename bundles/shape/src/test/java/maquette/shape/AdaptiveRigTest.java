package maquette.shape;

import static maquette.deform.Distances.at;
import static maquette.deform.Distances.between;
import static maquette.deform.Distances.map;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.api.files.OpenOptions;
import maquette.api.shape.Blend;
import maquette.api.shape.Layer;
import maquette.api.shape.Shaped;
import maquette.api.shape.Side;
import maquette.deform.DeformationService;
import maquette.deform.ReferenceBackend;
import maquette.deform.Rigs;
import maquette.files.DiskFigureFiles;
import maquette.format.gltf.GltfImporter;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Offsets;
import maquette.mesh.Pose;
import maquette.testing.Shared;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdaptiveRigTest {

    @ParameterizedTest
    @CsvSource({"CesiumMan, 0.5", "CesiumMan, 2", "RiggedFigure, 2", "RiggedSimple, 0.5"})
    void aClipOnAScaledBodyIsTheScaledClip(String sample, float scale) {
        Figure figure = open(Shared.path("data/gltf/" + sample + "/glTF-Binary/" + sample + ".glb"));
        Offsets growth = Rigs.shape("", figure, at -> at).offsets();
        Figure scaled = shape(figure, Layer.of(growth, scale - 1)).baked();
        float size = Bounds.of(scaled.points().positions()).size();
        for (float time : new float[] {0.2f, 0.9f}) {
            assertThat(between(played(scaled, time), map(played(figure, time), at -> at.mul(scale))))
                    .isLessThan(1e-4f * size);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 2})
    void jointsStayInsideABodyThatIsStretchedOrSquashed(float height) throws IOException {
        Figure figure = open(Shared.benchmarkFigure(0));
        Offsets stretch = Rigs.shape("", figure, at -> at.mul(0, 1, 0)).offsets();
        assertJointsStayInside(figure, shape(figure, Layer.of(stretch, height - 1)));
    }

    @Test
    void aRootOnTheBackGoesUpWithTheHips() throws IOException {
        Figure figure = open(Shared.benchmarkFigure(0));
        int root = joint(figure, "root");
        Offsets lift = Rigs.shape("", figure, at -> at.set(0, Math.clamp(at.y + 0.8f, 0, 0.5f), 0))
                .offsets();
        Vector3f moved = place(shape(figure, Layer.of(lift, 1)).pose(), root).sub(place(new Pose(figure), root));
        assertThat(moved.distance(0, 0.5f, 0)).isLessThan(1e-4f);
    }

    @Test
    void jointsStayInsideEveryWholeBodyShape() throws IOException {
        Figure figure = open(Shared.benchmarkFigure(0));
        figure.shapes().stream()
                .limit(8)
                .forEach(body -> assertJointsStayInside(figure, shape(figure, Layer.of(body.offsets(), 1))));
    }

    @Test
    void longerArmsMaskedToOneArmMoveThatArmsJointsAndNoOthers() throws IOException {
        Figure figure = open(Shared.benchmarkFigure(0));
        int shoulder = joint(figure, "upperarm01.L");
        float start = place(new Pose(figure), shoulder).x;
        Offsets longer = Rigs.shape(
                        "", figure, at -> at.set(Math.copySign(Math.max(Math.abs(at.x) - start, 0), at.x) / 2, 0, 0))
                .offsets();
        float[] mask = new float[figure.points().count()];
        for (int point = 0; point < mask.length; point++) {
            mask[point] = descends(figure, figure.points().influences().heaviest(point), shoulder) ? 1 : 0;
        }
        Pose before = new Pose(figure);
        Pose after = shape(figure, new Layer(longer, Offsets.NONE, mask, 1, Blend.ADD, Side.AS_MADE))
                .pose();
        for (int joint = 0; joint < figure.skeleton().size(); joint++) {
            Vector3f moved = place(after, joint).sub(place(before, joint));
            String name = figure.skeleton().joint(joint).name();
            if (descends(figure, joint, shoulder)) {
                assertThat(moved.distance((place(before, joint).x - start) / 2, 0, 0))
                        .as(name)
                        .isLessThan(0.01f);
            } else {
                // That arm's own shoulder sees the top of it.
                assertThat(moved.length()).as(name).isLessThan(name.equals("shoulder01.L") ? 1e-3f : 1e-6f);
            }
        }
    }

    @Test
    void theShapedBodyIsTheNewRestPose() throws IOException {
        Figure figure = open(Shared.benchmarkFigure(0));
        Figure baked =
                shape(figure, Layer.of(figure.shapes().getFirst().offsets(), 1)).baked();
        assertThat(between(deformed(baked, new Pose(baked), 10), figure.shaped(0)))
                .isLessThan(2e-5f);
    }

    /** Judged on the limbs and the spine, by how many times the surface winds round each joint. */
    private static void assertJointsStayInside(Figure figure, Shaped shaped) {
        int[] triangles = figure.pointTriangles();
        Pose pose = shaped.pose();
        int judged = 0;
        for (int joint = 0; joint < figure.skeleton().size(); joint++) {
            String name = figure.skeleton().joint(joint).name();
            if (name.matches("(upper|lower|wrist|finger|foot|spine|neck|head|pelvis|clavicle|shoulder).*")) {
                assertThat(winding(shaped.positions(), triangles, place(pose, joint)))
                        .as(name)
                        .isGreaterThan(0.9);
                judged++;
            }
        }
        assertThat(judged).isGreaterThan(60);
    }

    private static double winding(float[] positions, int[] triangles, Vector3f place) {
        double solidAngle = 0;
        for (int corner = 0; corner < triangles.length; corner += 3) {
            Vector3f a = at(positions, triangles[corner]).sub(place).normalize();
            Vector3f b = at(positions, triangles[corner + 1]).sub(place).normalize();
            Vector3f c = at(positions, triangles[corner + 2]).sub(place).normalize();
            solidAngle += 2 * Math.atan2(a.dot(b.cross(c, new Vector3f())), 1 + a.dot(b) + b.dot(c) + c.dot(a));
        }
        return solidAngle / (4 * Math.PI);
    }

    private static boolean descends(Figure figure, int joint, int ancestor) {
        return joint == ancestor
                || (joint > ancestor
                        && descends(figure, figure.skeleton().joint(joint).parent(), ancestor));
    }

    private static int joint(Figure figure, String name) {
        return IntStream.range(0, figure.skeleton().size())
                .filter(joint -> figure.skeleton().joint(joint).name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Vector3f place(Pose pose, int joint) {
        return pose.world(joint).getTranslation(new Vector3f());
    }

    private static Shaped shape(Figure figure, Layer layer) {
        return new ShapingService().shaper(figure).shape(List.of(layer));
    }

    private static float[] played(Figure figure, float time) {
        var pose = new Pose(figure);
        pose.sample(figure.clips().getFirst(), time);
        return deformed(figure, pose, 0);
    }

    private static float[] deformed(Figure figure, Pose pose, int steps) {
        return new ReferenceBackend()
                .open(new DeformationService().bind(figure, steps))
                .deform(pose)
                .read()
                .pointPositions();
    }

    private static Figure open(Path file) {
        return new DiskFigureFiles(Map.of("glb", new GltfImporter()), Map.of())
                .open(file, OpenOptions.DEFAULT, _ -> {});
    }
}
