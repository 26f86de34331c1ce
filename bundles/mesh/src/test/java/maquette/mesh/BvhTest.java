package maquette.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3f;

class BvhTest {
    private static final int[] TRIANGLES = IntStream.range(0, 600).toArray();

    @Property(seed = "1")
    void agreesWithJomlOnEveryTriangleInTurn(@ForAll long seed) {
        var random = new Random(seed);
        float[] positions = new float[3 * TRIANGLES.length];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = i % 9 < 3 ? random.nextFloat() : positions[i - 3] + random.nextFloat(-0.2f, 0.2f);
        }
        var from = new Vector3f(random.nextFloat(-1, 2), random.nextFloat(), random.nextFloat());
        var direction = new Vector3f(0.5f).sub(from);
        double nearest = Double.MAX_VALUE;
        double first = Double.MAX_VALUE;
        for (int corner = 0; corner < TRIANGLES.length; corner += 3) {
            var a = new Vector3d(Vectors.get(positions, corner, new Vector3f()));
            var b = new Vector3d(Vectors.get(positions, corner + 1, new Vector3f()));
            var c = new Vector3d(Vectors.get(positions, corner + 2, new Vector3f()));
            var closest = new Vector3d();
            Intersectiond.findClosestPointOnTriangle(
                    a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, from.x, from.y, from.z, closest);
            nearest = Math.min(nearest, closest.distance(new Vector3d(from)));
            double along = Intersectiond.intersectRayTriangle(new Vector3d(from), new Vector3d(direction), a, b, c, 0);
            first = along >= 0 ? Math.min(first, along) : first;
        }
        Bvh bvh = Bvh.of(positions, TRIANGLES);
        Place place = bvh.nearest(from).orElseThrow().place();
        assertThat((double) place.vector(positions, TRIANGLES, new Vector3f()).distance(from))
                .isCloseTo(nearest, within(1e-5));
        assertThat(bvh.cast(from, direction).map(hit -> (double) hit.distance()).orElse(Double.MAX_VALUE))
                .isCloseTo(first, within(1e-5));
    }

    @Property(seed = "1", tries = 200)
    void skipsNoTriangleThatFacesThePosition(@ForAll long seed) {
        var random = new Random(seed);
        float[] positions = new float[3 * TRIANGLES.length];
        for (int i = 0; i < positions.length; i++) {
            // A rumpled sheet, so that whole boxes lean one way.
            float spread = i % 3 == 2 ? 0.01f : 0.1f;
            positions[i] =
                    i % 9 < 3 ? 10 * spread * random.nextFloat() : positions[i - 3] + random.nextFloat(-spread, spread);
        }
        var from = new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat(-0.1f, 0.2f));
        var direction = new Vector3f(random.nextFloat(-1, 1), 0.3f, random.nextFloat(-1, 1)).normalize();
        Bvh bvh = Bvh.of(positions, TRIANGLES);
        IntPredicate faces = triangle -> bvh.facing(triangle, direction) > 0.4f
                && bvh.facing(
                                triangle,
                                Vectors.get(positions, 3 * triangle, new Vector3f())
                                        .sub(from))
                        < 0;
        assertThat(bvh.nearestFacing(from, 0.5f, direction, 0.4f, _ -> true)).isEqualTo(bvh.nearest(from, 0.5f, faces));
    }

    @Example
    void meetsTheRimWithARayThatRunsWithinASideOfItsBox() {
        float[] positions = new float[3 * TRIANGLES.length];
        for (int triangle = 0; triangle < TRIANGLES.length / 3; triangle++) {
            System.arraycopy(
                    new float[] {0, 0, triangle, 1, 0, triangle, 0, 1, triangle}, 0, positions, 9 * triangle, 9);
        }
        for (float zero : new float[] {0f, -0f}) {
            assertThat(Bvh.of(positions, TRIANGLES).cast(new Vector3f(1, 0, 7.5f), new Vector3f(zero, zero, 1)))
                    .map(Bvh.Hit::distance)
                    .contains(0.5f);
        }
    }

    @Example
    void takesTrianglesWithNoAreaAndSurfacesWithNoTriangles() {
        var above = new Vector3f(0.5f, 2, 0);
        float[] collapsed = new float[3 * TRIANGLES.length];
        collapsed[3] = 1;
        assertThat(Bvh.of(collapsed, TRIANGLES).nearest(above).orElseThrow().distance())
                .isEqualTo(2);
        assertThat(Bvh.of(new float[0], new int[0]).nearest(above)).isEmpty();
    }

    @Example
    void letsNoRaySlipThroughAnEdge() {
        Bvh square = new Faces(Soups.of(Soups.SQUARE)).bvh();
        assertThat(square.cast(new Vector3f(0.3f, 0.3f, 2), new Vector3f(0, 0, -1)))
                .map(Bvh.Hit::distance)
                .contains(2f);
    }
}
