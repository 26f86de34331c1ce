package maquette.pages.kit;

import java.util.List;
import java.util.function.Predicate;
import maquette.api.texture.Look;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Mesh;
import maquette.mesh.Skeleton;

/** What a figure has that a recipe may refer to by name. */
public final class Names {
    private Names() {}

    /** Those that its meshes use, as looks call them. */
    public static List<String> materials(Figure figure) {
        return materials(figure, _ -> true);
    }

    public static List<String> materials(Figure figure, Predicate<Mesh> meshes) {
        return figure.meshes().stream()
                .filter(meshes)
                .map(mesh -> mesh.material() == Mesh.NO_MATERIAL
                        ? Look.NO_MATERIAL
                        : figure.materials().get(mesh.material()).name())
                .distinct()
                .toList();
    }

    public static List<String> bones(Skeleton skeleton) {
        return skeleton.joints().stream()
                .filter(Joint::bone)
                .map(Joint::name)
                .distinct()
                .toList();
    }

    public static List<String> meshes(Figure figure) {
        return figure.meshes().stream().map(Mesh::name).distinct().toList();
    }
}
