package maquette.character;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import maquette.api.Failure;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.files.OpenOptions;
import maquette.mesh.Figure;

/** A user's figure, and the same as one {@code .glb} file that a character can carry. */
record Import(Figure figure, Content.Embedded content) {

    static Import of(FigureFiles files, Path file, OpenOptions options, Consumer<String> notes) {
        var name = new FileName(file.toString());
        var embedded = new FileName(name.stem() + ".glb");
        boolean asItIs = name.extension().equals("glb") && options.units() == null && options.up() == OpenOptions.Up.Y;
        return (asItIs ? selfContained(files, embedded, files.read(file)) : Optional.<Import>empty()).orElseGet(() -> {
            Figure figure = files.open(file, options, notes);
            return new Import(figure, embed(embedded, files.encode(figure, embedded, notes)));
        });
    }

    /** The user's own bytes lose nothing and cost no export. They serve unless reading them alone goes amiss. */
    private static Optional<Import> selfContained(FigureFiles files, FileName name, byte[] bytes) {
        List<String> notes = new ArrayList<>();
        try {
            Figure figure = files.decode(name, bytes, notes::add);
            return notes.isEmpty() ? Optional.of(new Import(figure, embed(name, bytes))) : Optional.empty();
        } catch (Failure _) {
            return Optional.empty();
        }
    }

    private static Content.Embedded embed(FileName name, byte[] bytes) {
        return new Content.Embedded(name.path(), new Blob(bytes));
    }
}
