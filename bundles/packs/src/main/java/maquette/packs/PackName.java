package maquette.packs;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import maquette.api.command.Terminal;

/** A pack's name as people write it. Manifests and the file system see only its {@link #symbolic} form. */
record PackName(String text) {
    /** Escaped, a name this long still fits the 255 bytes of a file's name. */
    private static final int MOST_BYTES = 64;

    PackName {
        text = Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** This name, if a pack may have it. */
    PackName checked(Object place) {
        if (text.isBlank() || text.startsWith("-") || text.startsWith(".") || folded().length > MOST_BYTES) {
            throw new Refusal(
                    place, "a pack's name has 1 to " + MOST_BYTES + " bytes, and does not begin with '-' or '.'");
        }
        if (Terminal.UNPRINTABLE.matcher(text).find() || text.chars().anyMatch(c -> "/\\:".indexOf(c) >= 0)) {
            throw new Refusal(place, "a pack's name holds no slash, colon or control character, but it is " + text);
        }
        return this;
    }

    /** The bundle's symbolic name, which is the same for names that differ only in letter case. */
    String symbolic() {
        StringBuilder symbolic = new StringBuilder("maquette.pack.");
        for (byte unit : folded()) {
            if ((unit >= 'a' && unit <= 'z') || (unit >= '0' && unit <= '9') || unit == '-') {
                symbolic.append((char) unit);
            } else {
                symbolic.append('_').append(HexFormat.of().toHexDigits(unit));
            }
        }
        return symbolic.toString();
    }

    /** The name of its jar, once installed. */
    String fileName() {
        return symbolic() + ".jar";
    }

    @Override
    public String toString() {
        return text;
    }

    private byte[] folded() {
        return text.toLowerCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8);
    }
}
