package maquette.omnipoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import maquette.api.omnipoint.Locator;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.OmniPoint.InWorld;
import maquette.api.omnipoint.OmniPoint.Kind;
import maquette.api.omnipoint.OmniPoints;
import maquette.api.omnipoint.Triple;
import maquette.deform.Rigs;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CarrierTest {
    private static final Figure TUBE = Rigs.rigged(Rigs.tube(24, 41, 0.08f, 1), 4, 0.1f);

    private final OmniPoints points = new OmniPointService();

    @Test
    void matchesThroughMorphUvsWhereBothHaveThem() {
        Figure coarse = withMorphUvs(Rigs.rigged(Rigs.sheet(5), 2, 0.1f));
        Figure warped = moved(withMorphUvs(Rigs.rigged(Rigs.sheet(41), 2, 0.1f)), at -> at.mul(at.x, 1, 1));
        assertThat(carried(new Vector3f(0.5f, 0.3f, 0.02f), Kind.SURFACE, coarse, warped)
                        .distance(0.25f, 0.3f, 0.02f))
                .isLessThan(1e-4f);
    }

    @Test
    void matchesByRelativePositionOtherwise() {
        Figure large = moved(
                Rigs.rigged(Rigs.tube(37, 30, 0.08f, 2), 4, 0.1f),
                at -> at.mul(2).add(1, 0, 0));
        assertThat(carried(new Vector3f(0, 0.3f, 0.09f), Kind.SURFACE, TUBE, large)
                        .distance(1, 0.6f, 0.17f))
                .isLessThan(0.005f);
    }

    @Test
    void findsTheMeshThatReplacedItsOwn() {
        var start = new Vector3f(0.05f, 0.9f, -0.07f);
        assertThat(carried(start, Kind.SURFACE, TUBE, Rigs.cut(TUBE, 1)).distance(start))
                .isLessThan(1e-5f);
    }

    @Test
    void givesAPointWhoseJointIsGoneToAnother() {
        var start = new Vector3f(0.02f, 0.8f, 0);
        Figure stiff = Rigs.rigged(Rigs.tube(24, 41, 0.08f, 1), 2, 0.1f);
        assertThat(carried(start, Kind.JOINT, TUBE, stiff).distance(start)).isLessThan(1e-5f);
    }

    @Test
    void keepsWhatBothFiguresShare() {
        Locator locator = points.atRest(TUBE);
        for (Kind kind : Kind.values()) {
            List<OmniPoint> point = List.of(locator.convert(new InWorld(new Triple(0.1f, 0.4f, 0)), kind));
            assertThat(points.carry(point, TUBE, moved(TUBE, at -> at.mul(3)))).isEqualTo(point);
        }
    }

    private Vector3f carried(Vector3f position, Kind kind, Figure from, Figure to) {
        OmniPoint point = points.atRest(from).convert(new InWorld(Triple.of(position)), kind);
        OmniPoint carried = points.carry(List.of(point), from, to).getFirst();
        assertThat(carried.kind()).isEqualTo(kind);
        return points.atRest(to).position(carried);
    }

    private static Figure moved(Figure figure, UnaryOperator<Vector3f> move) {
        float[] positions = figure.points().positions().clone();
        for (int point = 0; point < figure.points().count(); point++) {
            Vectors.set(positions, point, move.apply(Vectors.get(positions, point, new Vector3f())));
        }
        return figure.withPoints(figure.points().withPositions(positions));
    }

    private static Figure withMorphUvs(Figure sheet) {
        float[] uvs = new float[2 * sheet.points().count()];
        for (int point = 0; point < sheet.points().count(); point++) {
            System.arraycopy(sheet.points().positions(), 3 * point, uvs, 2 * point, 2);
        }
        Mesh mesh = sheet.meshes().getFirst();
        return sheet.withMeshes(
                List.of(mesh.withVertices(mesh.vertices().withUvs(List.of(new float[uvs.length], uvs)))));
    }
}
