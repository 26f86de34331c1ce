package maquette.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class TriangulationTest {

    @Property(seed = "1")
    void aStarInAnyPlaneIsCoveredOnce(@ForAll long seed, @ForAll @IntRange(min = 4, max = 40) int corners) {
        var random = new Random(seed);
        var turn = new Quaternionf().rotationXYZ(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7));
        float[] positions = new float[3 * corners];
        for (int i = 0; i < corners; i++) {
            Vectors.set(
                    positions,
                    i,
                    new Vector3f(random.nextFloat(0.1f, 1), 0, 0)
                            .rotateZ(6.2831f * i / corners)
                            .rotate(turn));
        }
        assertCovered(positions, IntStream.range(0, corners).toArray());
    }

    @Test
    void aSlitLeadsToAHole() {
        float[] positions = {0, 0, 0, 3, 0, 0, 3, 3, 0, 0, 3, 0, 1, 1, 0, 1, 2, 0, 2, 2, 0, 2, 1, 0};
        assertCovered(positions, 0, 1, 2, 3, 0, 4, 5, 6, 7, 4);
    }

    @Test
    void cornersOnAStraightSideMakeNoSlivers() {
        assertCovered(new float[] {0, 0, 0, 1, 0, 0, 2, 0, 0, 2, 1, 0, 0, 1, 0}, 0, 1, 2, 3, 4);
    }

    @Test
    void aConvexQuadIsCutFromItsFirstCorner() {
        assertThat(new Triangulation(new float[] {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}, new int[] {0, 1, 2, 3})
                        .triangles())
                .containsExactly(0, 1, 2, 0, 2, 3);
    }

    /** Triangles that overlap or stick out would add up to more than the outline's area. */
    private static void assertCovered(float[] positions, int... outline) {
        var whole = new Vector3f();
        for (int i = 2; i < outline.length; i++) {
            whole.add(Normals.area(positions, outline[0], outline[i - 1], outline[i], new Vector3f()));
        }
        int[] triangles = new Triangulation(positions, outline).triangles();
        float sum = 0;
        for (int i = 0; i < triangles.length; i += 3) {
            Vector3f area = Normals.area(
                    positions,
                    outline[triangles[i]],
                    outline[triangles[i + 1]],
                    outline[triangles[i + 2]],
                    new Vector3f());
            assertThat(area.dot(whole)).isPositive();
            sum += area.length();
        }
        assertThat(sum).isCloseTo(whole.length(), within(1e-4f));
    }
}
