package maquette.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import maquette.api.Failure;
import maquette.api.character.Characters;
import maquette.api.character.Recipe;
import maquette.api.command.OpenArguments;
import maquette.api.deform.Deformation;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.gpu.Gpu;
import maquette.api.render.Renderer;
import org.jspecify.annotations.Nullable;

/** What is open. A file replaces it only once it has loaded, so a bad one loses nothing, and only once
 * unsaved work has been saved or given up. */
final class Workspace implements AutoCloseable {
    private final FigureFiles files;
    private final Characters characters;
    private final Deformation deformation;
    private final Renderer renderer;
    private final Gpu gpu;
    private final Notices notices = new Notices();
    private @Nullable Document document;
    private @Nullable Loading loading;
    private @Nullable Leaving leaving;

    record Document(OpenCharacter character, OpenFigure figure, ViewportPane pane) {
        Path file() {
            return character.file();
        }

        void close() {
            pane.close();
            figure.close();
        }
    }

    private record Loading(Path file, Job<Document> job) {}

    /** What waits for the user to say what becomes of unsaved work. */
    private record Leaving(Runnable go, Runnable stay) {}

    Workspace(FigureFiles files, Characters characters, Deformation deformation, Renderer renderer, Gpu gpu) {
        this.files = files;
        this.characters = characters;
        this.deformation = deformation;
        this.renderer = renderer;
        this.gpu = gpu;
    }

    Notices notices() {
        return notices;
    }

    Set<String> extensions() {
        var extensions = new TreeSet<>(files.importable());
        extensions.add(Characters.EXTENSION);
        return extensions;
    }

    Optional<Document> document() {
        return Optional.ofNullable(document);
    }

    Optional<Path> loadingFile() {
        return Optional.ofNullable(loading).map(Loading::file);
    }

    void open(Path file) {
        open(file, new OpenArguments());
    }

    void open(Path file, OpenArguments arguments) {
        open(file, () -> arguments.recipe(file, characters, notices::note));
    }

    /** @param file its name, which need not be a file's that exists */
    void open(Path file, Supplier<Recipe> source) {
        stopLoading();
        notices.clear();
        loading = new Loading(file, new Job<>(notices, () -> load(file, source.get())));
    }

    /** A failure leaves the work open and unsaved, and calls off whatever was waiting to replace it. */
    void save(Path file) {
        try {
            document().ifPresent(open -> open.character.save(characters, file));
            discard();
        } catch (Failure failure) {
            notices.error(failure);
            stay();
        }
    }

    /** Does something that ends the open document: at once, unless the user has to be asked first. */
    void leave(Runnable go, Runnable stay) {
        stay();
        leaving = new Leaving(go, stay);
        if (document == null || !document.character.isUnsaved()) {
            discard();
        }
    }

    boolean isLeaving() {
        return leaving != null;
    }

    /** Lets what is waiting go ahead. */
    void discard() {
        answer(Leaving::go);
    }

    void stay() {
        answer(Leaving::stay);
    }

    /** Whether a frame would show anything new, even with no input. */
    boolean isChanging() {
        return (loading != null && loading.job.isDone())
                || (document != null && (document.figure.isChanging() || document.pane.isDueForRefining()));
    }

    void advance(float seconds) {
        if (loading != null && loading.job.isDone()) {
            loading.job.result().ifPresent(next -> leave(() -> replaceDocument(next), next::close));
            loading = null;
        } else {
            use(open -> open.figure.advance(seconds));
        }
    }

    /** Acts on the document, if there is one. A document that fails is closed, or it would fail in every frame. */
    void use(Consumer<Document> action) {
        try {
            document().ifPresent(action);
        } catch (RuntimeException e) {
            notices.error(e);
            document().map(Document::character).filter(OpenCharacter::isUnsaved).ifPresent(this::rescue);
            replaceDocument(null);
        }
    }

    @Override
    public void close() {
        stopLoading();
        stay();
        replaceDocument(null);
    }

    private void answer(Function<Leaving, Runnable> choice) {
        Leaving asked = leaving;
        leaving = null;
        if (asked != null) {
            choice.apply(asked).run();
        }
    }

    private void rescue(OpenCharacter character) {
        String stem = new FileName(character.file().toString()).stem();
        Path copy = character.file().resolveSibling(stem + ".rescued." + Characters.EXTENSION);
        try {
            character.save(characters, copy);
            notices.note("Your changes are in " + copy);
        } catch (Failure failure) {
            notices.error(failure);
        }
    }

    private Document load(Path file, Recipe recipe) {
        var character = new OpenCharacter(file, recipe, characters.evaluator(), notices);
        var figure = new OpenFigure(deformation, character, notices);
        try {
            return new Document(
                    character,
                    figure,
                    new ViewportPane(gpu, binding -> renderer.viewport(binding, notices::note), figure));
        } catch (RuntimeException e) {
            figure.close();
            throw e;
        }
    }

    private void replaceDocument(@Nullable Document next) {
        document().ifPresent(Document::close);
        document = next;
    }

    private void stopLoading() {
        if (loading != null) {
            loading.job.abandon(Document::close);
            loading = null;
        }
    }
}
