package maquette.generator.cage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import maquette.generator.Hull;
import maquette.generator.clay.Ball;
import maquette.generator.clay.Warp;
import maquette.mesh.Figure;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CageTest {
    private static final Armature ARMATURE = new Armature().withPair("fin.L", Armature.ROOT, new Vector3f(1, 0, 0));
    private static final Ball BALL = new Ball(new Vector3f(0.3f, 0, 0), 0.1f);
    private static final Seam EQUATOR =
            Seam.ellipse(8, BALL.centre(), new Vector3f(0, 0, 0.1f), new Vector3f(0.1f, 0, 0), Map.of("fin.L", 1f));

    /** Half of the ball: the upper for 1, the lower for -1. */
    private static Cage dome(int side) {
        var cage = new Cage();
        var loft = new Loft(cage, "skin");
        int[] rim = cage.ring(EQUATOR);
        int[] top = loft.extrude(
                side > 0 ? rim : Loft.reversed(rim),
                at -> at.lerp(BALL.centre(), 0.3f).add(0, side * 0.08f, 0),
                Chart.WHOLE.row(0, 2));
        loft.cap(top, 2, Chart.WHOLE.row(1, 2));
        return cage;
    }

    private static Figure relaxed(Cage cage, int level) {
        Cage fine = cage.subdivided(level);
        fine.moveTo(fine.truss().relax(BALL, Truss.Bars.TAUT, 5).positions());
        return fine.figure("dome", ARMATURE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void partsBuiltApartCloseOnTheirSeam(int level) {
        Hull hull = Hull.of(relaxed(dome(1), level), relaxed(dome(-1), level));
        assertThat(hull.faults()).isEmpty();
        assertThat(hull.volume()).isCloseTo(4 * Math.PI / 3e3, within(1.2e-3 / Math.pow(4, level - 0.5)));
    }

    @Test
    void mirroringSwapsSides() {
        Cage cage = dome(1);
        cage.mirror(Chart.WHOLE);
        Figure figure = cage.subdivided(1).figure("domes", ARMATURE);
        for (int point = 0; point < figure.points().count(); point++) {
            assertThat(figure.skeleton()
                            .joint(figure.points().influences().heaviest(point))
                            .name())
                    .isEqualTo(figure.points().position(point, new Vector3f()).x > 0 ? "fin.L" : "fin.R");
        }
    }

    @Test
    void subdivisionCarriesAnAffineShape() {
        Cage cage = dome(1);
        cage.shape("tall", at -> at.mul(1, 2, 1));
        Figure figure = cage.subdivided(2).figure("dome", ARMATURE);
        Warp tall = at -> at.mul(1, 2, 1);
        assertThat(figure.shaped(0)).containsExactly(tall.moved(figure.points().positions()), within(1e-6f));
    }

    @Test
    void theHullFindsHolesAndCrossings() {
        Figure upper = relaxed(dome(1), 2);
        Warp aside = at -> at.add(0.05f, 0.001f, 0);
        Figure moved = upper.withPoints(
                upper.points().withPositions(aside.moved(upper.points().positions())));
        assertThat(Hull.of(upper).openEdges()).hasSize(32);
        assertThat(Hull.of(upper, moved).intersections()).isNotEmpty();
    }
}
