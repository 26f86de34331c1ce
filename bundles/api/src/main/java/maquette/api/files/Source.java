package maquette.api.files;

import maquette.api.Failure;
import org.osgi.annotation.versioning.ProviderType;

/** A file as an importer sees it, wherever it is kept. */
@ProviderType
public interface Source {

    FileName name();

    /** The whole content, which the caller does not change. */
    byte[] bytes();

    /**
     * A file that this one refers to.
     *
     * @param reference as the file spells it: percent-encoded or not, with either kind of slash
     * @throws Failure if it is missing, or lies where this file may not reach
     */
    Source sibling(String reference);

    /** Tells the user of something that does not stop the job. The file's name is put before it. */
    void note(String message);

    /** An error in this file, at a place such as {@code line 12} or {@code /meshes/0}. */
    default Failure failure(String place, String cause) {
        return new Failure(name() + ": " + (place.isEmpty() ? "" : place + ": ") + cause);
    }

    /** A failure's message without this file's name, to be made part of a note. */
    default String cause(Failure failure) {
        String message = String.valueOf(failure.getMessage());
        String prefix = name() + ": ";
        return message.startsWith(prefix) ? message.substring(prefix.length()) : message;
    }
}
