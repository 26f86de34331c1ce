package maquette.deform.gpu;

import java.util.Arrays;
import maquette.api.gpu.Handle;

/**
 * A row of words for each slot, in one buffer that {@code table.glsl} reads: first the start and size of every row, then
 * the rows. Those of neighbouring slots are interleaved word by word, so that a warp's reads fall in one cache line
 * (sliced ELLPACK). A long row costs padding in its own slice only.
 */
final class Table {
    /** The rows in a slice. */
    static final int LANES = 32;

    private final Buffers buffers;
    private final String contents;
    private final int[] words;

    /**
     * Makes room for rows that are yet to be filled.
     *
     * @param contents what to call the items if the device cannot take them
     * @param counts the items in each row; a kernel's loop turns once for each
     * @param itemWords the words of an item
     */
    Table(Buffers buffers, String contents, int[] counts, int itemWords) {
        this.buffers = buffers;
        this.contents = contents;
        long[] sliceStarts = new long[Math.ceilDiv(counts.length, LANES)];
        long size = 2L * counts.length;
        for (int slice = 0; slice < sliceStarts.length; slice++) {
            int longest = Arrays.stream(counts, LANES * slice, Math.min(LANES * (slice + 1), counts.length))
                    .max()
                    .orElseThrow();
            buffers.capacity().requireTurns(longest, contents);
            sliceStarts[slice] = Math.ceilDiv(size, LANES) * LANES;
            size = sliceStarts[slice] + (long) LANES * itemWords * longest;
        }
        buffers.capacity().requireBytes(Integer.BYTES * size, contents);
        words = new int[(int) size];
        for (int row = 0; row < counts.length; row++) {
            words[2 * row] = (int) sliceStarts[row / LANES] + row % LANES;
        }
    }

    void addIndex(int row, int index) {
        words[words[2 * row] + LANES * words[2 * row + 1]++] = index;
    }

    void addNumber(int row, float number) {
        addIndex(row, Float.floatToRawIntBits(number));
    }

    Handle upload() {
        return buffers.holding(words, contents);
    }
}
