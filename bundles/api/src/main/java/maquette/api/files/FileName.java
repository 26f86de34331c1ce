package maquette.api.files;

import java.io.File;
import java.util.Locale;

/** A file as messages name it, with whatever folders the user gave. */
public record FileName(String path) {

    /** The name without folders or extension. */
    public String stem() {
        return path.substring(start(), dot());
    }

    /** In lower case and without its dot, or empty. */
    public String extension() {
        return path.substring(Math.min(dot() + 1, path.length())).toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return path;
    }

    private int start() {
        return Math.max(path.lastIndexOf('/'), path.lastIndexOf(File.separatorChar)) + 1;
    }

    private int dot() {
        int dot = path.lastIndexOf('.');
        return dot < start() ? path.length() : dot;
    }
}
