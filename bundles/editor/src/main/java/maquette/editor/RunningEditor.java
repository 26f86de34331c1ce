package maquette.editor;

import imgui.ImGui;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import maquette.api.Failure;
import maquette.api.character.Recipe;
import maquette.api.command.OpenArguments;
import maquette.api.editor.Chord;
import maquette.api.editor.Command;
import maquette.api.editor.Commands;
import maquette.api.editor.DropTarget;
import maquette.api.editor.Editor;
import maquette.api.editor.FileRequest;
import maquette.api.editor.Panel;
import maquette.api.editor.Preferences;
import maquette.api.editor.Progress;
import maquette.api.editor.Question;
import maquette.api.editor.Session;
import maquette.editor.dialogs.FileDialogs;
import maquette.editor.dialogs.Questions;
import maquette.editor.document.Document;
import maquette.editor.document.Documents;
import maquette.editor.document.EditCommands;
import maquette.editor.document.FileCommands;
import maquette.editor.document.Recovery;
import maquette.editor.document.Services;
import maquette.editor.input.Modes;
import maquette.editor.swapping.Absences;
import maquette.editor.window.Window;
import maquette.editor.work.Faults;
import maquette.editor.work.Jobs;
import maquette.editor.work.Notices;
import maquette.editor.work.StoredPreferences;
import maquette.editor.workspace.Workspace;

/** Joins the editor's parts, and is the face that they show to extensions. */
final class RunningEditor implements Editor, AutoCloseable {
    private final Notices notices = new Notices(Window::wake);
    private final Jobs jobs = new Jobs(notices, Window::wake);
    private final Faults faults = new Faults(notices);
    private final Modes modes = new Modes(notices, faults);
    private final Questions questions = new Questions(faults);
    private final AtomicBoolean redrawing = new AtomicBoolean();
    private final Services services;
    private final Whiteboard whiteboard;
    private final Absences absences;
    private final StoredPreferences preferences;
    private final FileDialogs fileDialogs;
    private final Documents documents;
    private final Workspace workspace;
    private final List<Commands> builtIn;
    private Whiteboard.Extensions extensions;
    private List<Command> commands = List.of();

    RunningEditor(Services services, Whiteboard whiteboard, Path home, Supplier<Recipe> newCharacter) {
        this.services = services;
        this.whiteboard = whiteboard;
        extensions = whiteboard.now();
        absences = new Absences(services.turnover(), notices);
        preferences = new StoredPreferences(home.resolve("editor.properties"), services::files, jobs);
        fileDialogs = new FileDialogs(this, jobs, faults);
        var recovery = new Recovery(home.resolve("recovery"), services::characters, jobs);
        documents = new Documents(this, notices, services, jobs, recovery);
        workspace = new Workspace(this, documents, modes, jobs, faults);
        builtIn = List.of(new FileCommands(documents, newCharacter), new EditCommands(), workspace::commands);
    }

    Documents documents() {
        return documents;
    }

    /** The document, unless it has been set aside and so would ask for frames in vain. */
    Optional<Document> living() {
        return documents.current().filter(document -> faults.of(document).isEmpty());
    }

    Modes modes() {
        return modes;
    }

    Jobs jobs() {
        return jobs;
    }

    /** Does what needs no frame, and says whether one would show anything new, apart from a clip that plays. */
    boolean attend() {
        Whiteboard.Extensions before = extensions;
        extensions = whiteboard.now();
        if (services.canWrite()) {
            documents.keepSafe();
            preferences.flush();
        }
        boolean asked = redrawing.getAndSet(false);
        boolean changing = living().filter(Document::isChanging).isPresent();
        boolean missed = absences.follow();
        boolean noticed = notices.takeChanged();
        return asked || missed || noticed || jobs.isChanging() || changing || !extensions.equals(before);
    }

    /** Everything that comes between two frames. */
    void advance(float seconds, Optional<Chord> typed) {
        jobs.collect();
        documents.current().ifPresent(document -> faults.attempt(document, () -> document.advance(seconds)));
        modes.follow(extensions.modes(), session());
        commands = Stream.concat(builtIn.stream(), extensions.commands().stream())
                .flatMap(source -> faults.ask(source, () -> source.of(this)).orElse(List.of()).stream())
                .toList();
        typed.filter(chord -> !modes.press(chord))
                .flatMap(chord -> commands.stream()
                        .filter(command -> command.enabled() && chord.equals(command.chord()))
                        .findFirst())
                .ifPresent(workspace::run);
    }

    void draw() {
        workspace.draw(Stream.concat(extensions.panels().stream(), declared(Panel.class).stream())
                .toList());
        if (!fileDialogs.draw()) {
            questions.draw();
        }
        if (!ImGui.isAnyItemActive()) {
            session().ifPresent(session -> session.character().history().release());
        }
    }

    /** Does the one thing that can be done with a dropped file, or asks which. */
    void drop(Path file) {
        List<Question.Answer> offers = new ArrayList<>();
        for (DropTarget target : extensions.dropTargets()) {
            faults.ask(target, () -> target.offers(file, this)).ifPresent(offers::addAll);
        }
        if (documents.canOpen(file)) {
            offers.add(new Question.Answer("Open", () -> open(file)));
        }
        if (offers.isEmpty()) {
            complain(file.getFileName() + ": this is no figure, clip, picture or pack that Maquette can read.");
        } else if (offers.size() == 1) {
            faults.act(offers.getFirst().action());
        } else {
            offers.addFirst(new Question.Answer("Cancel", () -> {}));
            ask(new Question(String.valueOf(file.getFileName()), "What should be done with it?", offers, () -> {}));
        }
    }

    @Override
    public Optional<Session> session() {
        return documents.current().map(Session.class::cast);
    }

    @Override
    public void open(Path file) {
        documents.open(file, new OpenArguments());
    }

    @Override
    public void create(Supplier<Recipe> source) {
        documents.create(source);
    }

    @Override
    public <T> void start(String title, Function<Progress, T> work, Consumer<T> done) {
        jobs.start(title, work, done);
    }

    @Override
    public void tell(String message) {
        notices.tell(message);
    }

    @Override
    public void note(String message) {
        notices.note(message);
    }

    @Override
    public void complain(String message) {
        notices.error(new Failure(message));
    }

    @Override
    public List<String> notices() {
        return notices.all().stream().map(Notices.Notice::text).toList();
    }

    @Override
    public void ask(Question question) {
        questions.add(question);
        redraw();
    }

    @Override
    public void choose(FileRequest request, Consumer<Path> chosen) {
        fileDialogs.show(request, chosen);
    }

    @Override
    public Preferences preferences() {
        return preferences;
    }

    @Override
    public List<Command> commands() {
        return commands;
    }

    @Override
    public <T> List<T> declared(Class<T> type) {
        return modes.machine().all(type);
    }

    @Override
    public String page() {
        return workspace.page();
    }

    @Override
    public void showPage(String title) {
        workspace.showPage(title);
        redraw();
    }

    @Override
    public void redraw() {
        redrawing.set(true);
        Window.wake();
    }

    @Override
    public void close() {
        modes.machine().close();
        documents.close();
        preferences.flush();
        jobs.close();
    }
}
