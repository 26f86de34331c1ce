package maquette.cli;

import static maquette.api.NotRunning.required;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import maquette.api.Failure;
import maquette.api.command.Subcommand;
import maquette.api.export.ExportOptions;
import maquette.api.export.Exports;
import maquette.api.files.FigureFiles;
import maquette.api.generator.Rigger;
import maquette.mesh.Figure;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.ComponentServiceObjects;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code maquette convert}. */
@Component(property = Subcommand.NAME + "=convert")
@Command(description = "Writes the rigged figure with its shapes, materials and clips, or a .maq character.")
public final class ConvertCommand implements Subcommand {
    private final Subjects subjects;
    private final FigureFiles files;
    private final Exports exports;

    @Mixin
    final Input input = new Input();

    @Mixin
    final ExportArguments export = new ExportArguments();

    @Option(names = "--auto-rig", description = "Gives a closed mesh that has no rig a skeleton and skin weights.")
    boolean autoRig;

    @Reference(service = Rigger.class, cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    private volatile @Nullable ComponentServiceObjects<Rigger> rigger;

    @Activate
    public ConvertCommand(@Reference Subjects subjects, @Reference FigureFiles files, @Reference Exports exports) {
        this.subjects = subjects;
        this.files = files;
        this.exports = exports;
    }

    @Override
    public void run() {
        export.check(input, files);
        if (export.isCharacter()) {
            if (autoRig) {
                throw input.misuse("--auto-rig is for an export; write a .glb, and convert that to a character");
            }
            subjects.save(input, export.clips, export.output);
        } else if (input.isPlain() || autoRig) {
            Subject subject = subjects.open(input, recipe -> recipe);
            Figure figure =
                    subject.clipFiles().added(export.clips, autoRig ? rigged(subject.figure()) : subject.figure());
            ExportOptions options = export.options().with(draft -> draft.corrections = input.motion.corrections());
            exports.save(figure, options, export.output, input::note, _ -> {});
        } else {
            Subjects.Evaluated character = subjects.character(input, export.clips, recipe -> recipe);
            exports.save(
                    character.recipe(), character.evaluation(), export.options(), export.output, input::note, _ -> {});
        }
    }

    private Figure rigged(Figure figure) {
        Rigger service = required(rigger, "generator").getService();
        try {
            return service.rig(figure, note -> input.note(input.path + ": " + note));
        } catch (Failure failure) {
            throw new Failure(input.path + ": " + failure.getMessage(), failure);
        }
    }
}
