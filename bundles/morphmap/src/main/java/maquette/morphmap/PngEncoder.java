package maquette.morphmap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes a tile as a 16-bit RGB PNG. Most rows of most maps are blank, and compressing them would take longer than all
 * the rest of a bake. So bands of rows are deflated apart, and the bytes of one blank band serve for all.
 */
final class PngEncoder {
    private static final int BAND_ROWS = 16;
    private static final int TEXEL_BYTES = 6;
    private static final byte[] SIGNATURE = "\211PNG\r\n\032\n".getBytes(ISO_8859_1);
    private static final byte[] ZLIB_HEADER = {0x78, 0x01};
    private static final byte[] LAST_BLOCK = {0x03, 0x00};
    private static final byte[] RGB_16_NOT_INTERLACED = {16, 2, 0, 0, 0};

    /** Each byte less the same of the texel before, which is nearly constant across a triangle. */
    private static final byte SUB_FILTER = 1;

    private final Tile tile;
    private final Crop frame;
    private final int rowBytes;
    private final byte[] blank;
    private final byte[] band;

    private PngEncoder(Tile tile, Crop frame) {
        this.tile = tile;
        this.frame = frame;
        rowBytes = 1 + TEXEL_BYTES * frame.width();
        blank = new byte[BAND_ROWS * rowBytes];
        for (int start = 0; start < blank.length; start += rowBytes) {
            blank[start] = SUB_FILTER;
            for (int channel = 0; channel < 3; channel++) {
                blank[start + 1 + 2 * channel] = (byte) (Tile.ZERO >> 8);
            }
        }
        band = new byte[blank.length];
    }

    /** The picture of a frame that holds the tile's crop. */
    static byte[] encode(Tile tile, Crop frame) {
        var png = new ByteArrayOutputStream();
        png.writeBytes(SIGNATURE);
        var header = ByteBuffer.allocate(13).putInt(frame.width()).putInt(frame.height());
        chunk(png, "IHDR", header.put(RGB_16_NOT_INTERLACED).array());
        chunk(png, "IDAT", new PngEncoder(tile, frame).compress());
        chunk(png, "IEND", new byte[0]);
        return png.toByteArray();
    }

    private byte[] compress() {
        var stream = new ByteArrayOutputStream();
        stream.writeBytes(ZLIB_HEADER);
        var checksum = new Adler32();
        try (var deflater = new Deflater(Deflater.BEST_SPEED, true)) {
            byte[] deflatedBlank = deflate(deflater, blank, blank.length);
            for (int top = 0; top < frame.height(); top += BAND_ROWS) {
                int rows = Math.min(BAND_ROWS, frame.height() - top);
                System.arraycopy(blank, 0, band, 0, band.length);
                for (int row = 0; row < rows; row++) {
                    filter(frame.y() + top + row, row * rowBytes + 1);
                }
                checksum.update(band, 0, rows * rowBytes);
                boolean isBlank = rows == BAND_ROWS && Arrays.equals(band, blank);
                stream.writeBytes(isBlank ? deflatedBlank : deflate(deflater, band, rows * rowBytes));
            }
        }
        stream.writeBytes(LAST_BLOCK);
        stream.writeBytes(bigEndian(checksum.getValue()));
        return stream.toByteArray();
    }

    /** Adds a row of the tile to a blank, filtered one. */
    private void filter(int row, int start) {
        Crop crop = tile.crop();
        if (!crop.contains(crop.x(), row)) {
            return;
        }
        short[] steps = tile.steps();
        int from = crop.at(crop.x(), row);
        int count = 3 * crop.width();
        int filtered = crop.x() + crop.width() < frame.x() + frame.width() ? count + 3 : count;
        for (int i = 0, to = start + TEXEL_BYTES * (crop.x() - frame.x()); i < filtered; i++, to += 2) {
            int here = i < count ? steps[from + i] : 0;
            int before = i < 3 ? 0 : steps[from + i - 3];
            band[to] = (byte) (band[to] + (here >> 8) - (before >> 8));
            band[to + 1] = (byte) (here - before);
        }
    }

    /** Whole blocks that refer to nothing before them. */
    private static byte[] deflate(Deflater deflater, byte[] bytes, int length) {
        byte[] room = new byte[length + length / 4 + 64];
        deflater.setInput(bytes, 0, length);
        return Arrays.copyOf(room, deflater.deflate(room, 0, room.length, Deflater.FULL_FLUSH));
    }

    private static void chunk(ByteArrayOutputStream png, String type, byte[] data) {
        var checksum = new CRC32();
        checksum.update(type.getBytes(ISO_8859_1));
        checksum.update(data);
        png.writeBytes(bigEndian(data.length));
        png.writeBytes(type.getBytes(ISO_8859_1));
        png.writeBytes(data);
        png.writeBytes(bigEndian(checksum.getValue()));
    }

    private static byte[] bigEndian(long value) {
        return ByteBuffer.allocate(Integer.BYTES).putInt((int) value).array();
    }
}
