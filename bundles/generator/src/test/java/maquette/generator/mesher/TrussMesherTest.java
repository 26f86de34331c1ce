package maquette.generator.mesher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.generator.Distance;
import maquette.api.generator.Mesher;
import maquette.generator.Hull;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Rings;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrussMesherTest {
    private static final Distance SPHERE = (x, y, z) -> Math.sqrt(x * x + y * y + z * z) - 1;
    private static final Bounds BOX = new Bounds(new Vector3f(-1.5f), new Vector3f(1.5f));

    private final Mesher mesher = new TrussMesher();

    @Test
    void meshesASphereOnItsZeroSetWithTheEdgesAskedFor() {
        Figure sphere = mesher.mesh(SPHERE, BOX, 0.08f);
        assertThat(wellMade(sphere, 0).volume()).isCloseTo(4 * Math.PI / 3, withinPercentage(0.5));
        for (int point = 0; point < sphere.points().count(); point++) {
            assertThat(sphere.points().position(point, new Vector3f()).length()).isCloseTo(1, withinPercentage(0.02));
        }
        double meanEdge = Math.sqrt(4 * Math.PI / sphere.triangleCount() * 4 / Math.sqrt(3));
        assertThat(meanEdge).isCloseTo(0.08, withinPercentage(10));
    }

    @Test
    void meshesATorus() {
        Figure torus = mesher.mesh((x, y, z) -> Math.hypot(Math.hypot(x, z) - 1, y) - 0.35, BOX, 0.06f);
        assertThat(wellMade(torus, 1).volume()).isCloseTo(2 * Math.PI * Math.PI * 0.35 * 0.35, withinPercentage(1));
    }

    @Test
    void meshesABodyOfSmoothUnionsAlwaysAlike() {
        Figure body = Dolls.mesh(Dolls.person(45), 0.018f);
        wellMade(body, 0);
        Figure again = Dolls.mesh(Dolls.person(45), 0.018f);
        assertThat(again.points().positions()).isEqualTo(body.points().positions());
        assertThat(again.pointTriangles()).isEqualTo(body.pointTriangles());
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-3, 1, 1e3})
    void meshesAFunctionThatIsNoDistance(double slope) {
        Figure egg = mesher.mesh((x, y, z) -> slope * (x * x + 4 * y * y + 2 * z * z - 1), BOX, 0.06f);
        assertThat(wellMade(egg, 0).volume()).isCloseTo(4 * Math.PI / 3 / Math.sqrt(8), withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(floats = {1e-3f, 1e4f})
    void meshesAtAnySizeAndPlace(float radius) {
        var bounds = new Bounds(new Vector3f(48 * radius), new Vector3f(52 * radius));
        Figure sphere = mesher.mesh(
                (x, y, z) -> radius * SPHERE.at(x / radius - 50, y / radius - 50, z / radius - 50),
                bounds,
                radius / 10);
        float[] unit = sphere.points().positions().clone();
        for (int i = 0; i < unit.length; i++) {
            unit[i] = unit[i] / radius - 50;
        }
        assertThat(wellMade(sphere.withPoints(sphere.points().withPositions(unit)), 0)
                        .volume())
                .isCloseTo(4 * Math.PI / 3, withinPercentage(1));
    }

    @Test
    void closesASolidThatItsBoundsCutOff() {
        Figure dome = mesher.mesh(SPHERE, new Bounds(new Vector3f(-2, 0, -2), new Vector3f(2)), 0.07f);
        assertThat(wellMade(dome, 0).volume()).isCloseTo(2 * Math.PI / 3, withinPercentage(2));
    }

    @Test
    void staysClosedOnDetailThatIsTooFineForItsEdges() {
        Figure foam = mesher.mesh(
                (x, y, z) -> Math.sin(19 * x) * Math.sin(23 * y) + Math.sin(17 * z + 9 * x) + 0.8, BOX, 0.2f);
        assertThat(new Hull(foam.points().positions(), foam.pointTriangles()).openEdges())
                .isEmpty();
    }

    @Test
    void refusesWhatItCannotMesh() {
        assertRefused(SPHERE, 0.001f, "use longer edges");
        assertRefused((x, y, z) -> Math.sin(90 * x), 0.03f, "passes through more than 500000");
        assertRefused(SPHERE, 0, "above 0");
        assertRefused(SPHERE, Float.NaN, "above 0");
        assertRefused((x, y, z) -> 1, 0.1f, "no solid");
        assertRefused((x, y, z) -> Math.sqrt(x), 0.1f, "gives NaN at");
    }

    private void assertRefused(Distance solid, float edgeLength, String cause) {
        assertThatThrownBy(() -> mesher.mesh(solid, BOX, edgeLength))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(cause);
    }

    private static Hull wellMade(Figure figure, int genus) {
        var hull = new Hull(figure.points().positions(), figure.pointTriangles());
        assertThat(hull.faults()).isEmpty();
        assertThat(figure.points().count() - figure.triangleCount() / 2).isEqualTo(2 - 2 * genus);
        long sharp = IntStream.range(0, hull.triangles().length)
                .filter(corner -> degrees(hull, corner) < 25)
                .map(corner -> corner / 3)
                .distinct()
                .count();
        assertThat(sharp).as("triangles with an angle under 25 degrees").isLessThan(figure.triangleCount() / 100);
        return hull;
    }

    private static double degrees(Hull hull, int corner) {
        Vector3f at = position(hull, corner);
        int next = Rings.next(corner);
        return Math.toDegrees(position(hull, next)
                .sub(at)
                .angle(position(hull, Rings.next(next)).sub(at)));
    }

    private static Vector3f position(Hull hull, int corner) {
        return Vectors.get(hull.positions(), hull.triangles()[corner], new Vector3f());
    }
}
