package maquette.wardrobe.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.mesh.Bvh;
import maquette.mesh.Normals;
import maquette.mesh.Place;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import maquette.wardrobe.fit.Contacts.Kind;
import maquette.wardrobe.fit.Contacts.Pair;
import maquette.wardrobe.fit.Contacts.Side;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Finds what each part of a garment must stay clear of. Later pairs have the last word, so the skin's come last. */
final class Pairing {
    /** The gap that cloth is given where it has to be moved at rest. */
    private static final float PARTING = 0.003f;

    /** The same for fine cloth that was under the skin, and so was meant to cling. */
    static final float SURFACING = 0.001f;

    /** How far off another limb may be and still swell into the cloth. */
    private static final float NEIGHBOURHOOD = 0.05f;

    /** Skin counts as another limb if its normal has less than this cosine with those found so far. */
    private static final float OTHER_WAY = 0.4f;

    /** How far an inner garment may stand out through this one. */
    private static final float PROUD = 0.04f;

    /** A face that is larger than this each way cannot follow the skin, so what comes through its middle was not meant to. */
    private static final float COARSE = 0.06f;

    /** A face that is steeper to the skin than this cosine is the side of a fold, and covers nothing. */
    private static final float LEVEL = 0.4f;

    /**
     * A face that is steeper than this, as on the rim of a collar, gives way only straight off the skin. Along its own
     * normal, skin that merely slid past would drag it down.
     */
    private static final float SLOPING = 0.85f;

    private static final Side FRONT = new Side.OfPlane(1);

    private static final float AS_MODELLED = Float.NEGATIVE_INFINITY;

    private final Cut cut;
    private final int first;
    private final int[] triangles;
    private final float[] rest;
    private final float unit;
    private final List<Pair> pairs = new ArrayList<>();

    /** @param rest the body, the inner garments and, from the point {@code first}, this one */
    Pairing(Cut cut, int first, float[] rest) {
        this.cut = cut;
        this.first = first;
        this.rest = rest;
        triangles = IntStream.of(cut.fabric().triangles())
                .map(point -> first + point)
                .toArray();
        unit = cut.skin().unit();
    }

    List<Pair> pairs(Overhead skin, List<Overhead> inner) {
        addFaces(skin, this::leastOverSkin);
        for (Overhead cloth : inner) {
            if (Stream.of(cloth.places()).anyMatch(Objects::nonNull)) {
                addFaces(cloth, (place, _) -> isOutside(place) ? PARTING * unit : AS_MODELLED);
                addOverCloth(cloth.underlay().triangles());
            }
        }
        pairs.addAll(IntStream.range(0, cut.fabric().count())
                .parallel()
                .boxed()
                .flatMap(point -> overSkin(point).reversed().stream())
                .toList());
        return pairs;
    }

    /** Whether a pair moves cloth that rides on other cloth, and so must wait until that has been placed. */
    boolean movesRider(Pair pair) {
        return pair.kind() == Kind.FACE_TO_POINT
                ? cut.fabric().hasCorner(pair.place().triangle(), cut.thickness()::rides)
                : cut.thickness().rides(pair.point() - first);
    }

    private void addFaces(Overhead overhead, ToDoubleBiFunction<Place, Float> least) {
        Underlay underlay = overhead.underlay();
        for (int index = 0; index < underlay.points().length; index++) {
            Place place = overhead.places()[index];
            float facing = place == null ? 0 : facing(triangles, place, underlay.up(index));
            if (place != null && Math.abs(facing) > LEVEL) {
                float gap = overhead.gaps()[index] < PARTING * unit
                        ? (float) least.applyAsDouble(place, overhead.gaps()[index])
                        : AS_MODELLED;
                Side side = Math.abs(facing) > SLOPING
                        ? new Side.OfPlane(-Math.signum(facing))
                        : new Side.Fixed(underlay.up(index).negate());
                pairs.add(new Pair(Kind.FACE_TO_POINT, underlay.points()[index], place, triangles, side, false, gap));
            }
        }
    }

    /** Skin must not show through the garment's outside. Fine cloth that is clear of it, however barely, stays. */
    private float leastOverSkin(Place place, float gap) {
        if (isCoarse(place)) {
            return PARTING * unit;
        }
        return gap < 0 && gap > -Burial.DEEPEST * unit && isOutside(place) ? SURFACING * unit : AS_MODELLED;
    }

    /** A point just beyond an edge of the inner cloth stays over it too, or that edge would cut through between points. */
    private void addOverCloth(int[] inner) {
        Bvh cloth = Bvh.of(rest, inner);
        @Nullable Place[] under = new Place[cut.fabric().count()];
        Arrays.parallelSetAll(
                under, point -> isPushed(point) ? under(point, cloth).orElse(null) : null);
        for (int point = 0; point < under.length; point++) {
            Place place = isPushed(point) ? atOrBeside(point, under) : null;
            float facing =
                    place == null ? 0 : facing(inner, place, cut.footing().up(point));
            if (place != null && Math.abs(facing) > LEVEL) {
                Side side = new Side.OfPlane(Math.signum(facing));
                pairs.add(new Pair(Kind.POINT_TO_CLOTH, first + point, place, inner, side, false, PARTING * unit));
            }
        }
    }

    private @Nullable Place atOrBeside(int point, @Nullable Place[] places) {
        Rows neighbours = cut.fabric().neighbours();
        Place place = places[point];
        for (int i = neighbours.start(point); place == null && i < neighbours.end(point); i++) {
            int other = neighbours.item(i);
            place = cut.fabric().distance(point, other) < PROUD * unit ? places[other] : null;
        }
        return place;
    }

    private boolean isPushed(int point) {
        return cut.footing().belongsOutside(point) && !cut.thickness().rides(point);
    }

    /** Looks down from above a point, so as to meet the outermost shell of what is under it. */
    private Optional<Place> under(int point, Bvh cloth) {
        Vector3f up = cut.footing().up(point);
        Vector3f position = Vectors.get(rest, first + point, new Vector3f());
        float height = Math.max(cut.footing().heights()[point], SURFACING * unit);
        if (!cloth.mayReach(position, Math.max(height, PROUD * unit))) {
            return Optional.empty();
        }
        // From above an armpit, the first cloth may be another limb's.
        float room = cut.skin()
                .faces()
                .bvh()
                .cast(position, up, 2 * PROUD * unit)
                .map(hit -> hit.distance() / 2)
                .orElse(PROUD * unit);
        return cloth.cast(position.fma(room, up), up.negate(), room + height).map(Bvh.Hit::place);
    }

    /** The point's footing, and then up to two other limbs that face it. */
    private List<Pair> overSkin(int point) {
        Skin skin = cut.skin();
        List<Pair> found = new ArrayList<>(3);
        found.add(new Pair(
                Kind.POINT_TO_SKIN,
                first + point,
                cut.footing().places()[point],
                skin.triangles(),
                FRONT,
                false,
                cut.footing().buried().get(point) ? SURFACING * unit : AS_MODELLED));
        Vector3f position = Vectors.get(rest, first + point, new Vector3f());
        Vector3f second = cut.footing().up(point);
        Vector3f down = second.negate(new Vector3f());
        while (found.size() < 3 && cut.footing().belongsOutside(point)) {
            Optional<Place> other = skin.faces()
                    .bvh()
                    .nearestFacing(
                            position,
                            NEIGHBOURHOOD * unit,
                            down,
                            -OTHER_WAY,
                            triangle -> skin.facing(triangle, second) < OTHER_WAY)
                    .map(Bvh.Hit::place);
            if (other.isEmpty()) {
                break;
            }
            found.add(new Pair(
                    Kind.POINT_TO_SKIN, first + point, other.get(), skin.triangles(), FRONT, true, AS_MODELLED));
            skin.normal(other.get(), second);
        }
        return found;
    }

    private float facing(int[] among, Place place, Vector3fc direction) {
        int corner = 3 * place.triangle();
        return Vectors.unit(Normals.area(rest, among[corner], among[corner + 1], among[corner + 2], new Vector3f()))
                .dot(direction);
    }

    private boolean isCoarse(Place place) {
        float side = COARSE * unit;
        return isOutside(place)
                && cut.fabric().faces().area(place.triangle(), new Vector3f()).length() > side * side;
    }

    private boolean isOutside(Place place) {
        return !cut.fabric().hasCorner(place.triangle(), point -> !cut.footing().belongsOutside(point));
    }
}
