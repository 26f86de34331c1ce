package maquette.morphmap;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngReader;
import ar.com.hjg.pngj.PngjException;
import ar.com.hjg.pngj.chunks.ChunkLoadBehaviour;
import java.io.ByteArrayInputStream;
import maquette.api.Failure;
import maquette.mesh.Image;

/** Reads a tile from any 16-bit PNG. Where a painter has erased it, it moves nothing. */
final class PngDecoder {
    private static final float OPAQUE = 0xffff;

    private PngDecoder() {}

    /** Messages begin with {@code where}. */
    static Tile decode(String where, byte[] bytes, Crop crop, float range) {
        try {
            if (!Image.of(where, bytes).mediaType().equals(Image.PNG)) {
                throw new Failure(where + " is not a PNG. Save it as one, with 16 bits a channel");
            }
            var reader = new PngReader(new ByteArrayInputStream(bytes));
            try {
                check(where, reader.imgInfo, crop);
                return new Tile(crop, range, read(reader));
            } finally {
                reader.close();
            }
        } catch (Image.Unusable unusable) {
            throw new Failure(where + " " + unusable.getMessage(), unusable);
        } catch (PngjException damage) {
            throw new Failure(where + " is damaged: " + damage.getMessage(), damage);
        }
    }

    private static void check(String where, ImageInfo image, Crop crop) {
        if (image.bitDepth != 16) {
            throw new Failure(where + " has " + image.bitDepth
                    + " bits a channel, which cannot hold a morph map. Save it with 16, or bake it again");
        }
        if (image.cols != crop.width() || image.rows != crop.height()) {
            throw new Failure(where + " is " + image.cols + " by " + image.rows + " pixels, but " + Index.FILE
                    + " says " + crop.width() + " by " + crop.height());
        }
    }

    private static short[] read(PngReader reader) {
        ImageInfo image = reader.imgInfo;
        reader.setChunkLoadBehaviour(ChunkLoadBehaviour.LOAD_CHUNK_NEVER);
        reader.setMaxTotalBytesRead(Long.MAX_VALUE);
        short[] steps = new short[3 * image.cols * image.rows];
        for (int row = 0; row < image.rows; row++) {
            int[] samples = ((ImageLineInt) reader.readRow()).getScanline();
            if (image.channels == 3) {
                copyRow(samples, steps, 3 * row * image.cols);
            } else {
                convertRow(image, samples, steps, 3 * row * image.cols);
            }
        }
        reader.end();
        return steps;
    }

    private static void copyRow(int[] samples, short[] steps, int start) {
        for (int i = 0; i < samples.length; i++) {
            steps[start + i] = (short) (samples[i] - Tile.ZERO);
        }
    }

    private static void convertRow(ImageInfo image, int[] samples, short[] steps, int start) {
        for (int i = 0; i < 3 * image.cols; i++) {
            int pixel = i / 3 * image.channels;
            float opacity = image.alpha ? samples[pixel + image.channels - 1] / OPAQUE : 1;
            steps[start + i] =
                    (short) Math.round(opacity * (samples[image.greyscale ? pixel : pixel + i % 3] - Tile.ZERO));
        }
    }
}
