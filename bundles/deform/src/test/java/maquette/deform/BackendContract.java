package maquette.deform;

import static maquette.deform.Distances.at;
import static maquette.deform.Distances.between;
import static maquette.deform.Distances.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import maquette.api.deform.Batch;
import maquette.api.deform.Binding;
import maquette.api.deform.DeformBackend;
import maquette.api.deform.Deformer;
import maquette.api.deform.Surface;
import maquette.deform.Rigs.Skin;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Normals;
import maquette.mesh.Pose;
import maquette.mesh.Rings;
import maquette.mesh.Rows;
import maquette.mesh.SurfaceFrame;
import maquette.mesh.Transform;
import maquette.mesh.Vectors;
import maquette.mesh.Vertices;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** What every back end must do. A back end's test extends this; figures here are about a metre in size. */
public abstract class BackendContract {
    private static final String SEED = "20140809";

    protected abstract DeformBackend backend();

    @Property(seed = SEED, shrinking = ShrinkingMode.OFF)
    public void agreesWithTheReference(@ForAll long seed, @ForAll @IntRange(max = 40) int steps) {
        Figure figure = seed % 3 == 0 ? Rigs.faceted(Rigs.limb(seed)) : Rigs.limb(seed);
        Pose pose = shaped(Rigs.bent(figure, seed), seed);
        Surface.Host expected =
                new ReferenceBackend().open(bind(figure, steps)).deform(pose).read();
        try (Deformer deformer = backend().open(bind(figure, steps))) {
            Surface.Host actual = deformer.deform(pose).read();
            assertThat(between(actual.pointPositions(), expected.pointPositions()))
                    .isLessThan(2e-5f);
            assertThat(between(actual.wedgeNormals(), expected.wedgeNormals())).isLessThan(2e-3f);
        }
    }

    @Example
    public void probesWhatAWholeReadGives() {
        Figure figure = Rigs.limb(5);
        int[] points = {17, 0, figure.points().count() - 1, 17};
        try (Deformer deformer = backend().open(bind(figure, 10))) {
            Surface surface = deformer.deform(Rigs.bent(figure, 5));
            assertThat(surface.probe(points))
                    .isEqualTo(Vectors.select(surface.read().pointPositions(), 3, points));
            assertThat(surface.probe(new int[0])).isEmpty();
        }
    }

    @Example
    public void agreesWithTheReferenceOnALargeFigure() {
        Figure plain = Rigs.rigged(Rigs.tube(61, 347, 0.08f, 1), 3, 0.05f);
        Figure figure = plain.withShapes(List.of(Rigs.shape("swell", plain, at -> at.mul(0.3f, 0, 0.1f))));
        Pose pose = shaped(Rigs.bent(figure, 1), 1);
        Surface.Host expected =
                new ReferenceBackend().open(bind(figure, 10)).deform(pose).read();
        assertThat(between(positions(figure, 10, pose), expected.pointPositions()))
                .isLessThan(1e-5f);
    }

    @Property(seed = SEED, shrinking = ShrinkingMode.OFF)
    public void givesBackTheShapedRestPose(@ForAll long seed, @ForAll @IntRange(max = 200) int steps) {
        Figure figure = Rigs.limb(seed);
        Pose pose = shaped(new Pose(figure), seed);
        float[] expected = figure.points().positions().clone();
        figure.shapes().get(0).offsets().addTo(expected, pose.weights()[0]);
        figure.shapes().get(1).offsets().addTo(expected, pose.weights()[1]);
        assertThat(between(positions(figure, steps, pose), expected)).isLessThan(1e-5f);
    }

    @Property(seed = SEED, shrinking = ShrinkingMode.OFF)
    public void movesTurnsScalesAndMirrorsWithTheWholeSkeleton(@ForAll long seed) {
        var random = new Random(seed);
        float scale = List.of(0.01f, 1f, 100f).get(random.nextInt(3));
        var whole = new Transform(
                new Vector3f(random.nextFloat(), 2, -1).mul(scale),
                new Quaternionf().rotateXYZ(random.nextFloat(6), random.nextFloat(6), 1),
                new Vector3f(random.nextBoolean() ? scale : -scale, scale, scale));
        Figure figure = Rigs.limb(seed);
        Pose pose = Rigs.bent(figure, seed);
        Figure before = snapshot(figure, 10, pose);
        pose.setJoint(0, whole);
        Figure after = snapshot(figure, 10, pose);

        Matrix4f matrix = whole.toMatrix(new Matrix4f());
        assertThat(between(after.points().positions(), map(before.points().positions(), matrix::transformPosition)))
                .isLessThan(2e-5f * scale);
        float[] turned =
                map(normals(before), normal -> matrix.transformDirection(normal).normalize());
        assertThat(between(normals(after), turned)).isLessThan(2e-3f);
        assertThat(between(normals(after), windingNormals(after))).isLessThan(2e-3f);
    }

    @Example
    public void skinsWithEveryInfluence() {
        Figure figure = Rigs.rigged(Rigs.tube(6, 12, 0.1f, 1), 11, 3);
        Pose pose = Rigs.bent(figure, 1);
        float[] posed = positions(figure, 0, pose);
        for (int point = 0; point < figure.points().count(); point++) {
            var expected = new Vector3f();
            for (int joint = 0; joint < 11; joint++) {
                Vector3f local = figure.skeleton()
                        .joint(joint)
                        .inverseBind()
                        .transformPosition(at(figure.points().positions(), point));
                expected.fma(
                        figure.points().influences().weight(point, joint),
                        pose.world(joint).transformPosition(local));
            }
            assertThat(figure.points().influences().joints().size(point)).isEqualTo(11);
            assertThat(at(posed, point).distance(expected)).isLessThan(1e-6f);
        }
    }

    @Example
    public void smoothsAJointThatSkinningTears() {
        Figure figure = Rigs.rigged(Rigs.tube(24, 60, 0.08f, 1), 2, 1e-4f);
        var pose = new Pose(figure);
        Rigs.turn(pose, 1, new Quaternionf().rotateZ(1.2f));
        assertThat(longestEdge(figure, positions(figure, 10, pose)))
                .isLessThan(0.7f * longestEdge(figure, positions(figure, 0, pose)));
    }

    @Property(seed = SEED, shrinking = ShrinkingMode.OFF)
    public void actsOnCoarseAndThinLimbsWithoutSpikes(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int steps) {
        var random = new Random(seed);
        Skin limb = Rigs.tube(random.nextInt(3, 7), random.nextInt(3, 14), random.nextFloat(0.005f, 0.15f), seed);
        Figure figure = Rigs.rigged(limb, random.nextInt(2, 5), 0.05f);
        Pose pose = Rigs.bent(figure, seed);
        float[] skinned = positions(figure, 0, pose);
        float[] mushed = positions(figure, steps, pose);
        assertThat(between(skinned, mushed)).isBetween(1e-4f, 0.2f);
        assertThat(Distances.spike(skinned, mushed, rings(figure))).isLessThan(0.6f);
    }

    @Example
    public void survivesDegenerateSurfaces() {
        Skin tube = Rigs.tube(8, 12, 0.1f, 1);
        Skin loose = new Skin(new float[] {0.3f, 0.5f, 0, 0.3f, 0.5f, 0, 0.3f, 0.6f, 0}, new int[0]);
        int extra = tube.positions().length / 3;
        int[] doubled = IntStream.range(0, tube.triangles().length)
                .map(corner -> tube.triangles()[tube.triangles().length - 1 - corner])
                .toArray();
        for (Skin skin : List.of(
                tube.plus(loose),
                tube.plus(loose).withTriangles(extra, extra + 1, extra + 2, 40, 40, 41, 3, 3, 3),
                tube.plus(loose).withTriangles(40, 48, extra),
                tube.withTriangles(doubled),
                Rigs.sheet(9),
                new Skin(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[] {0, 1, 2}),
                new Skin(new float[12], new int[] {0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2}),
                loose,
                new Skin(new float[0], new int[0]))) {
            Figure figure = Rigs.rigged(skin, 3, 0.1f);
            Pose pose = Rigs.bent(figure, 2);
            for (int steps : new int[] {10, 200}) {
                Figure posed = snapshot(figure, steps, pose);
                assertThat(between(normals(posed), map(normals(posed), Vector3f::normalize)))
                        .isLessThan(1e-5f);
                assertThat(Distances.spike(
                                positions(figure, 0, pose), posed.points().positions(), rings(figure)))
                        .isLessThan(0.5f);
                assertThat(between(positions(figure, steps, new Pose(figure)), skin.positions()))
                        .isLessThan(1e-5f);
            }
        }
    }

    @Example
    public void shrinksToAPointWithAJointScaledToNothing() {
        Figure figure = Rigs.limb(5);
        var pose = new Pose(figure);
        pose.setJoint(0, new Transform(new Vector3f(), new Quaternionf(), new Vector3f()));
        Figure posed = snapshot(figure, 10, pose);
        assertThat(between(
                        posed.points().positions(),
                        new float[3 * figure.points().count()]))
                .isZero();
        assertThat(between(normals(posed), map(normals(posed), Vector3f::normalize)))
                .isLessThan(1e-5f);
    }

    @Example
    public void leavesOpenBordersAndRigidPropsToTheSkin() {
        Figure sheet = Rigs.rigged(Rigs.sheet(9), 2, 0.1f);
        Pose bent = Rigs.bent(sheet, 3);
        float[] skinned = positions(sheet, 0, bent);
        float[] mushed = positions(sheet, 10, bent);
        for (int point = 0; point < 81; point++) {
            if (point % 9 % 8 == 0 || point / 9 % 8 == 0) {
                assertThat(at(mushed, point).distance(at(skinned, point))).isLessThan(1e-6f);
            }
        }
        assertThat(between(skinned, mushed)).isGreaterThan(1e-3f);

        Figure prop = Rigs.rigged(Rigs.tube(4, 3, 0.1f, 1), 1, 1);
        var squashed = new Pose(prop);
        squashed.setJoint(0, new Transform(new Vector3f(), new Quaternionf(), new Vector3f(3, 1, 0.2f)));
        assertThat(between(positions(prop, 10, squashed), map(prop.points().positions(), at -> at.mul(3, 1, 0.2f))))
                .isLessThan(1e-6f);
    }

    @Example
    public void deformsABodyCutIntoFiveMeshesAsOne() {
        Figure whole = Rigs.limb(7);
        Figure cut = Rigs.cut(whole, 5);
        Pose pose = shaped(Rigs.bent(whole, 7), 7);
        Figure posedWhole = snapshot(whole, 10, pose);
        Figure posedCut = snapshot(cut, 10, pose);
        assertThat(cut.points().count()).isEqualTo(whole.points().count());
        int corner = 0;
        for (Mesh piece : posedCut.meshes()) {
            for (int vertex : piece.triangles()) {
                int twin = whole.meshes().getFirst().triangles()[corner++];
                Vector3f position =
                        at(posedCut.points().positions(), piece.vertices().points()[vertex]);
                assertThat(position.distance(at(posedWhole.points().positions(), twin)))
                        .isLessThan(1e-4f);
                assertThat(at(piece.vertices().normals(), vertex).distance(at(normals(posedWhole), twin)))
                        .isLessThan(1e-2f);
            }
        }
    }

    @Example
    public void keepsHardEdgesHardInAnyPose() {
        Figure figure = Rigs.faceted(Rigs.limb(4));
        assertThat(between(normals(snapshot(figure, 10, new Pose(figure))), normals(figure)))
                .isLessThan(1e-4f);

        Figure box = Rigs.faceted(Rigs.rigged(Rigs.tube(4, 2, 0.3f, 1), 2, 0.1f));
        Figure posed = snapshot(box, 10, Rigs.bent(box, 1));
        // The two halves of a side share a normal, and the pose twists them a little apart.
        assertThat(between(normals(posed), windingNormals(posed))).isLessThan(0.15f);
    }

    @Example
    public void carriesCustomNormalsAlong() {
        Figure plain = Rigs.rigged(Rigs.tube(12, 40, 0.08f, 1), 2, 0.02f);
        Mesh mesh = plain.meshes().getFirst();
        float[] leaning = map(normals(plain), normal -> normal.add(0, 0.8f, 0).normalize());
        Figure figure =
                plain.withMeshes(List.of(mesh.withVertices(mesh.vertices().withNormals(leaning, null))));
        var pose = new Pose(figure);
        var turn = new Quaternionf().rotateXYZ(0.6f, 0.9f, 0);
        Rigs.turn(pose, 1, turn);
        float[] posed = normals(snapshot(figure, 10, pose));
        int belowTheJoint = 3 * 12;
        int aboveTheJoint = 36 * 12;
        assertThat(at(posed, belowTheJoint).distance(at(leaning, belowTheJoint)))
                .isLessThan(1e-4f);
        assertThat(at(posed, aboveTheJoint).distance(at(leaning, aboveTheJoint).rotate(turn)))
                .isLessThan(1e-4f);
    }

    @Example
    public void changesNormalsOnlyWhereAShapeMoves() {
        Figure figure = Rigs.limb(11);
        var pose = new Pose(figure);
        pose.setShape("nose", 1);
        Figure shaped = snapshot(figure, 10, pose);
        assertThat(between(normals(shaped), normals(figure))).isGreaterThan(0.1f);
        assertThat(between(normals(shaped), windingNormals(shaped))).isLessThan(1e-3f);
        for (int point = 0; point < figure.points().count(); point++) {
            if (at(figure.points().positions(), point).y < 0.7f) {
                assertThat(at(normals(shaped), point).distance(at(normals(figure), point)))
                        .isCloseTo(0, within(1e-4f));
            }
        }
    }

    @Property(seed = SEED, shrinking = ShrinkingMode.OFF, tries = 10)
    public void remembersNothingOfEarlierFrames(@ForAll long seed) {
        Figure figure = Rigs.limb(seed);
        Binding binding = bind(figure, 10);
        try (Deformer played = backend().open(binding)) {
            for (int frame = 0; frame < 5; frame++) {
                Pose pose = Rigs.bent(figure, seed + frame);
                pose.setShape(frame % 2, frame < 3 ? 0.4f * frame : 0);
                Surface surface = played.deform(pose);
                try (Deformer fresh = backend().open(binding)) {
                    float[] expected = fresh.deform(pose).read().pointPositions();
                    fresh.deform(new Pose(figure));
                    assertThat(surface.read().pointPositions()).isEqualTo(expected);
                }
            }
        }
    }

    @Example
    public void rebindsOnNewRestPositions() {
        Figure figure = Rigs.limb(3);
        Pose pose = Rigs.bent(figure, 3);
        try (Deformer deformer = backend().open(bind(figure, 10))) {
            deformer.deform(pose);
            deformer.setRest(figure.shaped(0));
            float[] moved = deformer.deform(pose).read().pointPositions();
            pose.setShape(0, 1);
            assertThat(between(moved, positions(figure, 10, pose))).isLessThan(1e-5f);
        }
    }

    @Property(seed = SEED, tries = 8, shrinking = ShrinkingMode.OFF)
    public void keepsClothAndPinsOnTheMushedSurface(@ForAll long seed) {
        Figure body = Rigs.limb(seed);
        Figure dressed = Outfits.dressed(body);
        int count = body.points().count();
        Pose pose = shaped(Rigs.bent(body, seed), seed);
        float[] posed = positions(dressed, 10, pose);

        float[] bare = positions(body, 10, pose);
        assertThat(between(Arrays.copyOf(posed, 3 * count), bare)).isLessThan(1e-6f);
        assertThat(between(Arrays.copyOfRange(posed, 3 * count, 6 * count), bare))
                .isLessThan(1e-6f);
        int[] triangles = dressed.pointTriangles();
        for (int pin = 0; pin < count; pin++) {
            Matrix4f frame = SurfaceFrame.at(Outfits.placeOf(pin, dressed), posed, triangles, new Matrix4f());
            assertThat(at(posed, 2 * count + pin).distance(frame.transformPosition(Outfits.PIN, new Vector3f())))
                    .isLessThan(1e-5f);
        }
    }

    @Example
    public void scalesAndMirrorsPinsAndTakesTheirPlacesFromANewRest() {
        Figure figure = Outfits.dressed(Rigs.limb(3));
        var whole = new Transform(new Vector3f(1, 2, 3), new Quaternionf().rotateXYZ(1, 2, 3), new Vector3f(-2, 2, 2));
        var pose = new Pose(figure);
        pose.setJoint(0, whole);
        float[] stout = map(figure.points().positions(), at -> at.mul(1.5f, 1, 1.2f));
        try (Deformer deformer = backend().open(bind(figure, 10))) {
            deformer.deform(pose);
            deformer.setRest(stout);
            float[] expected = map(stout, whole.toMatrix(new Matrix4f())::transformPosition);
            assertThat(between(deformer.deform(pose).read().pointPositions(), expected))
                    .isLessThan(1e-4f);
        }
    }

    @Example
    public void givesEachMemberOfABatchWhatItWouldGetAlone() {
        Binding binding = bind(Outfits.dressed(Rigs.limb(6)), 10);
        try (Batch batch = backend().openBatch(binding, 5)) {
            assertMembersAsAlone(binding, batch, 5);
        }
    }

    /** Over frames in which all, some and none of the members change their weights or their rest positions. */
    protected void assertMembersAsAlone(Binding binding, Batch batch, int size) {
        Figure figure = binding.figure();
        float[][] rests = new float[size][];
        Arrays.fill(rests, figure.points().positions());
        int[] points = {3, figure.points().count() - 1};
        try (Deformer alone = backend().open(binding)) {
            for (int frame = 0; frame < 4; frame++) {
                if (frame == 2) {
                    rests[size - 1] = map(rests[0], at -> at.mul(1.3f, 1, 0.8f));
                    batch.setRest(size - 1, rests[size - 1]);
                }
                List<Pose> poses = new ArrayList<>();
                for (int member = 0; member < size; member++) {
                    boolean reshaped = frame > 0 && member % 2 == 1;
                    poses.add(shaped(Rigs.bent(figure, size * frame + member), reshaped ? -member : member));
                }
                List<Surface> surfaces = batch.deform(poses);
                assertThat(surfaces).hasSize(size);
                for (int member = 0; member < size; member++) {
                    alone.setRest(rests[member]);
                    Surface.Host expected = alone.deform(poses.get(member)).read();
                    Surface actual = surfaces.get(member);
                    assertThat(actual.read().pointPositions()).isEqualTo(expected.pointPositions());
                    assertThat(actual.read().wedgeNormals()).isEqualTo(expected.wedgeNormals());
                    assertThat(actual.probe(points)).isEqualTo(expected.probe(points));
                }
            }
        }
    }

    protected static Binding bind(Figure figure, int steps) {
        return new DeformationService().bind(figure, steps);
    }

    private Figure snapshot(Figure figure, int steps, Pose pose) {
        var service = new DeformationService();
        DeformBackend backend = backend();
        service.addBackend(backend);
        return service.snapshot(bind(figure, steps), pose, backend.name());
    }

    private float[] positions(Figure figure, int steps, Pose pose) {
        try (Deformer deformer = backend().open(bind(figure, steps))) {
            return deformer.deform(pose).read().pointPositions();
        }
    }

    private static Pose shaped(Pose pose, long seed) {
        var random = new Random(seed);
        for (int shape = 0; shape < pose.weights().length; shape++) {
            pose.setShape(shape, random.nextFloat(-0.5f, 1));
        }
        return pose;
    }

    private static float[] normals(Figure figure) {
        return figure.meshes().getFirst().vertices().normals();
    }

    private static float[] windingNormals(Figure figure) {
        Mesh mesh = figure.meshes().getFirst();
        Vertices vertices = mesh.vertices();
        return Normals.smooth(figure.points().select(vertices.points()).positions(), mesh.triangles());
    }

    private static Rows rings(Figure figure) {
        return Rings.of(figure.pointTriangles(), figure.points().count());
    }

    /** Among the edges that run along the limb's middle. */
    private static float longestEdge(Figure figure, float[] positions) {
        int[] corners = figure.pointTriangles();
        float longest = 0;
        for (int corner = 0; corner < corners.length; corner++) {
            if (Math.abs(at(figure.points().positions(), corners[corner]).y - 0.5f) < 0.3f) {
                longest = Math.max(
                        longest, at(positions, corners[corner]).distance(at(positions, corners[Rings.next(corner)])));
            }
        }
        return longest;
    }
}
