package maquette.wardrobe.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import maquette.mesh.Bounds;
import maquette.mesh.Bvh;
import maquette.mesh.Grid;
import maquette.mesh.Place;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Frees the cloth that a closing armpit or cleavage swallows. A contact knows only the skin that was nearest at rest, so
 * the few points that contacts report as squeezed are checked against all the skin round the creases.
 */
final class Creases {
    private static final int MOST_PUSHES = 5;
    private static final float GAP = 0.002f;
    private static final float DEEPEST = 0.02f;
    private static final float SURROUNDINGS = 0.06f;

    private final Skin skin;

    /** The skin's triangles that are near a crease, and the same as three points each. */
    private final int[] numbers;

    private final int[] triangles;
    private final Bvh tree;

    /** @param places those of the cloth that lies between two limbs at rest */
    Creases(Skin skin, float[] places) {
        this.skin = skin;
        float reach = SURROUNDINGS * skin.unit();
        var grid = new Grid(places, 2 * reach);
        Bounds bounds = Bounds.of(places);
        Rows corners = skin.cornersOfPoint();
        var near = new BitSet();
        var position = new Vector3f();
        var other = new Vector3f();
        IntPredicate reached = place -> Vectors.get(places, place, other).distanceSquared(position) < reach * reach;
        for (int point : skin.points()) {
            Vectors.get(skin.faces().positions(), point, position);
            if (other.set(position).max(bounds.min()).min(bounds.max()).distance(position) < reach
                    && grid.anyNear(position, reach, reached)) {
                for (int i = corners.start(point); i < corners.end(point); i++) {
                    near.set(corners.item(i) / 3);
                }
            }
        }
        numbers = near.stream().toArray();
        triangles = new int[3 * numbers.length];
        Arrays.setAll(triangles, corner -> skin.triangles()[3 * numbers[corner / 3] + corner % 3]);
        tree = Bvh.of(skin.faces().positions(), triangles);
    }

    /** @param upOf the way out of the skin at rest, for each point */
    void free(BitSet squeezed, float[] positions, IntFunction<Vector3f> upOf) {
        if (numbers.length > 0) {
            Bvh shaped = tree.moved(positions);
            squeezed.stream().forEach(point -> free(point, upOf.apply(point), positions, shaped));
        }
    }

    private void free(int point, Vector3f up, float[] positions, Bvh shaped) {
        Vector3f position = Vectors.get(positions, point, new Vector3f());
        var out = new Vector3f();
        for (int push = 0; push < MOST_PUSHES; push++) {
            Place place = shaped.nearest(position, DEEPEST * skin.unit(), _ -> true)
                    .map(Bvh.Hit::place)
                    .orElse(null);
            if (place == null) {
                break;
            }
            Vector3f normal = normal(place, positions);
            // Where a shape folds the skin over, its normals mislead, so a ray has to agree.
            if (place.vector(positions, triangles, out).sub(position).dot(normal) <= 0
                    || !(leaves(position, up, positions, shaped)
                            || leaves(position, up.negate(new Vector3f()), positions, shaped))) {
                break;
            }
            Vectors.set(positions, point, position.add(out).fma(GAP * skin.unit(), normal));
        }
    }

    /** Whether a ray leaves the body before it enters it. */
    private boolean leaves(Vector3fc position, Vector3fc direction, float[] positions, Bvh shaped) {
        return shaped.cast(position, direction)
                .filter(hit -> normal(hit.place(), positions).dot(direction) > 0)
                .isPresent();
    }

    private Vector3f normal(Place place, float[] positions) {
        return skin.normal(positions, new Place(numbers[place.triangle()], place.u(), place.v()), new Vector3f());
    }
}
