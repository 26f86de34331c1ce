package maquette.morphmap;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import maquette.api.Failure;
import maquette.api.character.Characters;
import maquette.api.command.OpenArguments;
import maquette.api.command.Subcommand;
import maquette.api.command.Terminal;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.morphmap.MorphMapBaker;
import maquette.api.morphmap.MorphMapBaker.Settings;
import maquette.api.morphmap.MorphMapFolders;
import maquette.api.morphmap.MorphMaps;
import maquette.mesh.Figure;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code maquette bake}. */
@Component(property = Subcommand.NAME + "=bake")
@Command(description = "Bakes shapes into morph maps, which fit every mesh that shares their UV layout.")
public final class BakeCommand implements Subcommand {
    private final FigureFiles files;
    private final Characters characters;
    private final MorphMapBaker baker;
    private final MorphMapFolders folders;

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "IN", description = "A character, or a file of any format that Maquette imports.")
    Path input;

    @Mixin
    final OpenArguments arguments = new OpenArguments();

    @Option(names = "--shape", paramLabel = "NAME", description = "A shape to bake. Repeatable. By default, all.")
    List<String> shapes = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "Pixels along each side. By default, " + Settings.USUAL + ".")
    int size = Settings.USUAL;

    @Option(names = "--packed", description = "Crops each image to what it moves, and gives it a place in an atlas.")
    boolean packed;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write. Maps that were baked into it before are replaced.")
    Path output;

    @Activate
    public BakeCommand(
            @Reference FigureFiles files,
            @Reference Characters characters,
            @Reference MorphMapBaker baker,
            @Reference MorphMapFolders folders) {
        this.files = files;
        this.characters = characters;
        this.baker = baker;
        this.folders = folders;
    }

    @Override
    public void run() {
        Settings settings = settings();
        if (Files.exists(output) && !Files.isDirectory(output)) {
            throw new Failure(output + ": this is a file, and morph maps need a folder");
        }
        Figure figure = chosen(arguments.unshaped(input, files, characters, this::note));
        folders.write(bake(figure, settings), output, this::note);
    }

    private Settings settings() {
        try {
            return new Settings(size, packed);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), "--size: " + e.getMessage(), e);
        }
    }

    private Figure chosen(Figure figure) {
        List<String> names = figure.shapeNames();
        if (names.isEmpty()) {
            throw new Failure(input + ": it has no shapes to bake");
        }
        for (String shape : shapes) {
            if (!names.contains(shape)) {
                throw new Failure(
                        input + ": it has no shape named " + shape + ". maquette info lists those that it has");
            }
        }
        return figure.withShapes(figure.shapes().stream()
                .filter(shape -> shapes.isEmpty() || shapes.contains(shape.name()))
                .toList());
    }

    private MorphMaps.Embedded bake(Figure figure, Settings settings) {
        try {
            return baker.bake(
                    new FileName(input.toString()).stem(), figure, settings, line -> note(input + ": " + line));
        } catch (Failure failure) {
            throw new Failure(input + ": " + failure.getMessage(), failure);
        }
    }

    private void note(String message) {
        Terminal.note(command, message);
    }
}
