package maquette.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Consumer;
import maquette.api.files.FileName;
import maquette.api.files.Target;

/** A main file in memory, with no room for side files. */
record MemoryTarget(FileName name, ByteArrayOutputStream out, Consumer<String> notes) implements Target {

    MemoryTarget(FileName name, Consumer<String> notes) {
        this(name, new ByteArrayOutputStream(), notes);
    }

    @Override
    public boolean isEmbedded() {
        return true;
    }

    @Override
    public String companion(String extension, byte[] bytes) throws IOException {
        throw new IOException("it needs a ." + extension + " file beside it. Use a format that does not, such as .glb");
    }

    @Override
    public String asset(String label, String extension, byte[] bytes) throws IOException {
        return companion(extension, bytes);
    }

    @Override
    public void note(String message) {
        notes.accept(name + ": " + message);
    }
}
