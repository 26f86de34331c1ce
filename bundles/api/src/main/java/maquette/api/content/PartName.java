package maquette.api.content;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the name of a part's file says of it: {@code SLOT-KIND.glb} or, if it fits only one other part, as brows fit a
 * head, {@code SLOT-KIND.OTHER.glb}.
 *
 * @param madeFor the {@link #title} of that other part, or empty
 */
public record PartName(String slot, String kind, String madeFor) {
    private static final Pattern FORM = Pattern.compile("([^-.]+)-([^.]+)(?:\\.([^.]+))?\\.[^.]+");

    public static Optional<PartName> of(Content content) {
        Matcher name = FORM.matcher(content.name());
        return name.matches()
                ? Optional.of(new PartName(name.group(1), name.group(2), name.group(3) == null ? "" : name.group(3)))
                : Optional.empty();
    }

    /** As in {@code head-canine}. */
    public String title() {
        return slot + "-" + kind;
    }

    /** The file's name without its extension. */
    public String stem() {
        return madeFor.isEmpty() ? title() : title() + "." + madeFor;
    }
}
