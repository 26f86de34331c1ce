package maquette.format.gltf;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import maquette.api.files.Source;
import org.jspecify.annotations.Nullable;

/** The binary container: a header, a chunk of JSON and perhaps a chunk of data. */
record Glb(byte[] json, @Nullable ByteBuffer data) {
    private static final int MAGIC = 0x46546C67;
    private static final int VERSION = 2;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int DATA_CHUNK = 0x004E4942;
    private static final int HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    /** Goes by the content, not the extension: a file of bare JSON is a container with no data. */
    static Glb read(Source source) {
        ByteBuffer file = ByteBuffer.wrap(source.bytes()).order(ByteOrder.LITTLE_ENDIAN);
        if (file.limit() == 0) {
            throw source.failure("", "the file is empty");
        }
        if (file.limit() < Integer.BYTES || file.getInt(0) != MAGIC) {
            return new Glb(source.bytes(), null);
        }
        need(source, HEADER, file.limit());
        if (file.getInt(4) != VERSION) {
            throw source.failure("byte 4", "this is GLB version " + file.getInt(4) + ". Export it again as glTF 2.0");
        }
        int end = need(source, Integer.toUnsignedLong(file.getInt(8)), file.limit());
        byte[] json = null;
        ByteBuffer data = null;
        for (int at = HEADER; at <= end - CHUNK_HEADER; ) {
            int start = at + CHUNK_HEADER;
            int type = file.getInt(at + 4);
            at = need(source, start + Integer.toUnsignedLong(file.getInt(at)), file.limit());
            if (type == JSON_CHUNK && json == null) {
                json = Arrays.copyOfRange(source.bytes(), start, at);
            } else if (type == DATA_CHUNK && data == null) {
                data = file.slice(start, at - start);
            }
        }
        if (json == null) {
            throw source.failure("byte " + HEADER, "the JSON chunk is missing");
        }
        return new Glb(json, data);
    }

    /** Writes a container whose data is the given blocks, each a multiple of four bytes long. */
    static void write(byte[] json, List<byte[]> blocks, OutputStream out) throws IOException {
        byte[] text = Arrays.copyOf(json, padded(json.length));
        Arrays.fill(text, json.length, text.length, (byte) ' ');
        int dataLength = blocks.stream().mapToInt(block -> block.length).sum();
        int length = HEADER + CHUNK_HEADER + text.length + (blocks.isEmpty() ? 0 : CHUNK_HEADER + dataLength);
        out.write(words(MAGIC, VERSION, length, text.length, JSON_CHUNK));
        out.write(text);
        if (!blocks.isEmpty()) {
            out.write(words(dataLength, DATA_CHUNK));
        }
        for (byte[] block : blocks) {
            out.write(block);
        }
    }

    static int padded(int length) {
        return (length + 3) & ~3;
    }

    private static byte[] words(int... words) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * words.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        return bytes.array();
    }

    private static int need(Source source, long bytes, int present) {
        if (bytes > present) {
            throw source.failure(
                    "byte " + present,
                    "the file is cut short: it should go on to byte " + bytes + ". Get a whole copy");
        }
        return (int) bytes;
    }
}
