package maquette.mask;

import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import maquette.api.mask.Pixels;

/** How a JPEG's stored pixels lie, which cameras and viewers change by an EXIF tag and not by moving them. */
record Orientation(boolean transposed, boolean fromRight, boolean fromBottom) {
    static final Orientation UPRIGHT = new Orientation(false, false, false);

    static Orientation of(byte[] jpeg) throws IOException {
        try {
            var tags = JpegMetadataReader.readMetadata(new ByteArrayInputStream(jpeg), List.of(new ExifReader()))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            return switch (tags == null ? null : tags.getInteger(ExifIFD0Directory.TAG_ORIENTATION)) {
                case 2 -> new Orientation(false, true, false);
                case 3 -> new Orientation(false, true, true);
                case 4 -> new Orientation(false, false, true);
                case 5 -> new Orientation(true, false, false);
                case 6 -> new Orientation(true, false, true);
                case 7 -> new Orientation(true, true, true);
                case 8 -> new Orientation(true, true, false);
                case null, default -> UPRIGHT;
            };
        } catch (JpegProcessingException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** The picture as a viewer shows it. */
    Pixels shown(Pixels stored) {
        if (equals(UPRIGHT)) {
            return stored;
        }
        int width = stored.width();
        int height = stored.height();
        byte[] values = new byte[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                values[transposed ? x * height + y : y * width + x] =
                        stored.values()[(fromBottom ? height - 1 - y : y) * width + (fromRight ? width - 1 - x : x)];
            }
        }
        return transposed ? new Pixels(height, width, values) : new Pixels(width, height, values);
    }
}
