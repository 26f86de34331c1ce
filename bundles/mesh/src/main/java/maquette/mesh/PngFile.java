package maquette.mesh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Wraps compressed rows as a PNG. The JDK's writer filters no rows, which makes smooth data several times larger. */
public enum PngFile {
    GREY_8(8, 0),
    RGB_16(16, 2);

    private final int depth;
    private final int colourType;

    PngFile(int depth, int colourType) {
        this.depth = depth;
        this.colourType = colourType;
    }

    /** The file, given the zlib stream of its rows, each of which begins with its filter. */
    public byte[] of(int width, int height, byte[] rows) {
        var png = new ByteArrayOutputStream();
        png.writeBytes("\211PNG\r\n\032\n".getBytes(ISO_8859_1));
        var header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        chunk(png, "IHDR", header.put((byte) depth).put((byte) colourType).array());
        chunk(png, "IDAT", rows);
        chunk(png, "IEND", new byte[0]);
        return png.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream png, String type, byte[] data) {
        var chunk = ByteBuffer.allocate(12 + data.length).putInt(data.length);
        chunk.put(type.getBytes(ISO_8859_1)).put(data);
        var checksum = new CRC32();
        checksum.update(chunk.array(), 4, 4 + data.length);
        png.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }
}
