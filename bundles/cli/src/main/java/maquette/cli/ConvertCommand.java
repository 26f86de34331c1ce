package maquette.cli;

import java.nio.file.Path;
import maquette.api.command.Subcommand;
import maquette.api.files.FigureFiles;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code maquette convert}. */
@Component(property = Subcommand.NAME + "=convert")
@Command(description = "Writes the rigged figure with its shapes, materials and clips.")
public final class ConvertCommand implements Subcommand {
    private final FigureFiles files;

    @Mixin
    final Input input = new Input();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write. Its extension picks the format.")
    Path output;

    @Activate
    public ConvertCommand(@Reference FigureFiles files) {
        this.files = files;
    }

    @Override
    public void run() {
        input.checkOutput(output, files.exportable());
        files.save(input.open(files), output, input::note);
    }
}
