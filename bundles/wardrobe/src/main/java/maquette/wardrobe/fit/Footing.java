package maquette.wardrobe.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Predicate;
import maquette.mesh.Bvh;
import maquette.mesh.Place;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where each point of a garment stands on the skin: the nearest place, unless that is on a limb which the cloth only
 * brushes with its outside, as a sleeve does the chest.
 *
 * @param ups the skin's unit normal at each place
 * @param heights how far each point is above its place, or below it
 * @param buried the points of the garment's outside that were modelled under the skin
 */
record Footing(Place[] places, float[] ups, float[] heights, BitSet buried) {
    /** Cloth that faces the way of the nearest skin by this cosine is taken to cover it. */
    private static final float PLAUSIBLE = 0.3f;

    private static final float SAME_WAY = 0.5f;

    /** How much farther than the nearest skin the covered limb may be, for cloth that faces that skin squarely. */
    private static final float DETOUR = 0.12f;

    /** A lining lies no deeper than this under its shell. */
    private static final float PADDING = 0.035f;

    static Footing of(Fabric fabric, Skin skin) {
        Place[] places = new Place[fabric.count()];
        Arrays.parallelSetAll(places, point -> skin.nearest(fabric.position(point)));
        Footing nearest = on(places, fabric, skin);
        float[] outside = Outside.of(fabric, nearest.ups);
        Place[] covered = new Place[places.length];
        Arrays.parallelSetAll(
                covered, point -> nearest.covered(point, outside, fabric, skin).orElse(places[point]));
        Footing footing = on(covered, fabric, skin);
        footing.buried.or(new Burial(fabric, footing, outside, skin.unit()).points());
        return footing;
    }

    /** Whether a point belongs outside the skin, as all but sunken linings and turned-in hems do. */
    boolean belongsOutside(int point) {
        return heights[point] > 0 || buried.get(point);
    }

    Vector3f up(int point) {
        return Vectors.get(ups, point, new Vector3f());
    }

    /** Whether the cloth at a place on the garment lies over skin that faces roughly this way. */
    boolean faces(Place onCloth, int[] triangles, Vector3fc direction) {
        return onCloth.vector(ups, triangles, new Vector3f()).dot(direction) > SAME_WAY;
    }

    private static Footing on(Place[] places, Fabric fabric, Skin skin) {
        var footing = new Footing(places, new float[3 * places.length], new float[places.length], new BitSet());
        var up = new Vector3f();
        for (int point = 0; point < places.length; point++) {
            Vectors.set(footing.ups, point, skin.normal(places[point], up));
            footing.heights[point] = skin.height(fabric.position(point), places[point]);
        }
        return footing;
    }

    private Optional<Place> covered(int point, float[] outside, Fabric fabric, Skin skin) {
        Vector3f out = Vectors.get(outside, point, new Vector3f());
        float agreement = out.dot(up(point));
        if (agreement > PLAUSIBLE || out.length() < SAME_WAY) {
            return Optional.empty();
        }
        out.normalize();
        Vector3f position = fabric.position(point);
        float reach = 2 * Math.abs(heights[point]) + DETOUR * skin.unit() * Math.max(0, -agreement);
        return skin.faces()
                .bvh()
                .nearestFacing(position, reach, out, SAME_WAY, _ -> true)
                .map(Bvh.Hit::place)
                .filter(place -> {
                    // A lining faces the body too, but has its shell at its back or, inside a collar, straight over it.
                    Vector3f way = skin.position(place, new Vector3f()).sub(position);
                    float distance = way.length();
                    float depth = Math.min(distance, PADDING * skin.unit());
                    Predicate<Place> shell = hit -> hit.vector(outside, fabric.triangles(), new Vector3f())
                                    .dot(out)
                            < 0;
                    return fabric.behind(point, Vectors.unit(way), distance, skin.unit())
                            .filter(shell)
                            .or(() -> fabric.behind(point, up(point), depth, skin.unit())
                                    .filter(shell))
                            .isEmpty();
                });
    }
}
