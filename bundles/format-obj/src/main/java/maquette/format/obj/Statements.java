package maquette.format.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.util.Iterator;
import java.util.Locale;
import java.util.regex.Pattern;
import maquette.api.Failure;
import maquette.api.files.Source;
import maquette.mesh.Limits;

/** Walks through an OBJ or MTL file: a keyword a line, and then words. */
final class Statements {
    /** A comment after a name. 3ds Max numbers its names, as in {@code Material #25}. */
    static final Pattern COMMENT = Pattern.compile("(?s)(^|\\s)#(?!\\d).*");

    private static final char BYTE_ORDER_MARK = '\ufeff';
    private static final int LONGEST_QUOTE = 40;

    private final Source source;
    private final Iterator<String> lines;
    private int lineNumber;
    private String line = "";
    private int at;
    private String keyword = "";

    Statements(Source source) {
        this.source = source;
        lines = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(source.bytes()), UTF_8))
                .lines()
                .iterator();
    }

    /** Moves to the next statement, if there is one. */
    boolean next() {
        while (lines.hasNext()) {
            lineNumber++;
            line = lines.next();
            at = 0;
            if (hasWord()) {
                joinContinuations();
                keyword = word().toLowerCase(Locale.ROOT);
                if (keyword.indexOf(0) >= 0) {
                    throw failure("this is not plain text. If it was saved as UTF-16, save it as UTF-8");
                }
                return true;
            }
        }
        return false;
    }

    /** In lower case. */
    String keyword() {
        return keyword;
    }

    int lineNumber() {
        return lineNumber;
    }

    boolean hasWord() {
        skipSpace();
        return at < line.length() && line.charAt(at) != '#';
    }

    /** The next word, or nothing at the end of the statement. */
    String word() {
        skipSpace();
        int start = at;
        while (at < line.length() && !isSpace(line.charAt(at)) && line.charAt(at) != '#') {
            at++;
        }
        return line.substring(start, at);
    }

    /** The next word, which stays the next. */
    String peek() {
        int start = at;
        String word = word();
        at = start;
        return word;
    }

    /** All that is left, as a name that may have spaces in it. */
    String rest() {
        return COMMENT.matcher(line.substring(at)).replaceFirst("").strip();
    }

    float number() {
        String word = word();
        float number = parse(word);
        if (!(Math.abs(number) <= Limits.COORDINATE)) {
            throw failure(
                    word.isEmpty()
                            ? "a number is missing after " + quote(keyword) + ". Is the file cut short?"
                            : quote(word) + " is not a finite number within " + Limits.COORDINATE
                                    + (word.contains(",")
                                            ? ". Numbers take a decimal point, and spaces between them"
                                            : ""));
        }
        return number;
    }

    float number(float fallback) {
        return hasWord() ? number() : fallback;
    }

    /** NaN if the word is no number. */
    static float parse(String word) {
        try {
            // Java would take the suffixes of its own literals, as in "3d".
            return word.isEmpty() || Character.isLetter(word.charAt(word.length() - 1))
                    ? Float.NaN
                    : Float.parseFloat(word);
        } catch (NumberFormatException _) {
            return Float.NaN;
        }
    }

    Failure failure(String cause) {
        return source.failure("line " + lineNumber, cause);
    }

    /** A word from the file, made short and harmless for a message. */
    static String quote(String word) {
        return "'" + word.substring(0, Math.min(word.length(), LONGEST_QUOTE)).replaceAll("\\p{Cc}", "?") + "'";
    }

    private void joinContinuations() {
        if (!continues(line)) {
            return;
        }
        var joined = new StringBuilder();
        while (continues(line)) {
            joined.append(line, 0, line.lastIndexOf('\\')).append(' ');
            lineNumber += lines.hasNext() ? 1 : 0;
            line = lines.hasNext() ? lines.next() : "";
        }
        line = joined.append(line).toString();
    }

    /** A comment may end in a Windows folder. */
    private static boolean continues(String text) {
        return text.stripTrailing().endsWith("\\") && !COMMENT.matcher(text).find();
    }

    private void skipSpace() {
        while (at < line.length() && isSpace(line.charAt(at))) {
            at++;
        }
    }

    private static boolean isSpace(char character) {
        return character == ' '
                || character == '\t'
                || character == '\f'
                || character == '\u00a0'
                || character == BYTE_ORDER_MARK;
    }
}
