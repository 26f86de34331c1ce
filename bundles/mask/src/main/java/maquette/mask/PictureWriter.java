package maquette.mask;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import maquette.api.mask.Pixels;
import maquette.mesh.PngFile;

/**
 * Stores a channel as a grey PNG. It is exact unless that is large, as an airbrush's dither or a JPEG's noise makes it;
 * then values move by up to three levels of 255, though 0 and 255 stay as they are.
 */
final class PictureWriter {
    private static final int SLACK = 3;
    private static final int STEP = 5;
    private static final int SMOOTHING_REACH = 2;
    private static final int SMALL_BYTES = 300_000;

    /** The filter that stores each pixel less the one above it. */
    private static final int UP = 2;

    private PictureWriter() {}

    static byte[] write(Pixels pixels) {
        byte[] exact = png(pixels);
        if (exact.length <= SMALL_BYTES) {
            return exact;
        }
        byte[] calm = new byte[pixels.values().length];
        IntStream.range(0, pixels.height()).parallel().forEach(y -> {
            for (int x = 0; x < pixels.width(); x++) {
                calm[y * pixels.width() + x] = (byte) calmed(pixels, x, y);
            }
        });
        byte[] near = png(new Pixels(pixels.width(), pixels.height(), calm));
        return near.length < exact.length ? near : exact;
    }

    /** A coarser level, which the pixels round about choose where they may: so dither does not flicker between two. */
    private static int calmed(Pixels pixels, int x, int y) {
        int own = pixels.values()[y * pixels.width() + x] & 0xff;
        int sum = 0;
        int count = 0;
        for (int row = Math.max(y - SMOOTHING_REACH, 0);
                row <= Math.min(y + SMOOTHING_REACH, pixels.height() - 1);
                row++) {
            for (int column = Math.max(x - SMOOTHING_REACH, 0);
                    column <= Math.min(x + SMOOTHING_REACH, pixels.width() - 1);
                    column++) {
                sum += pixels.values()[row * pixels.width() + column] & 0xff;
                count++;
            }
        }
        int smooth = STEP * Math.round((float) sum / (STEP * count));
        return Math.abs(smooth - own) <= SLACK ? smooth : STEP * Math.round((float) own / STEP);
    }

    private static byte[] png(Pixels pixels) {
        byte[] values = pixels.values();
        int width = pixels.width();
        var rows = new ByteArrayOutputStream();
        try (var deflated = new DeflaterOutputStream(rows)) {
            byte[] row = new byte[1 + width];
            row[0] = UP;
            for (int start = 0; start < values.length; start += width) {
                for (int x = 0; x < width; x++) {
                    row[1 + x] = (byte) (values[start + x] - (start == 0 ? 0 : values[start + x - width]));
                }
                deflated.write(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return PngFile.GREY_8.of(width, pixels.height(), rows.toByteArray());
    }
}
