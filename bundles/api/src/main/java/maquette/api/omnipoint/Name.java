package maquette.api.omnipoint;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import maquette.mesh.Figure;
import maquette.mesh.Joint;
import maquette.mesh.Mesh;
import maquette.mesh.Skeleton;

/**
 * Which joint or mesh is meant, in a way that survives another assembly of the figure.
 *
 * @param rank how many earlier ones have the same name
 */
public record Name(String text, int rank) {

    public Name {
        if (rank < 0) {
            throw new IllegalArgumentException("A rank cannot be negative");
        }
    }

    /** The first of that name. */
    public static Name of(String text) {
        return new Name(text, 0);
    }

    public static Name ofJoint(Skeleton skeleton, int joint) {
        return at(joints(skeleton), joint);
    }

    public static Name ofMesh(Figure figure, int mesh) {
        return at(meshes(figure), mesh);
    }

    public OptionalInt joint(Skeleton skeleton) {
        return among(joints(skeleton));
    }

    public OptionalInt mesh(Figure figure) {
        return among(meshes(figure));
    }

    /** As a message has it. */
    @Override
    public String toString() {
        return '"' + text + '"' + (rank == 0 ? "" : " (number " + (rank + 1L) + " of that name)");
    }

    private OptionalInt among(List<String> names) {
        return IntStream.range(0, names.size())
                .filter(index -> names.get(index).equals(text))
                .skip(rank)
                .findFirst();
    }

    private static Name at(List<String> names, int index) {
        return new Name(names.get(index), Collections.frequency(names.subList(0, index), names.get(index)));
    }

    private static List<String> joints(Skeleton skeleton) {
        return skeleton.joints().stream().map(Joint::name).toList();
    }

    private static List<String> meshes(Figure figure) {
        return figure.meshes().stream().map(Mesh::name).toList();
    }
}
