package maquette.mesh;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Positions hashed into cubic cells, to find those near a place. Any thread may ask it. */
public final class Grid {
    private final float cell;
    private final int mask;
    private final Rows buckets;

    /** Searches are quickest with a cell at least twice as wide as their reach. */
    public Grid(float[] positions, float cell) {
        this.cell = cell;
        int[] keys = new int[positions.length / 3];
        mask = 2 * Integer.highestOneBit(keys.length + 1) - 1;
        var at = new Vector3f();
        Arrays.setAll(keys, i -> bucket(cell(Vectors.get(positions, i, at).x), cell(at.y), cell(at.z)));
        buckets = Rows.group(keys, mask + 1);
    }

    /** Visits every position within reach of a place, and some beyond; a few may come twice. */
    public void near(Vector3fc at, float reach, IntConsumer visitor) {
        anyNear(at, reach, position -> {
            visitor.accept(position);
            return false;
        });
    }

    /** Whether any of those passes a test. */
    public boolean anyNear(Vector3fc at, float reach, IntPredicate test) {
        for (long x = cell(at.x() - reach), lastX = cell(at.x() + reach); x <= lastX; x++) {
            for (long y = cell(at.y() - reach), lastY = cell(at.y() + reach); y <= lastY; y++) {
                for (long z = cell(at.z() - reach), lastZ = cell(at.z() + reach); z <= lastZ; z++) {
                    int bucket = bucket(x, y, z);
                    for (int i = buckets.start(bucket); i < buckets.end(bucket); i++) {
                        if (test.test(buckets.item(i))) {
                            return true;
                        }
                    }
                }
            }
        }
        return false;
    }

    /** Mixes a cell's coordinates into a number that is not negative. */
    public static int hash(long x, long y, long z) {
        long golden = 0x9E3779B97F4A7C15L;
        return (int) ((((x * golden + y) * golden + z) * golden) >>> 33);
    }

    private long cell(float coordinate) {
        return Math.round(coordinate / cell);
    }

    private int bucket(long x, long y, long z) {
        return hash(x, y, z) & mask;
    }
}
