package maquette.cli;

import java.io.IOException;
import maquette.api.command.Subcommand;
import maquette.api.files.FigureFiles;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code maquette info}. */
@Component(property = Subcommand.NAME + "=info")
@Command(description = "Describes a file.")
public final class InfoCommand implements Subcommand {
    private final FigureFiles files;

    @Mixin
    final Input input = new Input();

    @Mixin
    final Report report = new Report();

    @Activate
    public InfoCommand(@Reference FigureFiles files) {
        this.files = files;
    }

    @Override
    public void run() throws IOException {
        Figure figure = input.open(files);
        report.add("points", figure.points().count())
                .add("vertices", figure.vertexCount())
                .add("triangles", figure.triangleCount())
                .add("meshes", figure.meshes().size())
                .add("materials", figure.materials().size())
                .add("joints", figure.skeleton().boneCount())
                .add("shapes", figure.shapeNames())
                .add("clips", figure.clips().stream().map(Clip::name).toList())
                .add(
                        "durations",
                        figure.clips().stream().map(Clip::duration).toList(),
                        figure.clips().isEmpty() ? "" : "s")
                .print();
    }
}
