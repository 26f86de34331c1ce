package maquette.deform;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import maquette.api.deform.Mush;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Rings;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * Decides where a figure needs mush, and how much of it the mesh can bear.
 *
 * <p>Smoothing shrinks a coarse limb or a thin finger to a thread. The detail then stands on it like a long lever, and
 * the least twitch of the thread throws a spike. So the binder takes mobility from such places until no point's detail
 * is much longer than the smoothed surface under it is wide. Frames pay nothing for this.
 */
final class MushBinder {
    private static final float LONGEST_LEVER = 2;

    /** What is left of the mobility at and round a point each time that its lever is too long. */
    private static final float DAMPING = 0.6f;

    private static final int MOST_ROUNDS = 16;

    private final float[] rest;
    private final float[] passes;
    private final Rows rings;
    private final float[] mobility;
    private final int[] crosses;
    private final boolean[] corrected;

    private MushBinder(Figure figure, Rows rings, int steps) {
        this.rings = rings;
        rest = figure.points().positions();
        passes = Passes.standingFor(steps);
        mobility = new float[rings.count()];
        crosses = new int[4 * rings.count()];
        corrected = new boolean[rings.count()];
        Arrays.setAll(crosses, i -> i / 4);
        for (int point = 0; point < mobility.length; point++) {
            mobility[point] = rings.size(point) == 0 ? 0 : 1;
        }
    }

    static Mush bind(Figure figure, int steps) {
        int count = figure.points().count();
        var binder = new MushBinder(figure, Rings.of(steps == 0 ? new int[0] : freeTriangles(figure), count), steps);
        binder.findWhatBends(figure.points().influences());
        binder.shortenLevers();
        return new Mush(steps, binder.passes, binder.rings, binder.mobility, binder.crosses, binder.corrected);
    }

    /** Smoothing cloth on its own topology would part it from the body. */
    private static int[] freeTriangles(Figure figure) {
        int[] corners = figure.pointTriangles();
        BitSet anchored = figure.points().anchors().points();
        int kept = 0;
        for (int at = 0; at < corners.length; at += 3) {
            if (!anchored.get(corners[at]) && !anchored.get(corners[at + 1]) && !anchored.get(corners[at + 2])) {
                corners[kept++] = corners[at];
                corners[kept++] = corners[at + 1];
                corners[kept++] = corners[at + 2];
            }
        }
        return kept == corners.length ? corners : Arrays.copyOf(corners, kept);
    }

    /** Mush changes nothing at a point if all that it can see, a ring a pass and one for its frame, is on one joint. */
    private void findWhatBends(Influences influences) {
        boolean[] bends = new boolean[corrected.length];
        for (int point = 0; point < bends.length; point++) {
            bends[point] = influences.joints().size(point) > 1;
        }
        for (int reach = 0; reach <= passes.length; reach++) {
            for (int point = 0; point < bends.length; point++) {
                for (int i = rings.start(point); !corrected[point] && i < rings.end(point); i++) {
                    int neighbour = rings.item(i);
                    corrected[point] = bends[point]
                            || bends[neighbour]
                            || influences.heaviest(neighbour) != influences.heaviest(point);
                }
            }
            for (int point = 0; point < bends.length; point++) {
                bends[point] |= corrected[point];
            }
        }
    }

    private void shortenLevers() {
        boolean steady = false;
        for (int round = 1; !steady; round++) {
            float[] smoothed = Smoothing.smooth(rest, 3, passes, rings, mobility);
            int[] unsteady = IntStream.range(0, mobility.length)
                    .parallel()
                    .filter(point -> corrected[point] && !bearsItsDetail(point, smoothed))
                    .toArray();
            boolean[] damped = new boolean[mobility.length];
            steady = unsteady.length == 0 || round == MOST_ROUNDS;
            for (int point : unsteady) {
                if (round == MOST_ROUNDS) {
                    corrected[point] = false;
                } else {
                    damp(point, damped);
                    for (int i = rings.start(point); i < rings.end(point); i++) {
                        damp(rings.item(i), damped);
                    }
                }
            }
        }
    }

    private void damp(int point, boolean[] damped) {
        mobility[point] *= damped[point] ? 1 : DAMPING;
        damped[point] = true;
    }

    private boolean bearsItsDetail(int point, float[] smoothed) {
        float width = chooseCross(point, smoothed);
        return Vectors.get(rest, point, new Vector3f()).distance(Vectors.get(smoothed, point, new Vector3f()))
                < LONGEST_LEVER * width;
    }

    /** Takes the two chords through the point's ring that span the most, and returns their narrowest width. */
    private float chooseCross(int point, float[] smoothed) {
        int size = rings.size(point);
        int quarter = Math.max(1, size / 4);
        var one = new Vector3f();
        var other = new Vector3f();
        var corner = new Vector3f();
        float widest = 0;
        for (int turn = 0; turn < (size % 2 == 0 ? size / 2 : size); turn++) {
            int a = around(point, turn);
            int b = around(point, turn + quarter);
            int c = around(point, turn + size / 2);
            int d = around(point, turn + quarter + size / 2);
            Vectors.get(smoothed, c, one).sub(Vectors.get(smoothed, a, corner));
            Vectors.get(smoothed, d, other).sub(Vectors.get(smoothed, b, corner));
            float width =
                    one.cross(other, corner).lengthSquared() / Math.max(one.lengthSquared(), other.lengthSquared());
            if (width > widest) {
                widest = width;
                crosses[4 * point] = a;
                crosses[4 * point + 1] = b;
                crosses[4 * point + 2] = c;
                crosses[4 * point + 3] = d;
            }
        }
        return (float) Math.sqrt(widest);
    }

    private int around(int point, int turn) {
        return rings.item(rings.start(point) + (turn < rings.size(point) ? turn : turn - rings.size(point)));
    }
}
