package maquette.generator.rigging;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.api.files.OpenOptions;
import maquette.files.DiskFigureFiles;
import maquette.format.gltf.GltfExporter;
import maquette.format.gltf.GltfImporter;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Mesh;
import maquette.mesh.Points;
import maquette.mesh.Skeleton;
import maquette.mesh.Vectors;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A rigged figure, and the same without its rig, which is the truth to judge a new one by. */
record Stripped(Figure original, Figure bare) {
    static final DiskFigureFiles FILES =
            new DiskFigureFiles(Map.of("glb", new GltfImporter()), Map.of("glb", new GltfExporter()));

    static Stripped open(Path file) {
        Figure figure = FILES.open(file, OpenOptions.DEFAULT, _ -> {});
        var points = new Points(
                figure.points().positions(), Influences.rigid(figure.points().count(), 0));
        List<Mesh> meshes = figure.meshes().stream()
                .map(mesh -> new Mesh(mesh.name(), 0, false, mesh.material(), mesh.vertices(), mesh.triangles(), null))
                .toList();
        return new Stripped(
                figure,
                new Figure(Skeleton.still("bare"), points, meshes, figure.shapes(), figure.materials(), List.of(), ""));
    }

    /** Where an original joint is once the points have moved: it goes with the skin nearest to it. */
    Vector3f carried(String name, float[] moved) {
        Vector3f joint = joint(original, name);
        Points points = original.points();
        int count = 100;
        var sum = new Vector3f();
        IntStream.range(0, points.count())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        point -> points.position(point, new Vector3f()).distance(joint)))
                .limit(count)
                .forEach(point ->
                        sum.add(Vectors.get(moved, point, new Vector3f())).sub(points.position(point, new Vector3f())));
        return sum.div(count).add(joint);
    }

    static Vector3f joint(Figure figure, String name) {
        return figure.skeleton().joints().stream()
                .filter(joint -> joint.name().equals(name))
                .map(joint -> joint.inverseBind().invert(new Matrix4f()).getTranslation(new Vector3f()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("There is no joint " + name));
    }
}
