package maquette.packs.panel;

import java.nio.file.Path;
import java.util.List;
import maquette.api.content.Pack;
import maquette.api.content.PackStatus;
import maquette.api.content.Packs;
import maquette.api.editor.Command;
import maquette.api.editor.Commands;
import maquette.api.editor.DropTarget;
import maquette.api.editor.Editor;
import maquette.api.editor.FileRequest;
import maquette.api.editor.Icon;
import maquette.api.editor.Question;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The ways by which packs come into a running editor: the menu, and a drop on the window. */
@Component(service = {Intake.class, Commands.class, DropTarget.class})
public final class Intake implements Commands, DropTarget {
    private static final FileRequest JAR = FileRequest.open("Install a pack", List.of("jar"));

    private final Packs packs;

    @Activate
    public Intake(@Reference Packs packs) {
        this.packs = packs;
    }

    @Override
    public List<Command> of(Editor editor) {
        return List.of(
                Command.of("File", "Install a pack…", () -> choose(editor)).with(Icon.PACK));
    }

    @Override
    public List<Question.Answer> offers(Path file, Editor editor) {
        return JAR.accepts(file) ? List.of(new Question.Answer("Install", () -> offer(file, editor))) : List.of();
    }

    void choose(Editor editor) {
        editor.choose(JAR, file -> offer(file, editor));
    }

    /** Cancel comes last, so that a stray Enter trusts nothing. */
    static void askTrust(Editor editor, Pack pack, PackStatus.Code code, Runnable trusted) {
        editor.ask(new Question(
                "Trust " + pack.name() + "?",
                "This pack holds " + code.evidence() + ". " + PackStatus.Code.WARNING
                        + "\n\nIt says that it is by " + pack.author()
                        + ", which nobody has checked. Trust it only if you trust where it came from."
                        + "\n\nSHA-256 " + code.checksum(),
                List.of(new Question.Answer("Trust and run", trusted), new Question.Answer("Cancel", () -> {})),
                () -> {}));
    }

    private void offer(Path file, Editor editor) {
        editor.start("Checking " + file.getFileName(), _ -> packs.inspect(file), status -> {
            PackStatus.Code code = status.code();
            if (code != null && status.state() == PackStatus.State.UNTRUSTED) {
                askTrust(editor, status.pack(), code, () -> install(file, code.checksum(), editor));
            } else {
                install(file, null, editor);
            }
        });
    }

    private void install(Path file, @Nullable String trusted, Editor editor) {
        editor.start("Installing " + file.getFileName(), _ -> packs.install(file, trusted), editor::tell);
    }
}
