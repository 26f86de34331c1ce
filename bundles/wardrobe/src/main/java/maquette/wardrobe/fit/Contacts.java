package maquette.wardrobe.fit;

import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import maquette.mesh.Normals;
import maquette.mesh.Place;
import maquette.mesh.Vectors;
import maquette.mesh.Walk;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Pairs of a point and a place on a triangle that must stay a gap apart, the point on one side. Either may be the cloth
 * that gives way. All that is slow about finding them is done once, so that a new form only tests each pair.
 */
final class Contacts {
    /** A point that has slid from its place may have met a slope this steep. */
    private static final float SLOPE = 0.6f;

    private static final int MOST_ROUNDS = 5;

    /** The share of its gap that a pair may lose again to later pushes, which spares most of the later rounds. */
    private static final float ALLOWANCE = 0.15f;

    /** Cloth that may be this near to another limb is in danger of being swallowed. */
    private static final float SQUEEZED = 0.003f;

    /** What gives way, and to what. */
    enum Kind {
        /** A point of cloth to the skin, wherever it has slid to. */
        POINT_TO_SKIN,
        /** A point of cloth to the cloth under it. */
        POINT_TO_CLOTH,
        /** A face of cloth to a point under it. */
        FACE_TO_POINT
    }

    /**
     * One pair.
     *
     * @param triangles those among which {@code place} is
     * @param side where the point belongs
     * @param withOtherLimb whether the place is on another limb than the one that the cloth covers
     * @param least the gap that they must be given at rest, or negative infinity to take them as modelled
     */
    record Pair(Kind kind, int point, Place place, int[] triangles, Side side, boolean withOtherLimb, float least) {}

    /** The direction from a triangle in which a point is clear of it. */
    sealed interface Side {
        /** The front of the triangle, however it turns, or with a sign of -1 its back. */
        record OfPlane(float sign) implements Side {}

        /** One that stays as it is at rest. */
        record Fixed(Vector3fc direction) implements Side {}
    }

    private final Skin skin;
    private final float tolerance;

    // The pairs are kept in arrays, since a form that visited their objects would mostly wait for memory.
    private final Kind[] kinds;
    private final boolean[] withOtherLimb;
    private final int[] triangleOfPair;

    // For each pair: the point and three corners; u, v and the side, which is 0 if fixed; at rest, the offset
    // between the two and the direction in which they part.
    private final int[] points;
    private final float[] places;
    private final float[] offsets;
    private final float[] normals;
    private final float[] gaps;

    /** For each pair, the height over its triangle's plane below which it needs a closer look. */
    private final float[] alarms;

    /** @param gapOf the gap that a pair must keep, given the one that it has in {@code rest} */
    Contacts(List<Pair> pairs, float[] rest, Skin skin, ToDoubleBiFunction<Pair, Float> gapOf) {
        this.skin = skin;
        tolerance = 5e-5f * skin.unit();
        kinds = new Kind[pairs.size()];
        withOtherLimb = new boolean[pairs.size()];
        triangleOfPair = new int[pairs.size()];
        points = new int[4 * pairs.size()];
        places = new float[3 * pairs.size()];
        offsets = new float[3 * pairs.size()];
        normals = new float[3 * pairs.size()];
        gaps = new float[pairs.size()];
        alarms = new float[pairs.size()];
        var pass = on(rest, new BitSet());
        for (int i = 0; i < gaps.length; i++) {
            Pair pair = pairs.get(i);
            kinds[i] = pair.kind;
            withOtherLimb[i] = pair.withOtherLimb;
            triangleOfPair[i] = pair.place.triangle();
            points[4 * i] = pair.point;
            System.arraycopy(pair.triangles, 3 * pair.place.triangle(), points, 4 * i + 1, 3);
            places[3 * i] = pair.place.u();
            places[3 * i + 1] = pair.place.v();
            switch (pair.side) {
                case Side.OfPlane(float sign) -> places[3 * i + 2] = sign;
                case Side.Fixed(Vector3fc direction) -> Vectors.set(normals, i, direction);
            }
            float overPlane = pass.overPlane(i);
            Vectors.set(offsets, i, pass.offset);
            float height = pair.kind == Kind.POINT_TO_SKIN ? pass.overSkin(i) : overPlane;
            Vectors.set(normals, i, pass.normal);
            gaps[i] = (float) gapOf.applyAsDouble(pair, height);
            alarms[i] = overPlane - (height - gaps[i]) - tolerance;
        }
    }

    void markPoints(BitSet marked) {
        IntStream.of(points).forEach(marked::set);
    }

    /** @param squeezed gains the points that another limb than their own has come close to */
    Pass on(float[] positions, BitSet squeezed) {
        return new Pass(positions, squeezed);
    }

    /** The parting of the pairs in one form, by one thread. */
    final class Pass {
        private final float[] positions;
        private final BitSet squeezed;
        private final Walk walk;

        /** For each point, the last round in which it was pushed. */
        private final byte[] moved;

        /** For each pair, how many triangles on from its own its point was last found. */
        private final int[] strays = new int[gaps.length];

        private byte round;

        // Of the last measure: from the place to the point, and the unit direction in which the point is clear.
        private final Vector3f offset = new Vector3f();
        private final Vector3f normal = new Vector3f();

        private final Vector3f scratch = new Vector3f();

        private Pass(float[] positions, BitSet squeezed) {
            this.positions = positions;
            this.squeezed = squeezed;
            moved = new byte[positions.length / 3];
            walk = new Walk(positions, skin.triangles(), skin.cornersOfPoint());
        }

        /** Parts all pairs in turn, or after the first round those with a point that has moved, and says if it had to. */
        boolean part() {
            int last = round++;
            boolean pushed = false;
            for (int i = 0; i < gaps.length; i++) {
                int latest = Math.max(
                        Math.max(moved[points[4 * i]], moved[points[4 * i + 1]]),
                        Math.max(moved[points[4 * i + 2]], moved[points[4 * i + 3]]));
                pushed |= latest >= last && part(i);
            }
            return pushed;
        }

        void settle() {
            boolean pushed = true;
            while (pushed && round < MOST_ROUNDS) {
                pushed = part();
            }
        }

        boolean hasMoved(int point) {
            return moved[point] > 0;
        }

        void move(int point, Vector3fc by) {
            Vectors.add(positions, point, by);
            moved[point] = round;
        }

        private boolean part(int i) {
            float height = overPlane(i);
            float slide =
                    Vectors.get(offsets, i, scratch).sub(offset).cross(normal).length();
            float allowance = round > 1 ? ALLOWANCE * Math.max(gaps[i], 0) : 0;
            float shortfall = alarms[i] - (height - SLOPE * slide);
            if (shortfall <= allowance) {
                return false;
            }
            if (withOtherLimb[i] && shortfall > gaps[i] - SQUEEZED * skin.unit()) {
                squeezed.set(points[4 * i]);
            }
            float depth = gaps[i] - allowance - (kinds[i] == Kind.POINT_TO_SKIN ? overSkin(i) : height);
            // Where a shape folds the skin over, its faces point inward, and would pull the cloth through.
            if (!(depth > tolerance) || normal.dot(Vectors.get(normals, i, scratch)) < 0) {
                return false;
            }
            if (kinds[i] != Kind.FACE_TO_POINT) {
                push(points[4 * i], depth);
                return true;
            }
            var place = new Place(triangleOfPair[i], places[3 * i], places[3 * i + 1]);
            float squares = Vector3f.lengthSquared(place.weight(0), place.u(), place.v());
            for (int corner = 0; corner < 3; corner++) {
                push(points[4 * i + 1 + corner], -depth * place.weight(corner) / squares);
            }
            return true;
        }

        private float overPlane(int i) {
            int a = points[4 * i + 1];
            int b = points[4 * i + 2];
            int c = points[4 * i + 3];
            float u = places[3 * i];
            float v = places[3 * i + 1];
            Vectors.get(positions, points[4 * i], offset)
                    .fma(u + v - 1, Vectors.get(positions, a, scratch))
                    .fma(-u, Vectors.get(positions, b, scratch))
                    .fma(-v, Vectors.get(positions, c, scratch));
            float sign = places[3 * i + 2];
            return sign == 0
                    ? Vectors.get(normals, i, normal).dot(offset)
                    : Vectors.unit(Normals.area(positions, a, b, c, normal))
                            .mul(sign)
                            .dot(offset);
        }

        /** The signed distance from the nearest skin round the pair's place. */
        private float overSkin(int i) {
            int[] triangles = skin.triangles();
            Place place = walk.foot(Vectors.get(positions, points[4 * i], offset), triangleOfPair[i] + strays[i]);
            strays[i] = place.triangle() - triangleOfPair[i];
            offset.sub(place.vector(positions, triangles, scratch));
            int first = 3 * place.triangle();
            Vectors.unit(Normals.area(positions, triangles[first], triangles[first + 1], triangles[first + 2], normal));
            float distance = offset.length();
            if (Math.abs(offset.dot(normal)) >= 0.9f * distance || distance < tolerance) {
                return Math.copySign(distance, offset.dot(normal));
            }
            // Beside a sharp edge or corner, one face cannot tell inside from outside.
            float side = Math.signum(offset.dot(skin.normal(positions, place, normal)));
            normal.set(offset).mul(side / distance);
            return side * distance;
        }

        private void push(int point, float distance) {
            move(point, normal.mul(distance, scratch));
        }
    }
}
