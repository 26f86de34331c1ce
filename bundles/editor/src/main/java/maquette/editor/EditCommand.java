package maquette.editor;

import static maquette.api.NotRunning.required;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import maquette.api.Failure;
import maquette.api.character.Recipe;
import maquette.api.command.OpenArguments;
import maquette.api.command.Subcommand;
import maquette.api.files.Home;
import maquette.api.generator.Generator;
import maquette.editor.document.Services;
import maquette.editor.window.Backstage;
import maquette.editor.window.Gui;
import maquette.editor.window.Window;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.ComponentFactory;
import org.osgi.service.component.ComponentInstance;
import org.osgi.service.component.ComponentServiceObjects;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code maquette edit}. */
@Component(property = Subcommand.NAME + "=edit")
@Command(description = "Opens the editor.")
public final class EditCommand implements Subcommand {
    private final Services services;
    private final ComponentFactory<Whiteboard> whiteboards;

    @Reference(service = Generator.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Generator> generator;

    @Parameters(
            arity = "0..1",
            paramLabel = "IN",
            description =
                    "A .maq character, or a file of any format that Maquette imports. By default, a new character.")
    @Nullable
    Path file;

    @Mixin
    final OpenArguments arguments = new OpenArguments();

    @Activate
    public EditCommand(
            @Reference Services services,
            @Reference(target = "(component.factory=" + Whiteboard.FACTORY + ")")
                    ComponentFactory<Whiteboard> whiteboards) {
        this.services = services;
        this.whiteboards = whiteboards;
    }

    @Override
    public void run() throws IOException {
        ComponentInstance<Whiteboard> whiteboard = whiteboards.newInstance(null);
        try {
            edit(whiteboard.getInstance());
        } finally {
            whiteboard.dispose();
        }
    }

    /** The character is evaluated while the window opens. */
    private void edit(Whiteboard whiteboard) throws IOException {
        var editor = new RunningEditor(services, whiteboard, Home.folder(), this::firstCharacter);
        if (file != null) {
            editor.documents().open(file, arguments);
        } else if (generator != null) {
            editor.create(this::firstCharacter);
        }
        try (var window = window(editor);
                var backstage = Backstage.of(window, services.gpu());
                editor;
                var gui = new Gui(window, editor.preferences())) {
            editor.documents().begin(backstage.isShared());
            new MainLoop(window, gui, editor, services).run();
            window.remember();
        }
    }

    private static Window window(RunningEditor editor) {
        try {
            return new Window(editor.preferences());
        } catch (Failure failure) {
            editor.close();
            throw failure;
        }
    }

    private Recipe firstCharacter() {
        return required(generator, "generator")
                .getService()
                .characters(Map.of(), false)
                .apply(Generator.FIRST_SEED);
    }
}
