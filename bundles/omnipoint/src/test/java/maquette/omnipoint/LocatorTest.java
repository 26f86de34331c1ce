package maquette.omnipoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import maquette.api.Failure;
import maquette.api.deform.Deformer;
import maquette.api.deform.Layout;
import maquette.api.deform.Surface;
import maquette.api.gpu.Handle;
import maquette.api.omnipoint.Locator;
import maquette.api.omnipoint.Name;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.OmniPoint.AlongBone;
import maquette.api.omnipoint.OmniPoint.AtJoint;
import maquette.api.omnipoint.OmniPoint.InWorld;
import maquette.api.omnipoint.OmniPoint.Kind;
import maquette.api.omnipoint.OmniPoint.OnSurface;
import maquette.api.omnipoint.OmniPoints;
import maquette.api.omnipoint.Triple;
import maquette.deform.DeformationService;
import maquette.deform.ReferenceBackend;
import maquette.deform.Rigs;
import maquette.mesh.Bvh;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Pose;
import maquette.mesh.Skeleton;
import maquette.mesh.Transform;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

class LocatorTest {
    private static final Figure TUBE = Rigs.rigged(Rigs.tube(24, 41, 0.08f, 1), 4, 0.1f);

    private final OmniPoints points = new OmniPointService();

    @Property(seed = "1", shrinking = ShrinkingMode.OFF)
    void convertingDoesNotMoveAPoint(@ForAll long seed, @ForAll Kind first, @ForAll Kind second) {
        Figure figure = Rigs.cut(Rigs.limb(seed), 3);
        Pose pose = Rigs.bent(figure, seed);
        pose.setShape("swell", 0.7f);
        Vector3f start = somewhere(seed);
        for (Locator locator : List.of(points.atRest(figure), posed(figure, pose))) {
            OmniPoint point = locator.convert(locator.convert(new InWorld(Triple.of(start)), first), second);
            assertThat(point.kind()).isEqualTo(second);
            assertThat(locator.position(point).distance(start)).isLessThan(2e-6f);
        }
    }

    @Property(seed = "2", shrinking = ShrinkingMode.OFF)
    void allButWorldPointsMoveWithTheWholeFigure(@ForAll long seed, @ForAll Kind kind) {
        Vector3f start = somewhere(seed);
        OmniPoint point = points.atRest(TUBE).convert(new InWorld(Triple.of(start)), kind);
        var motion = new Transform(new Vector3f(1, 2, 3), new Quaternionf().rotateXYZ(1, 2, 3), new Vector3f(1));
        var pose = new Pose(TUBE);
        pose.setJoint(0, motion);
        Vector3f expected = kind == Kind.WORLD ? start : start.mulPosition(motion.toMatrix(new Matrix4f()));
        assertThat(posed(TUBE, pose).position(point).distance(expected)).isLessThan(2e-4f);
    }

    @Property(seed = "3", shrinking = ShrinkingMode.OFF)
    void surfacePointsStayOnTheirTriangleAtHalfAndDoubleHeight(@ForAll long seed, @ForAll boolean tall) {
        var point = (OnSurface) points.atRest(TUBE).snap(somewhere(seed), Kind.SURFACE);
        float[] rest = TUBE.points().positions().clone();
        for (int y = 1; y < rest.length; y += 3) {
            rest[y] *= tall ? 2 : 0.5f;
        }
        Pose pose = Rigs.bent(TUBE, seed);
        Deformer deformer = deformer(TUBE);
        deformer.setRest(rest);
        Surface surface = deformer.deform(pose);
        Vector3f position = points.posed(TUBE, pose, surface).position(point);
        assertThat(Bvh.of(surface.read().pointPositions(), TUBE.pointTriangles())
                        .nearest(position, 1e-6f, triangle -> triangle == point.triangle()))
                .isPresent();
    }

    @Example
    void snapsToTheNearestJointBoneAndSurface() {
        Locator locator = points.atRest(TUBE);
        var beside = new Vector3f(0.3f, 0.3f, 0);
        assertThat(locator.snap(beside, Kind.JOINT)).isEqualTo(new AtJoint(Name.of("joint1"), Triple.ZERO));
        var bone = (AlongBone) locator.snap(beside, Kind.BONE);
        assertThat(List.of(bone.head(), bone.tail())).containsExactly(Name.of("joint1"), Name.of("joint2"));
        assertThat(bone.fraction()).isCloseTo(0.2f, within(1e-6f));
        assertThat(locator.position(locator.snap(beside, Kind.SURFACE)).distance(beside))
                .isCloseTo(0.22f, within(1e-3f));
        OnSurface picked = locator.pick(beside, new Vector3f(-1, 0, 0)).orElseThrow();
        assertThat(locator.position(picked).distance(0.08f, 0.3f, 0)).isLessThan(1e-3f);
    }

    @Example
    void aBonePointKeepsItsShareOfABoneThatGrows() {
        var pose = new Pose(TUBE);
        pose.setJoint(2, Transform.at(new Vector3f(0, 0.75f, 0)));
        var point = new AlongBone(Name.of("joint1"), Name.of("joint2"), 0.5f, new Triple(0.1f, 0, 0));
        assertThat(posed(TUBE, pose).position(point)).isEqualTo(new Vector3f(0.1f, 0.625f, 0));
    }

    @Example
    void offsetsAreInMetresOnARigInCentimetresWhoseJointsShareAName() {
        var rest = new Transform(new Vector3f(0, 1, 0), new Quaternionf(), new Vector3f(0.01f));
        var second = new Joint("joint0", -1, rest, rest.toMatrix(new Matrix4f()).invert(), true);
        Figure figure = TUBE.withSkeleton(new Skeleton(List.of(TUBE.skeleton().joint(0), second)));
        var point = new AtJoint(new Name("joint0", 1), new Triple(0.5f, 0, 0));
        assertThat(points.atRest(figure).position(point).distance(0.5f, 1, 0)).isLessThan(1e-6f);
    }

    @Example
    void namesWhatIsGone() {
        Locator locator = points.atRest(TUBE);
        assertThatThrownBy(() -> locator.position(new AtJoint(Name.of("tail"), Triple.ZERO)))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("joint \"tail\"");
        assertThatThrownBy(() -> locator.position(new OnSurface(Name.of("wing"), 0, 0, 0, Triple.ZERO)))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("mesh \"wing\"");
        assertThatThrownBy(() -> locator.position(new OnSurface(Name.of("skin"), 99_999, 0, 0, Triple.ZERO)))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("triangle 99999 of the mesh \"skin\"");
    }

    @Example
    void asksADeviceOnceAndOnlyForCorners() {
        var pose = new Pose(TUBE);
        var device = new ProbeOnly(deformer(TUBE).deform(pose), new ArrayList<>());
        var point = new OnSurface(Name.of("skin"), 7, 0.2f, 0.3f, Triple.ZERO);
        points.posed(TUBE, pose, device).frames(List.of(point, new InWorld(Triple.ZERO), point));
        assertThat(device.asked).containsExactly(6);
    }

    private record ProbeOnly(Surface host, List<Integer> asked) implements Surface.Device {
        @Override
        public float[] probe(int[] points) {
            asked.add(points.length);
            return host.probe(points);
        }

        @Override
        public Layout layout() {
            return host.layout();
        }

        @Override
        public void finish() {}

        @Override
        public Host read() {
            throw new AssertionError("read back whole");
        }

        @Override
        public Handle positions() {
            throw new AssertionError("drawn");
        }

        @Override
        public Handle normals() {
            return positions();
        }
    }

    private Locator posed(Figure figure, Pose pose) {
        return points.posed(figure, pose, deformer(figure).deform(pose));
    }

    private static Deformer deformer(Figure figure) {
        return new ReferenceBackend().open(new DeformationService().bind(figure, 10));
    }

    private static Vector3f somewhere(long seed) {
        var random = new Random(seed);
        return new Vector3f(random.nextFloat(-0.3f, 0.3f), random.nextFloat(), random.nextFloat(-0.3f, 0.3f));
    }
}
