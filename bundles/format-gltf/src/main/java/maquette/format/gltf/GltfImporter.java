package maquette.format.gltf;

import maquette.api.files.Importer;
import maquette.api.files.Source;
import maquette.mesh.Figure;
import maquette.mesh.Tangents;
import maquette.mesh.Weld;
import org.osgi.service.component.annotations.Component;

/** Reads the default scene of a glTF 2.0 file. A VRM avatar is such a file too. */
@Component(property = {Importer.EXTENSION + "=glb", Importer.EXTENSION + "=gltf", Importer.EXTENSION + "=vrm"})
public final class GltfImporter implements Importer {

    @Override
    public Figure read(Source source) {
        var document = new Document(source);
        Figure figure = new FigureReader(document).read();
        document.reportLosses();
        return Tangents.supply(Weld.of(figure));
    }

    @Override
    public boolean statesUnits() {
        return true;
    }
}
