package maquette.api.character;

import java.nio.file.Path;
import java.util.function.Consumer;
import maquette.api.files.FileName;
import maquette.api.files.OpenOptions;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Opens, saves and evaluates characters. Any thread may call it. Holding the service costs nothing: it starts another
 * only when a recipe needs that one. What goes wrong is a {@link maquette.api.Failure}.
 */
@ProviderType
public interface Characters {
    String EXTENSION = "maq";

    /** Whether a file's name is a character's. */
    static boolean isCharacter(Path file) {
        return new FileName(file.toString()).extension().equals(EXTENSION);
    }

    /** Reads a {@code .maq} file, or makes any other figure the body of a new character with all its shapes animatable. */
    Recipe open(Path file, OpenOptions options, Consumer<String> notes);

    /** Writes a {@code .maq} file whole or not at all. What it replaces is kept beside it, as {@code .maq.bak}. */
    void save(Recipe recipe, Path file);

    /** Embeds the morph maps in a folder. Each becomes an expression, in place of any shape of its name. */
    Recipe withMaps(Recipe recipe, Path folder, Consumer<String> notes);

    /** A new evaluator. All of them share decoded parts and sampled maps. */
    Evaluator evaluator();
}
