package maquette.testing;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;

/** Image files for tests of textures. */
public final class Pictures {
    private Pictures() {}

    /** A black strip one pixel high, as {@code png} or {@code jpg}. Strips of different widths tell textures apart. */
    public static byte[] strip(String format, int width) {
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB), format, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
