package maquette.morphmap;

import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import maquette.api.files.FileName;

/** Hands out names of files that are safe, and distinct, on every file system. */
final class FileNames {
    private static final int LONGEST_LABEL = 80;

    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** A name for an image of the shape that any text names. */
    String image(String shape, Index.Kind kind) {
        String label = shape.substring(0, Math.min(shape.length(), LONGEST_LABEL));
        return like(label.replaceAll("^-|[^A-Za-z0-9_-]", "_") + "_" + kind.key + ".png", _ -> true);
    }

    /** The name itself, or with the lowest number that makes it free. */
    String like(String wanted, Predicate<String> free) {
        var parts = new FileName(wanted);
        String name = wanted;
        for (int number = 2; taken.contains(name) || !free.test(name); number++) {
            name = parts.stem() + "-" + number + "." + parts.extension();
        }
        taken.add(name);
        return name;
    }
}
