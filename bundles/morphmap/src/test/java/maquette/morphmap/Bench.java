package maquette.morphmap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.Pack;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.files.OpenOptions;
import maquette.api.morphmap.MappedShapes;
import maquette.api.morphmap.MorphMapBaker.Settings;
import maquette.api.morphmap.MorphMaps;
import maquette.deform.Rigs;
import maquette.files.DiskFigureFiles;
import maquette.format.gltf.GltfExporter;
import maquette.format.gltf.GltfImporter;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Offsets;
import maquette.mesh.Shape;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** The services wired by hand, a pack that records what is read from it, and figures to try them on. */
final class Bench implements Catalogue {
    static final FigureFiles FILES = new DiskFigureFiles(
            Map.of("glb", new GltfImporter(), "gltf", new GltfImporter()), Map.of("glb", new GltfExporter()));

    final List<String> notes = new ArrayList<>();
    final List<String> read = new ArrayList<>();
    final Sampler sampler = new Sampler(this, FILES);
    final Folders folders = new Folders(FILES);
    private List<Content.Embedded> installed = List.of();

    MorphMaps.Embedded bake(Figure figure, int size, boolean packed) {
        return new Baker(FILES).bake("maps", figure, new Settings(size, packed), notes::add);
    }

    MappedShapes on(MorphMaps maps, Figure figure) {
        return sampler.on(maps, figure.withShapes(List.of()), notes::add);
    }

    MorphMaps install(MorphMaps.Embedded maps) {
        installed = maps.files();
        return new MorphMaps.Packed(new Content.Packed("bodies", "maps/all"));
    }

    /** Checks that maps give every point of a figure its own shapes. */
    void assertRestores(MorphMaps maps, Figure figure, double tolerance) {
        MappedShapes mapped = on(maps, figure);
        for (Shape shape : figure.shapes()) {
            double[] errors = errors(mapped.shape(shape.name()), shape.offsets(), figure);
            assertThat(errors[errors.length - 1]).as(shape.name()).isLessThan(tolerance);
        }
    }

    /** The distance between two shapes at each point, in ascending order. */
    static double[] errors(Offsets one, Offsets other, Figure figure) {
        return IntStream.range(0, figure.points().count())
                .mapToDouble(point -> one.at(point, new Vector3f()).distance(other.at(point, new Vector3f())))
                .sorted()
                .toArray();
    }

    static Figure open(Path file) {
        return FILES.open(file, OpenOptions.DEFAULT, _ -> {});
    }

    static Figure roundTrip(Figure figure) {
        var name = new FileName("figure.glb");
        return FILES.decode(name, FILES.encode(figure, name, _ -> {}), _ -> {});
    }

    /** A square metre whose UVs are its x and y, with the shapes "wave", all over, and "bump", in one corner. */
    static Figure sheet(int side) {
        Figure sheet = plusUvs(Rigs.rigged(Rigs.sheet(side), 1, 1), at -> new Vector2f(at.x, at.y));
        return sheet.withShapes(List.of(
                Rigs.shape("wave", sheet, at -> at.set(0.01f * at.y, -0.02f, 0.05f * (float) Math.sin(5 * at.x))),
                Rigs.shape("bump", sheet, at -> at.set(0, 0, Math.max(0, 0.1f - at.distance(0.75f, 0.25f, 0))))));
    }

    /** A sheet that has over two vertices to a texel in maps of 128 pixels, and shapes that differ at each. */
    static Figure crowded() {
        Figure sheet = plusUvs(
                withoutUvs(sheet(21)), at -> new Vector2f(at.x, at.y).mul(0.1f).add(0.3f, 0.6f));
        return sheet.withShapes(List.of(
                sheet.shapes().getFirst(),
                Rigs.shape("rough", sheet, at -> at.set(0, 0, 0.01f * (float) Math.sin(999 * at.x * at.y)))));
    }

    /** The figure with one more UV set on each mesh, made from positions. */
    static Figure plusUvs(Figure figure, Function<Vector3f, Vector2f> uvAt) {
        List<Mesh> meshes = new ArrayList<>();
        for (Mesh mesh : figure.meshes()) {
            float[] uvs = new float[2 * mesh.vertices().count()];
            for (int vertex = 0; vertex < uvs.length / 2; vertex++) {
                Vector2f uv =
                        uvAt.apply(figure.points().position(mesh.vertices().points()[vertex], new Vector3f()));
                uvs[2 * vertex] = uv.x;
                uvs[2 * vertex + 1] = uv.y;
            }
            List<float[]> sets = new ArrayList<>(mesh.vertices().uvs());
            sets.add(uvs);
            meshes.add(mesh.withVertices(mesh.vertices().withUvs(sets)));
        }
        return figure.withMeshes(meshes);
    }

    static Figure withoutUvs(Figure figure) {
        return figure.withMeshes(figure.meshes().stream()
                .map(mesh -> mesh.withVertices(mesh.vertices().withUvs(List.of())))
                .toList());
    }

    @Override
    public Blob read(Content content) {
        read.add(content.name());
        return installed.stream()
                .filter(file -> file.name().equals(content.name()))
                .findFirst()
                .orElseThrow()
                .blob();
    }

    @Override
    public List<Pack> packs() {
        return List.of();
    }

    @Override
    public List<Content.Packed> files(Content.Packed folder) {
        return installed.stream().map(file -> folder.file(file.name())).toList();
    }

    @Override
    public long revision() {
        return 0;
    }
}
