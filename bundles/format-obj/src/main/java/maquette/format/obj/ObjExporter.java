package maquette.format.obj;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import maquette.api.files.Exporter;
import maquette.api.files.Target;
import maquette.mesh.Figure;
import org.osgi.service.component.annotations.Component;

/** Writes a figure's surface in its bind pose, with a material library if it has materials. */
@Component(property = Exporter.EXTENSION + "=obj")
public final class ObjExporter implements Exporter {

    @Override
    public void write(Figure figure, Target target) throws IOException {
        new ObjWriter(figure, target).write();
        List<String> lost = losses(figure);
        if (!lost.isEmpty()) {
            target.note("left out, as OBJ cannot hold them: " + String.join(", ", lost));
        }
    }

    private static List<String> losses(Figure figure) {
        List<String> lost = new ArrayList<>();
        if (figure.skeleton().boneCount() > 0) {
            lost.add("joints");
        }
        if (!figure.shapes().isEmpty()) {
            lost.add("shapes");
        }
        if (!figure.clips().isEmpty()) {
            lost.add("clips");
        }
        if (figure.meshes().stream().anyMatch(mesh -> mesh.vertices().uvs().size() > 1)) {
            lost.add("further UV sets");
        }
        if (!figure.materials().stream().allMatch(MtlWriter::holds)) {
            lost.add("some of the textures");
        }
        return lost;
    }
}
