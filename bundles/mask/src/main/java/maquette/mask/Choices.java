package maquette.mask;

import java.util.Collection;
import java.util.stream.Collectors;

/** The end of a message about a name that matches nothing. */
final class Choices {
    private static final int MOST_LISTED = 24;

    private Choices() {}

    static String of(Collection<String> names) {
        if (names.isEmpty()) {
            return "There are none";
        }
        String more = names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "";
        return names.stream().limit(MOST_LISTED).collect(Collectors.joining(", ", "The choices are ", more));
    }
}
