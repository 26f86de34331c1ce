package maquette.format.obj;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import maquette.api.files.Target;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.mesh.Polygons;
import maquette.mesh.Rows;
import maquette.mesh.Vertices;

/** Writes one OBJ file: all positions, and then each mesh with its own UVs and normals. */
final class ObjWriter {
    private final Figure figure;
    private final Target target;
    private final Lines out;
    private final Numbering numbering;
    private final List<String> materials;
    private String object = "";
    private String group = "";
    private int material = Mesh.NO_MATERIAL;
    private int firstUv = 1;
    private int firstNormal = 1;

    ObjWriter(Figure figure, Target target) {
        this.figure = figure;
        this.target = target;
        out = new Lines(target.out());
        numbering = Numbering.of(figure);
        materials = MtlWriter.names(figure.materials());
    }

    void write() throws IOException {
        for (String line : figure.copyright().lines().toList()) {
            out.text("# " + Lines.name(line)).end();
        }
        if (!materials.isEmpty()) {
            out.text("mtllib " + MtlWriter.write(figure.materials(), materials, target))
                    .end();
        }
        writePositions();
        for (int index = 0; index < figure.meshes().size(); index++) {
            Mesh mesh = figure.meshes().get(index);
            writeVertices(mesh.vertices());
            writeNames(mesh);
            writeFaces(mesh, numbering.ofVertex().get(index));
        }
        out.flush();
    }

    private void writePositions() throws IOException {
        float[] colours = colours();
        out.each(numbering.points().length, (line, index) -> {
            line.text('v').vector(figure.points().positions(), numbering.points()[index]);
            for (int i = 0; colours.length > 0 && i < 3; i++) {
                line.rounded(Colours.encode(colours[4 * index + i]));
            }
        });
    }

    /** A colour for each position, or none at all. */
    private float[] colours() {
        boolean any = figure.meshes().stream()
                .anyMatch(mesh -> !mesh.vertices().colours().isEmpty());
        float[] colours = new float[any ? 4 * numbering.points().length : 0];
        Arrays.fill(colours, 1);
        for (int mesh = 0; mesh < figure.meshes().size(); mesh++) {
            List<float[]> sets = figure.meshes().get(mesh).vertices().colours();
            int[] lines = numbering.ofVertex().get(mesh);
            for (int vertex = 0; !sets.isEmpty() && vertex < lines.length; vertex++) {
                System.arraycopy(sets.getFirst(), 4 * vertex, colours, 4 * lines[vertex], 4);
            }
        }
        return colours;
    }

    private void writeVertices(Vertices vertices) throws IOException {
        float[] uvs = vertices.uvs().isEmpty() ? new float[0] : vertices.uvs().getFirst();
        out.each(
                uvs.length / 2,
                (line, vertex) -> line.text("vt").number(uvs[2 * vertex]).rounded(1.0 - uvs[2 * vertex + 1]));
        out.each(vertices.count(), (line, vertex) -> line.text("vn").vector(vertices.normals(), vertex));
    }

    private void writeNames(Mesh mesh) {
        Polygons polygons = mesh.polygons();
        String newObject = Lines.name(polygons == null ? mesh.name() : polygons.object());
        String newGroup = Lines.name(polygons == null ? "" : polygons.group());
        if (!newObject.equals(object)) {
            out.text(("o " + newObject).strip()).end();
            group = "";
        }
        if (!newGroup.equals(group)) {
            out.text(("g " + newGroup).strip()).end();
        }
        if (mesh.material() != material || (material != Mesh.NO_MATERIAL && !newObject.equals(object))) {
            out.text("usemtl "
                            + (mesh.material() == Mesh.NO_MATERIAL ? Mtl.NO_MATERIAL : materials.get(mesh.material())))
                    .end();
        }
        object = newObject;
        group = newGroup;
        material = mesh.material();
    }

    private void writeFaces(Mesh mesh, int[] lines) throws IOException {
        Polygons polygons = mesh.polygons();
        Rows faces = polygons != null
                ? polygons.faces()
                : new Rows(
                        IntStream.rangeClosed(0, mesh.triangleCount())
                                .map(triangle -> 3 * triangle)
                                .toArray(),
                        mesh.triangles());
        boolean mapped = !mesh.vertices().uvs().isEmpty();
        out.each(faces.count(), (line, face) -> {
            line.text('f');
            for (int corner = faces.start(face); corner < faces.end(face); corner++) {
                int vertex = faces.item(corner);
                line.text(' ').index(1 + lines[vertex]).text('/');
                if (mapped) {
                    line.index(firstUv + vertex);
                }
                line.text('/').index(firstNormal + vertex);
            }
        });
        firstUv += mapped ? lines.length : 0;
        firstNormal += lines.length;
    }
}
