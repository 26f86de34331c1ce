package maquette.api.files;

import java.io.IOException;
import java.io.OutputStream;
import org.osgi.annotation.versioning.ProviderType;

/** Where an exporter writes: a main file and the side files that it refers to. They appear together or not at all. */
@ProviderType
public interface Target {

    FileName name();

    /** Whether only Maquette will read the file, so that what it can work out again need not be written. */
    boolean isEmbedded();

    /** The main file's buffered stream, which the target closes. */
    OutputStream out();

    /**
     * Adds a side file that belongs to the main file alone, such as its {@code mtl}, and is replaced along with it.
     *
     * @return the name by which to refer to it
     */
    String companion(String extension, byte[] bytes) throws IOException;

    /**
     * Adds a side file that others may come to share, such as a texture. It never replaces a file.
     *
     * @param label any text, to tell it from the other assets
     * @return the name by which to refer to it
     */
    String asset(String label, String extension, byte[] bytes) throws IOException;

    /** Tells the user of something that does not stop the job. The file's name is put before it. */
    void note(String message);
}
