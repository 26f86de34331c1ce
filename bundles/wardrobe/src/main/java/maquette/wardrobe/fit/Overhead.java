package maquette.wardrobe.fit;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import maquette.mesh.Bvh;
import maquette.mesh.Place;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The cloth of one garment that lies over each point of an underlay.
 *
 * @param places on the garment, or null where none of it is over the point
 * @param gaps from each point up to that place. It is negative where the point shows through.
 */
record Overhead(Underlay underlay, @Nullable Place[] places, float[] gaps) {
    /** Cloth that is farther off than this is in no danger from the point. */
    private static final float REACH = 0.1f;

    /** The deepest that cloth is looked for under the skin. */
    private static final float SUNK = 0.05f;

    /** A ray that starts this deep misses the skin that it starts from. */
    private static final float JUST_UNDER = 0.001f;

    static Overhead of(Underlay underlay, float[] positions, Cut cut) {
        int count = underlay.points().length;
        var overhead = new Overhead(underlay, new Place[count], new float[count]);
        IntStream.range(0, count).parallel().forEach(index -> overhead.look(index, positions, cut));
        return overhead;
    }

    private void look(int index, float[] positions, Cut cut) {
        Vector3f up = underlay.up(index);
        float height = underlay.heights()[index];
        Vector3f foot =
                Vectors.get(positions, underlay.points()[index], new Vector3f()).fma(-height, up);
        Bvh cloth = cut.fabric().faces().bvh();
        float unit = cut.skin().unit();
        float reach = Math.max(height, 0) + REACH * unit;
        if (!cloth.mayReach(foot, reach)) {
            return;
        }
        Predicate<Bvh.Hit> covers =
                hit -> cut.footing().faces(hit.place(), cut.fabric().triangles(), up);
        cloth.cast(foot, up, reach)
                .filter(covers)
                .or(() -> cloth.cast(foot, up.negate(new Vector3f()), SUNK * unit)
                        .filter(hit -> !isBeyondLimb(foot, up, hit.distance(), cut.skin()))
                        .map(hit -> new Bvh.Hit(hit.place(), -hit.distance())))
                .filter(covers)
                .ifPresent(hit -> {
                    places[index] = hit.place();
                    gaps[index] = hit.distance() - height;
                });
    }

    /** Cloth that is met only after leaving a thin limb on its far side, as on the next finger, is not sunk in it. */
    private static boolean isBeyondLimb(Vector3f foot, Vector3f up, float depth, Skin skin) {
        float start = JUST_UNDER * skin.unit();
        Vector3f down = up.negate(new Vector3f());
        return depth > start
                && skin.faces()
                        .bvh()
                        .cast(foot.fma(start, down, new Vector3f()), down, depth - start)
                        .filter(exit -> skin.facing(exit.place().triangle(), down) > 0)
                        .isPresent();
    }
}
