package maquette.cli;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.nio.file.Path;
import java.util.TreeSet;
import maquette.api.Failure;
import maquette.api.character.Characters;
import maquette.api.command.Subcommand;
import maquette.api.files.FigureFiles;
import maquette.api.generator.Rigger;
import maquette.mesh.Figure;
import maquette.mesh.Limits;
import maquette.mesh.Points;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.ComponentServiceObjects;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code maquette convert}. */
@Component(property = Subcommand.NAME + "=convert")
@Command(description = "Writes the rigged figure with its shapes, materials and clips, or a .maq character.")
public final class ConvertCommand implements Subcommand {
    private final Subjects subjects;
    private final FigureFiles files;

    @Mixin
    final Input input = new Input();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write. Its extension picks the format.")
    Path output;

    @Option(
            names = "--influences",
            paramLabel = "N",
            converter = Count.class,
            description = "Keeps the N heaviest joints of each vertex. By default, all.")
    @Nullable
    Integer influences;

    @Option(names = "--auto-rig", description = "Gives a closed mesh that has no rig a skeleton and skin weights.")
    boolean autoRig;

    @Reference(service = Rigger.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Rigger> rigger;

    @Activate
    public ConvertCommand(@Reference Subjects subjects, @Reference FigureFiles files) {
        this.subjects = subjects;
        this.files = files;
    }

    @Override
    public void run() {
        var extensions = new TreeSet<>(files.exportable());
        extensions.add(Characters.EXTENSION);
        input.checkOutput(output, extensions);
        if (!Characters.isCharacter(output)) {
            Figure figure = subjects.open(input, recipe -> recipe).figure();
            files.save(trimmed(autoRig ? rigged(figure) : figure), output, input::note);
        } else if (autoRig) {
            throw input.misuse("--auto-rig is for an export; write a .glb, and convert that to a character");
        } else if (influences == null) {
            subjects.save(input, output);
        } else {
            throw input.misuse("--influences is for an export; a character keeps all of its weights");
        }
    }

    private Figure rigged(Figure figure) {
        ComponentServiceObjects<Rigger> service = rigger;
        if (service == null) {
            throw new Failure("--auto-rig needs the generator bundle, which is not running");
        }
        try {
            return service.getService().rig(figure, note -> input.note(input.path + ": " + note));
        } catch (Failure failure) {
            throw new Failure(input.path + ": " + failure.getMessage(), failure);
        }
    }

    private Figure trimmed(Figure figure) {
        Points points = figure.points();
        return influences == null
                ? figure
                : figure.withPoints(
                        new Points(points.positions(), points.influences().trimmed(influences), points.regions()));
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return Numbers.whole(text, 1, Limits.JOINTS);
        }
    }
}
