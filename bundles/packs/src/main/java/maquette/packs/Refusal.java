package maquette.packs;

import java.util.regex.Pattern;
import maquette.api.Failure;

/** What is wrong with a pack or with a file of one. */
final class Refusal extends Failure {
    private static final long serialVersionUID = 1;

    /** Characters that break a line, steer a terminal, reorder the text around them, or are half of a character. */
    static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    Refusal(Object place, String cause) {
        super(printable(place + ": " + cause));
    }

    static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll("?");
    }
}
