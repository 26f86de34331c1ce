package maquette.format.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.IntStream;

/** Writes statements. A float gets the fewest digits that read back as the same float, in any locale. */
final class Lines {
    /** The statements that a thread words at a time. */
    private static final int BLOCK = 1 << 11;

    /** The statements that may wait in memory for their turn. */
    private static final int BATCH = 32 * BLOCK;

    private final OutputStream out;
    private final StringBuilder text = new StringBuilder();

    /** Words one of many like statements, on any thread. */
    interface Statement {
        void word(Lines line, int index);
    }

    Lines(OutputStream out) {
        this.out = out;
    }

    /** Keeps a name within its line, and from being read as a comment or a continuation. */
    static String name(String name) {
        return name.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ").strip().replaceAll("\\\\$|(?<=^|\\s)#(?!\\d)", "_");
    }

    Lines text(String words) {
        text.append(words);
        return this;
    }

    Lines text(char letter) {
        text.append(letter);
        return this;
    }

    Lines index(int index) {
        text.append(index);
        return this;
    }

    /** Adds a space, and the number. */
    Lines number(float number) {
        text.append(' ').append(number);
        return this;
    }

    /** The same, for a computed number whose last digits are only rounding. */
    Lines rounded(double number) {
        return number((float) (Math.rint(number * 1e7) / 1e7));
    }

    Lines vector(float[] vectors, int element) {
        return number(vectors[3 * element]).number(vectors[3 * element + 1]).number(vectors[3 * element + 2]);
    }

    void end() {
        text.append('\n');
    }

    /** Writes {@code count} statements in order. Finding their digits is most of an export, so all cores do it. */
    void each(int count, Statement statement) throws IOException {
        flush();
        for (int done = 0; done < count; done += BATCH) {
            int from = done;
            int to = Math.min(from + BATCH, count);
            for (byte[] block : IntStream.range(0, Math.ceilDiv(to - from, BLOCK))
                    .parallel()
                    .mapToObj(i -> block(statement, from + i * BLOCK, Math.min(from + (i + 1) * BLOCK, to)))
                    .toList()) {
                out.write(block);
            }
        }
    }

    void flush() throws IOException {
        out.write(bytes());
        text.setLength(0);
    }

    private byte[] block(Statement statement, int from, int to) {
        var lines = new Lines(out);
        for (int index = from; index < to; index++) {
            statement.word(lines, index);
            lines.end();
        }
        return lines.bytes();
    }

    private byte[] bytes() {
        return text.toString().getBytes(UTF_8);
    }
}
