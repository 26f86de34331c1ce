package maquette.wardrobe.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import maquette.mesh.Lazy;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import maquette.wardrobe.fit.Contacts.Pair;
import org.joml.Vector3f;

/** Pushes one garment clear of what is under it. Its innermost cloth gives way, and the rest rides on that. */
final class Clearance {
    /** Of its room at rest, cloth keeps so much that several shapes, each clear alone, are still clear when summed. */
    private static final float KEPT = 0.75f;

    /** Of a wider gap than this, no more is kept than of this. */
    private static final float ROOMY = 0.012f;

    private final Cut cut;
    private final int first;
    private final float[] rest;
    private final Contacts carriers;
    private final Contacts riders;
    private final Lazy<Creases> creases;

    private Clearance(
            Cut cut,
            int first,
            float[] rest,
            Map<Boolean, List<Pair>> pairs,
            Lazy<Creases> creases,
            ToDoubleBiFunction<Pair, Float> gapOf) {
        this.cut = cut;
        this.first = first;
        this.creases = creases;
        this.rest = Arrays.copyOfRange(rest, 3 * first, rest.length);
        carriers = new Contacts(pairs.getOrDefault(false, List.of()), rest, cut.skin(), gapOf);
        riders = new Contacts(pairs.getOrDefault(true, List.of()), rest, cut.skin(), gapOf);
    }

    /**
     * Finds a garment's contacts, and parts it from whatever comes through it at rest.
     *
     * @param rest the body, the inner garments and, from the point {@code first}, this one, which it may move
     */
    static Clearance of(Cut cut, int first, float[] rest, Overhead skin, List<Overhead> inner) {
        cut.footing().buried().stream().forEach(point -> {
            float lift = Pairing.SURFACING * cut.skin().unit() - cut.footing().heights()[point];
            Vectors.add(rest, first + point, cut.footing().up(point).mul(lift));
        });
        var pairing = new Pairing(cut, first, rest);
        List<Pair> all = pairing.pairs(skin, inner);
        Map<Boolean, List<Pair>> pairs = all.stream().collect(Collectors.partitioningBy(pairing::movesRider));
        int[] between =
                all.stream().filter(Pair::withOtherLimb).mapToInt(Pair::point).toArray();
        float[] betweenLimbs = Vectors.select(rest, 3, between);
        var creases = new Lazy<>(() -> new Creases(cut.skin(), betweenLimbs));
        if (all.stream().anyMatch(pair -> pair.least() > 0)) {
            float margin = Pairing.SURFACING * cut.skin().unit();
            new Clearance(
                            cut,
                            first,
                            rest,
                            pairs,
                            creases,
                            (pair, gap) -> Math.max(pair.least(), Math.min(gap, margin)))
                    .place(new float[3 * cut.fabric().count()], rest);
        }
        float unit = cut.skin().unit();
        return new Clearance(
                cut, first, rest, pairs, creases, (_, gap) -> Math.min(gap, KEPT * Math.min(gap, ROOMY * unit)));
    }

    /** Adds the points that take part in any contact. */
    void markPoints(BitSet points) {
        carriers.markPoints(points);
        riders.markPoints(points);
    }

    /** Puts the garment into {@code positions}, moved from its rest by {@code moves} and then pushed clear. */
    void place(float[] moves, float[] positions) {
        var squeezed = new BitSet();
        write(moves, positions);
        Contacts.Pass pass = carriers.on(positions, squeezed);
        if (pass.part()) {
            spread(moves, positions, pass);
            pass.settle();
        }
        read(positions, moves);
        cut.thickness().carry(moves);
        write(moves, positions);
        riders.on(positions, squeezed).settle();
        if (!squeezed.isEmpty()) {
            creases.get().free(squeezed, positions, point -> cut.footing().up(point - first));
        }
        if (!cut.rigidPieces().isEmpty()) {
            read(positions, moves);
            cut.rigidPieces()
                    .forEach(piece -> piece.stiffen(moves, rest, cut.footing().ups()));
            write(moves, positions);
        }
    }

    /** Lifts the cloth round each push, so that it makes a tent and not a spike. */
    private void spread(float[] moves, float[] positions, Contacts.Pass pass) {
        Rows neighbours = cut.fabric().neighbours();
        float[] sums = new float[moves.length];
        var lifted = new BitSet();
        var mean = new Vector3f();
        var push = new Vector3f();
        for (int point = 0; point < neighbours.count(); point++) {
            for (int i = neighbours.start(point); pass.hasMoved(first + point) && i < neighbours.end(point); i++) {
                Vectors.add(sums, neighbours.item(i), push(point, moves, positions, push));
                lifted.set(neighbours.item(i));
            }
        }
        lifted.stream().forEach(point -> {
            float squared =
                    Vectors.get(sums, point, mean).div(neighbours.size(point)).lengthSquared();
            float lacking = squared - push(point, moves, positions, push).dot(mean);
            if (squared > Float.MIN_NORMAL && lacking > 0) {
                pass.move(first + point, mean.mul(Math.min(lacking / squared, 1)));
            }
        });
    }

    /** How far a point is from where its move put it. */
    private Vector3f push(int point, float[] moves, float[] positions, Vector3f dest) {
        return Vectors.get(positions, first + point, dest)
                .sub(rest[3 * point], rest[3 * point + 1], rest[3 * point + 2])
                .sub(moves[3 * point], moves[3 * point + 1], moves[3 * point + 2]);
    }

    private void write(float[] moves, float[] positions) {
        for (int at = 0; at < moves.length; at++) {
            positions[3 * first + at] = rest[at] + moves[at];
        }
    }

    private void read(float[] positions, float[] moves) {
        for (int at = 0; at < moves.length; at++) {
            moves[at] = positions[3 * first + at] - rest[at];
        }
    }
}
