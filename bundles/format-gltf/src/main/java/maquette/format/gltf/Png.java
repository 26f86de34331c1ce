package maquette.format.gltf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** Takes out of a PNG the colour space and pixel shape that glTF tells readers to ignore, and its validator warns of. */
final class Png {
    private static final int SIGNATURE = 8;
    private static final int CHUNK_FRAME = 12;
    private static final IntBuffer SRGB_GAMMA = IntBuffer.wrap(new int[] {45455});
    private static final IntBuffer SRGB_PRIMARIES =
            IntBuffer.wrap(new int[] {31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000});

    private Png() {}

    /** The same pixels, compressed as they were. */
    static byte[] plain(byte[] png) {
        var kept = new ByteArrayOutputStream(png.length);
        kept.write(png, 0, SIGNATURE);
        ByteBuffer file = ByteBuffer.wrap(png);
        int at = SIGNATURE;
        while (at + CHUNK_FRAME + Integer.toUnsignedLong(at + 4 <= png.length ? file.getInt(at) : 0) <= png.length) {
            int length = file.getInt(at);
            if (isPlain(
                    new String(png, at + 4, 4, ISO_8859_1),
                    file.slice(at + 8, length).asIntBuffer())) {
                kept.write(png, at, CHUNK_FRAME + length);
            }
            at += CHUNK_FRAME + length;
        }
        kept.write(png, at, png.length - at);
        return kept.toByteArray();
    }

    private static boolean isPlain(String type, IntBuffer data) {
        return switch (type) {
            case "iCCP" -> false;
            case "gAMA" -> data.equals(SRGB_GAMMA);
            case "cHRM" -> data.equals(SRGB_PRIMARIES);
            case "pHYs" -> data.limit() == 2 && data.get(0) == data.get(1);
            default -> true;
        };
    }
}
