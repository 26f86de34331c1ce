package maquette.editor;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import maquette.api.character.Characters;
import maquette.api.command.OpenArguments;
import maquette.api.command.Subcommand;
import maquette.api.deform.Deformation;
import maquette.api.editor.Panel;
import maquette.api.files.FigureFiles;
import maquette.api.generator.Generator;
import maquette.api.gpu.Gpu;
import maquette.api.render.Renderer;
import org.jspecify.annotations.Nullable;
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
    /** With no extension, so that saving asks for a name. */
    private static final Path UNTITLED = Path.of("untitled");

    private final FigureFiles files;
    private final Characters characters;
    private final Deformation deformation;
    private final Renderer renderer;
    private final Gpu gpu;

    /** In rising order of rank. */
    @Reference
    private volatile List<Panel> panels = List.of();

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
            @Reference FigureFiles files,
            @Reference Characters characters,
            @Reference Deformation deformation,
            @Reference Renderer renderer,
            @Reference Gpu gpu) {
        this.files = files;
        this.characters = characters;
        this.deformation = deformation;
        this.renderer = renderer;
        this.gpu = gpu;
    }

    @Override
    public void run() throws IOException {
        try (var window = new Window();
                var _ = gpu.adopt(window);
                var workspace = new Workspace(files, characters, deformation, renderer, gpu)) {
            if (file != null) {
                workspace.open(file, arguments);
            } else {
                Optional.ofNullable(generator)
                        .ifPresent(service -> workspace.open(
                                UNTITLED,
                                () -> service.getService()
                                        .characters(Map.of(), false)
                                        .apply(Generator.FIRST_SEED)));
            }
            try (var gui = new Gui(window, gpu);
                    var events = new Events(window, workspace::open)) {
                new Editor(window, gui, events, workspace, () -> List.copyOf(panels.reversed())).run();
            }
        }
    }
}
