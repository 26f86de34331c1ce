package maquette.cli;

import java.io.IOException;
import maquette.api.attach.Prop;
import maquette.api.character.Recipe;
import maquette.api.command.Subcommand;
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
    private final Subjects subjects;

    @Mixin
    final Input input = new Input();

    @Mixin
    final Report report = new Report();

    @Activate
    public InfoCommand(@Reference Subjects subjects) {
        this.subjects = subjects;
    }

    @Override
    public void run() throws IOException {
        input.looks.spareTextures();
        Subject subject = subjects.open(input, recipe -> recipe);
        Figure figure = subject.figure().visible();
        report.add("points", figure.points().count())
                .add("vertices", figure.vertexCount())
                .add("triangles", figure.triangleCount())
                .add("meshes", figure.meshes().size())
                .add("materials", figure.materials().size())
                .add("joints", figure.skeleton().boneCount())
                .add("shapes", subject.shapes())
                .add("clips", figure.clips().stream().map(Clip::name).toList())
                .add(
                        "durations",
                        figure.clips().stream().map(Clip::duration).toList(),
                        figure.clips().isEmpty() ? "" : "s");
        if (subject.recipe() != null) {
            describe(subject.recipe(), subject);
        }
        report.print();
    }

    private void describe(Recipe recipe, Subject subject) {
        report.add("animatable", subject.figure().shapeNames())
                .add(
                        "parts",
                        recipe.parts().stream()
                                .map(part -> part.slot() + "=" + part.content())
                                .toList())
                .add(
                        "garments",
                        recipe.outfit().garments().stream()
                                .map(garment -> garment.slot() + "=" + garment.content())
                                .toList())
                .add("layers", recipe.layers().stream().map(LayerText::write).toList())
                .add(
                        "props",
                        recipe.attachments().props().stream().map(Prop::name).toList())
                .add(
                        "fluff",
                        recipe.attachments().fluff().stream()
                                .map(AttachmentText::write)
                                .toList())
                .add("packs", recipe.packs())
                .add("steps", recipe.mush())
                .add("skinning", recipe.skinning())
                .add("problems", subject.problems());
    }
}
