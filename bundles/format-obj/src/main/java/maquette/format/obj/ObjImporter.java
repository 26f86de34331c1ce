package maquette.format.obj;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import maquette.api.files.Importer;
import maquette.api.files.Source;
import maquette.format.obj.MeshBuilder.Built;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Mesh;
import maquette.mesh.Points;
import maquette.mesh.Skeleton;
import maquette.mesh.Tangents;
import maquette.mesh.Weld;
import org.osgi.service.component.annotations.Component;

/** Reads an OBJ file as a figure with no rig, and a mesh for each object, group and material. */
@Component(property = Importer.EXTENSION + "=obj")
public final class ObjImporter implements Importer {

    @Override
    public Figure read(Source source) {
        var listing = new Listing(source);
        var builder = new MeshBuilder(source, listing);
        Map<String, Integer> materials = new LinkedHashMap<>();
        List<Built> meshes = new ArrayList<>();
        listing.parts.forEach((part, faces) -> {
            int material = part.material().isEmpty()
                    ? Mesh.NO_MATERIAL
                    : materials.computeIfAbsent(part.material(), _ -> materials.size());
            meshes.add(builder.build(part, faces, material, meshes.size() == listing.parts.size() - 1));
        });
        var figure = new Figure(
                Skeleton.still(source.name().stem()),
                new Points(builder.positions(), Influences.rigid(listing.positions.count(), 0)),
                meshes.stream().map(Built::mesh).toList(),
                List.of(),
                MtlReader.read(source, listing.libraries, materials.keySet()),
                List.of(),
                "");
        return Tangents.supply(Smoothing.apply(
                Weld.of(figure), meshes.stream().map(Built::smoothing).toList()));
    }

    @Override
    public boolean statesUnits() {
        return false;
    }
}
