package maquette.deform.cpu;

import java.util.Arrays;
import maquette.mesh.FloatList;
import maquette.mesh.Rows;

/**
 * The slots of each patch, sorted into runs of rings that are alike, so that the loop over a run has no branch.
 *
 * @param widths for each patch, the width of each of its runs' rings
 * @param factors for each run, the number that its slots share
 * @param entries for each run, where a slot's floats start, then those of its ring, then the same for the next slot
 */
record Runs(Rows widths, float[] factors, Rows entries) {
    static final int WIDEST = 8;

    /** What a ring is padded or cut to: 4, 6 or 8. */
    static int width(int size) {
        return Math.clamp(size + size % 2, 4, WIDEST);
    }

    /** Takes a ring of some {@link #width} and a factor of at least 0 for each slot. */
    static Runs of(Rows rings, float[] factorOfSlot) {
        var widths = new Rows.Builder();
        var factors = new FloatList();
        var entries = new Rows.Builder();
        for (int first = 0; first < rings.count(); first += Order.PATCH) {
            long[] keys = sortedKeys(rings, factorOfSlot, first);
            for (int i = 0; i < keys.length; i++) {
                int slot = first + (int) (keys[i] % Order.PATCH);
                entries.add(4 * slot);
                for (int at = rings.start(slot); at < rings.end(slot); at++) {
                    entries.add(rings.item(at));
                }
                if (i + 1 == keys.length || keys[i + 1] / Order.PATCH != keys[i] / Order.PATCH) {
                    widths.add(rings.size(slot));
                    factors.add(factorOfSlot[slot]);
                    entries.endRow();
                }
            }
            widths.endRow();
        }
        return new Runs(widths.build(), factors.toArray(), entries.build());
    }

    /** Width, factor and place in the patch, from the highest bits down. */
    private static long[] sortedKeys(Rows rings, float[] factors, int first) {
        long[] keys = new long[Math.min(Order.PATCH, rings.count() - first)];
        for (int i = 0; i < keys.length; i++) {
            long kind = (long) rings.size(first + i) << Float.SIZE | Float.floatToRawIntBits(factors[first + i]);
            keys[i] = kind * Order.PATCH + i;
        }
        Arrays.sort(keys);
        return keys;
    }
}
