package maquette.files;

import java.util.function.Consumer;
import maquette.api.files.FileName;
import maquette.api.files.Source;

/** Bytes that lie in no folder. */
record MemorySource(FileName name, byte[] bytes, Consumer<String> notes) implements Source {

    @Override
    public Source sibling(String reference) {
        throw failure("", "refers to " + reference + ", but must hold all of its data itself");
    }

    @Override
    public void note(String message) {
        notes.accept(name + ": " + message);
    }
}
