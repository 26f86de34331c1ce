package maquette.editor.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import maquette.api.Failure;
import maquette.api.character.Characters;
import maquette.api.character.Recipe;
import maquette.api.command.OpenArguments;
import maquette.api.editor.Editing;
import maquette.api.editor.Editor;
import maquette.api.editor.FileRequest;
import maquette.api.editor.Question;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.files.OpenOptions;
import maquette.editor.viewport.Prints;
import maquette.editor.viewport.ViewportPane;
import maquette.editor.work.Jobs;
import maquette.editor.work.Notices;
import org.jspecify.annotations.Nullable;

/**
 * What is open. A file replaces it only once it has loaded, so a bad one loses nothing, and only once unsaved work has
 * been saved or given up.
 */
public final class Documents implements AutoCloseable {
    /** With no extension, so that saving asks for a name. */
    private static final Path UNTITLED = Path.of("Untitled");

    private final Editor editor;
    private final Notices notices;
    private final Services services;
    private final Jobs jobs;
    private final Recovery recovery;
    private final CompletableFuture<Boolean> context = new CompletableFuture<>();
    private @Nullable Document document;
    private Jobs.@Nullable Task<Document> loading;
    private boolean quit;

    public Documents(Editor editor, Notices notices, Services services, Jobs jobs, Recovery recovery) {
        this.editor = editor;
        this.notices = notices;
        this.services = services;
        this.jobs = jobs;
        this.recovery = recovery;
    }

    /**
     * The window is open.
     *
     * @param shared whether it sees the textures of the GPU service
     */
    public void begin(boolean shared) {
        context.complete(shared);
        recovery.findOrphan().ifPresent(this::offer);
    }

    public Optional<Document> current() {
        return Optional.ofNullable(document);
    }

    public Set<String> extensions() {
        var extensions = new TreeSet<>(services.importable());
        extensions.add(Characters.EXTENSION);
        return extensions;
    }

    public boolean canOpen(Path file) {
        return extensions().contains(new FileName(file.toString()).extension()) && !FigureFiles.isMotion(file);
    }

    public void browse() {
        editor.choose(FileRequest.open("Open a character or a figure", extensions()), editor::open);
    }

    public void open(Path file, OpenArguments arguments) {
        replace(file, () -> arguments.recipe(file, services.characters(), editor::note), _ -> recent().add(file));
    }

    public void create(Supplier<Recipe> source) {
        replace(UNTITLED, source, _ -> {});
    }

    public void quit() {
        leave(() -> quit = true);
    }

    public boolean hasQuit() {
        return quit;
    }

    /** Keeps a copy of unsaved work, now and then. */
    public void keepSafe() {
        if (document != null) {
            recovery.follow(document.character());
        }
    }

    /** Work that the user has not given up outlives an editor that fails. */
    @Override
    public void close() {
        if (document != null) {
            if (!quit && document.character().isUnsaved()) {
                recovery.keep(document.character());
            } else {
                recovery.clear();
            }
            document.close();
        }
    }

    RecentFiles recent() {
        return new RecentFiles(editor.preferences());
    }

    /** Saves a character to its own file, and asks where to put an imported figure. A failure calls off the sequel. */
    void save(OpenCharacter character, Runnable sequel) {
        if (Characters.isCharacter(character.file())) {
            write(character, character.file(), sequel);
        } else {
            saveAs(character, sequel);
        }
    }

    void saveAs(OpenCharacter character, Runnable sequel) {
        Path file = character.file();
        Path suggestion = file.resolveSibling(new FileName(file.toString()).stem() + "." + Characters.EXTENSION);
        editor.choose(
                FileRequest.save("Save the character", List.of(Characters.EXTENSION), suggestion),
                chosen -> write(character, chosen, sequel));
    }

    private void write(OpenCharacter character, Path file, Runnable sequel) {
        Recipe recipe = character.recipe();
        jobs.write(
                "Saving " + file.getFileName(),
                () -> {
                    services.characters().save(recipe, file);
                    return recipe;
                },
                saved -> {
                    character.saved(file, saved);
                    recent().add(file);
                    editor.tell("Saved " + file.getFileName());
                    sequel.run();
                });
    }

    /** Does something that ends the open document: at once, unless the user has to be asked first. */
    private void leave(Runnable go) {
        if (document == null || !document.character().isUnsaved()) {
            go.run();
            return;
        }
        OpenCharacter character = document.character();
        editor.ask(new Question(
                "Save your changes?",
                character.file().getFileName() + " has changes that would be lost.",
                List.of(
                        new Question.Answer("Don't save", go),
                        new Question.Answer("Cancel", () -> {}),
                        new Question.Answer("Save", () -> save(character, () -> leave(go)))),
                () -> {}));
    }

    /** Asks again if the user has gone on editing while the other file loaded. */
    private void replace(Path file, Supplier<Recipe> source, Consumer<Document> opened) {
        leave(() -> {
            Optional<Recipe> givenUp = unsaved();
            if (loading != null) {
                loading.cancel();
            }
            loading = jobs.start("Opening " + file.getFileName(), _ -> load(file, source.get()), next -> {
                if (unsaved().isEmpty() || unsaved().equals(givenUp)) {
                    current().ifPresent(Document::close);
                    document = next;
                    opened.accept(next);
                } else {
                    next.close();
                    replace(file, source, opened);
                }
            });
        });
    }

    private Optional<Recipe> unsaved() {
        return current().map(Document::character).filter(Editing::isUnsaved).map(Editing::recipe);
    }

    private Document load(Path file, Recipe recipe) {
        // Providers keep where to report to, and must not keep the whole editor with it.
        var workshops = new Workshops(services, notices::note, context);
        Supply supply = workshops.get();
        Workshop workshop = supply.workshop()
                .orElseThrow(() -> new Failure("Opening a figure needs the character, deform and render bundles."));
        Puppet puppet;
        try {
            puppet = workshop.makeFirst(recipe, supply.revision());
        } catch (Failure failure) {
            throw new Failure(file + ": " + failure.getMessage(), failure);
        }
        puppet.evaluation().problems().forEach(problem -> editor.note(file.getFileName() + ": " + problem));
        var character = new OpenCharacter(file, recipe, puppet.evaluation(), jobs);
        var figure = new OpenFigure(workshops, puppet, character, jobs);
        Prints prints = Prints.of(services.gpu(), context.join());
        return new Document(editor, character, figure, new ViewportPane(services.gpu(), prints, figure, editor, jobs));
    }

    private void offer(Recovery.Copy orphan) {
        Path origin = orphan.origin().orElse(UNTITLED);
        Runnable recover = () -> replace(
                origin, () -> services.characters().open(orphan.work(), OpenOptions.DEFAULT, editor::note), next -> {
                    next.character().saved(origin, Recipe.EMPTY);
                    recovery.adopt(orphan);
                });
        Runnable discard = () -> {
            jobs.write(orphan::delete);
            recovery.findOrphan().ifPresent(this::offer);
        };
        editor.ask(new Question(
                "Recover your work?",
                "Maquette stopped before the changes to " + origin.getFileName() + " were saved.",
                List.of(
                        new Question.Answer("Discard", discard),
                        new Question.Answer("Not now", orphan::release),
                        new Question.Answer("Recover", recover)),
                orphan::release));
    }
}
