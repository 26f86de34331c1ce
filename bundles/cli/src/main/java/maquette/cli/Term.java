package maquette.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * A piece of an option's value, as in {@code radius=0.2}, {@code mask=radial(...)} or {@code [0,1,0]}. A word that holds
 * punctuation goes in double quotes, and a quote in it is doubled.
 *
 * @param key what stands before the equals sign, if there is one
 * @param word empty for a list in square brackets
 * @param terms what stands in the brackets
 */
record Term(@Nullable String key, String word, List<Term> terms) {
    private static final String PUNCTUATION = "=,()[]\"";
    private static final int DEEPEST = 64;

    /** A word as it has to be typed. */
    static String quoted(String word) {
        boolean bare = !word.isEmpty()
                && word.equals(word.strip())
                && word.chars().noneMatch(letter -> PUNCTUATION.indexOf(letter) >= 0);
        return bare ? word : '"' + word.replace("\"", "\"\"") + '"';
    }

    /** The word of a term that must have no brackets. */
    String text() {
        if (!terms.isEmpty()) {
            throw new TypeConversionException(
                    "brackets are out of place after '" + word + "'. Put a name that holds them in double quotes");
        }
        return word;
    }

    float number() {
        return Numbers.decimal(text());
    }

    /** Reads terms with commas between them, as one list. */
    static final class Parser implements ITypeConverter<Term> {
        private String text = "";
        private int at;

        @Override
        public Term convert(String value) {
            text = value;
            at = 0;
            List<Term> terms = terms(0);
            if (at < text.length()) {
                throw expected("a comma");
            }
            return new Term(null, "", terms);
        }

        private List<Term> terms(int depth) {
            if (depth > DEEPEST) {
                throw expected("fewer brackets");
            }
            List<Term> terms = new ArrayList<>();
            do {
                terms.add(term(depth));
            } while (take(','));
            return terms;
        }

        private Term term(int depth) {
            String first = word();
            boolean keyed = take('=');
            String word = keyed ? word() : first;
            List<Term> terms = take('(') ? upTo(')', depth) : take('[') ? upTo(']', depth) : List.of();
            return new Term(keyed ? first : null, word, terms);
        }

        private List<Term> upTo(char bracket, int depth) {
            if (take(bracket)) {
                return List.of();
            }
            List<Term> terms = terms(depth + 1);
            if (!take(bracket)) {
                throw expected("'" + bracket + "'");
            }
            return terms;
        }

        private String word() {
            if (take('"')) {
                return restOfQuoted();
            }
            int start = at;
            while (at < text.length() && PUNCTUATION.indexOf(text.charAt(at)) < 0) {
                at++;
            }
            return text.substring(start, at).strip();
        }

        private String restOfQuoted() {
            var word = new StringBuilder();
            while (!text.startsWith("\"", at) || text.startsWith("\"\"", at)) {
                if (at == text.length()) {
                    throw expected("a closing quote");
                }
                word.append(text.charAt(at));
                at += text.charAt(at) == '"' ? 2 : 1;
            }
            at++;
            skipSpace();
            return word.toString();
        }

        private boolean take(char mark) {
            skipSpace();
            boolean found = at < text.length() && text.charAt(at) == mark;
            at += found ? 1 : 0;
            return found;
        }

        private void skipSpace() {
            while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
                at++;
            }
        }

        private TypeConversionException expected(String what) {
            return new TypeConversionException("expected " + what + " after '" + text.substring(0, at) + "'");
        }
    }
}
