package maquette.format.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Writes statements. A float gets the fewest digits that read back as the same float, in any locale. */
final class Lines {
    private static final int BLOCK = 1 << 15;

    private final OutputStream out;
    private final StringBuilder text = new StringBuilder();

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

    void end() throws IOException {
        if (text.append('\n').length() >= BLOCK) {
            flush();
        }
    }

    void flush() throws IOException {
        out.write(text.toString().getBytes(UTF_8));
        text.setLength(0);
    }
}
