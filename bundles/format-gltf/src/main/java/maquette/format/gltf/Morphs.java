package maquette.format.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import maquette.mesh.Figure;
import maquette.mesh.Offsets;
import maquette.mesh.Shading;
import maquette.mesh.Vectors;
import maquette.mesh.Wedges;
import org.joml.Vector3f;

/** A figure's shapes as morph targets: on the vertices of each mesh, and with the change of normals spelt out. */
final class Morphs {
    private static final Morph NONE = new Morph(Offsets.NONE, Offsets.NONE);

    /** By shape, then by mesh. */
    private final List<List<Morph>> morphs;

    private final List<TreeSet<Integer>> targets = new ArrayList<>();
    private final boolean hasNormals;

    record Morph(Offsets positions, Offsets normals) {}

    /** @param allNormals false leaves them out unless some are authored: Maquette's own follow the surface */
    Morphs(Figure figure, List<Group> groups, boolean allNormals) {
        hasNormals = allNormals
                || figure.meshes().stream()
                        .anyMatch(mesh -> !mesh.vertices().shapeNormals().isEmpty());
        List<Shading> shadings =
                figure.shapes().isEmpty() || !hasNormals ? List.of() : Shading.of(figure, Wedges.of(figure));
        morphs = IntStream.range(0, figure.shapes().size())
                .parallel()
                .mapToObj(shape -> onMeshes(figure, shape, shadings))
                .toList();
        chooseTargets(groups);
    }

    boolean hasNormals() {
        return hasNormals;
    }

    Morph of(int shape, int mesh) {
        return morphs.get(shape).get(mesh);
    }

    /** The shapes that are a group's morph targets. */
    List<Integer> targets(int group) {
        return List.copyOf(targets.get(group));
    }

    /** A group has the shapes that change it, and any more that it takes to keep every shape and their order. */
    private void chooseTargets(List<Group> groups) {
        int written = 0;
        int lastMorphing = 0;
        for (Group group : groups) {
            var shapes = new TreeSet<Integer>();
            for (int shape = 0; shape < morphs.size(); shape++) {
                List<Morph> onMeshes = morphs.get(shape);
                if (group.meshes().stream().anyMatch(mesh -> !onMeshes.get(mesh).equals(NONE))) {
                    shapes.add(shape);
                    lastMorphing = targets.size();
                }
            }
            while (!shapes.isEmpty() && written <= shapes.last()) {
                shapes.add(written++);
            }
            targets.add(shapes);
        }
        while (!groups.isEmpty() && written < morphs.size()) {
            targets.get(lastMorphing).add(written++);
        }
    }

    private static List<Morph> onMeshes(Figure figure, int shape, List<Shading> shadings) {
        Offsets offsets = figure.shapes().get(shape).offsets();
        int[] places = new int[figure.points().count()];
        Arrays.fill(places, -1);
        IntStream.range(0, offsets.size()).forEach(place -> places[offsets.indices()[place]] = place);
        float[] shaped = figure.shaped(shape);
        var offset = new Vector3f();
        List<Morph> onMeshes = new ArrayList<>();
        for (int mesh = 0; mesh < figure.meshes().size(); mesh++) {
            int[] points = figure.meshes().get(mesh).vertices().points();
            var builder = new Offsets.Builder();
            for (int vertex = 0; vertex < points.length; vertex++) {
                if (places[points[vertex]] >= 0) {
                    builder.add(vertex, Vectors.get(offsets.values(), places[points[vertex]], offset));
                }
            }
            Offsets positions = builder.build();
            Offsets normals = shadings.isEmpty()
                    ? Offsets.NONE
                    : shadings.get(mesh).normalOffsets(shape, shaped).withoutZeros();
            onMeshes.add(positions.size() + normals.size() == 0 ? NONE : new Morph(positions, normals));
        }
        return onMeshes;
    }
}
