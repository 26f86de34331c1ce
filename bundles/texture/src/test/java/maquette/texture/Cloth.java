package maquette.texture;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import maquette.api.character.Colour;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.mask.Mask;
import maquette.api.mask.Value;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.api.texture.Look;
import maquette.api.texture.Looks;
import maquette.api.texture.TextureBuilder;
import maquette.api.texture.TextureLayer;
import maquette.mask.Checks;
import maquette.mask.Combine;
import maquette.mask.Fray;
import maquette.mask.Fur;
import maquette.mask.Invert;
import maquette.mask.Iris;
import maquette.mask.MaskService;
import maquette.mask.NamedRegion;
import maquette.mask.Painted;
import maquette.mask.Plane;
import maquette.mask.Pores;
import maquette.mask.Radial;
import maquette.mask.Scales;
import maquette.mask.Strands;
import maquette.mask.Streak;
import maquette.mask.Template;
import maquette.mask.Weave;
import maquette.mesh.Bitmap;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.IntList;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Points;
import maquette.mesh.Skeleton;
import maquette.mesh.Texture;
import maquette.mesh.Vectors;
import maquette.mesh.Vertices;
import maquette.morphmap.LayoutService;
import maquette.omnipoint.OmniPointService;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A square metre facing +Z, in two meshes that meet at x = 0.5, and ways to read its textures as a viewer would. */
final class Cloth {
    static final Colour RED = new Colour(1, 0, 0);
    static final Colour BLACK = new Colour(0, 0, 0);
    static final Colour WHITE = new Colour(1, 1, 1);
    static final int SIDE = 128;

    /** The right half is turned, mirrored and at another scale. */
    static final Chart APART = (half, x, y) -> half == 0
            ? new Vector2f(0.05f + 0.6f * x, 0.95f - 0.9f * y)
            : new Vector2f(0.95f - 0.5f * y, 0.1f + 1.6f * (x - 0.5f));

    /** Both halves on the same texels. */
    static final Chart MIRRORED = (_, x, y) -> new Vector2f(2 * Math.abs(x - 0.5f), 1 - y);

    static final TextureService TEXTURES = new TextureService(masks(), new LayoutService());

    private static final int CELLS = 8;

    interface Chart {
        Vector2f uv(int half, float x, float y);
    }

    private Cloth() {}

    static Figure of(@Nullable Chart chart, Material material) {
        float[] positions = new float[3 * (CELLS + 1) * (CELLS + 1)];
        for (int point = 0; point < positions.length / 3; point++) {
            Vectors.set(
                    positions, point, new Vector3f(point % (CELLS + 1), Math.floorDiv(point, CELLS + 1), 0).div(CELLS));
        }
        return new Figure(
                Skeleton.still("cloth"),
                new Points(positions, Influences.rigid(positions.length / 3, 0)),
                List.of(half(0, chart, positions), half(1, chart, positions)),
                List.of(),
                List.of(material),
                List.of(),
                "");
    }

    static Figure of(@Nullable Chart chart) {
        return of(chart, plain());
    }

    static Material plain() {
        return Material.plain("cloth", new Vector3f(), 0.5f);
    }

    static Looks looks(TextureLayer... layers) {
        return Looks.PLAIN.withSize(SIDE).withFirst(Look.PLAIN.withStack("cloth", List.of(layers)));
    }

    static Figure build(Figure figure, Looks looks) {
        return build(TEXTURES.builder(figure, List.of()), figure, looks);
    }

    static Figure build(TextureBuilder builder, Figure figure, Looks looks) {
        return builder.build(figure.materials(), looks, problem -> {
            throw new AssertionError(problem);
        });
    }

    /** A smoothstep from 0 to 1 over two metres, which is a half in the cloth's middle. */
    static Mask ramp(float x, float y) {
        return Mask.of("plane")
                .with("point", at(0.5f, 0.5f))
                .with("direction", new Value.Vector(new Triple(x, y, 0)))
                .with("softness", 2);
    }

    static Mask ball(float x, float y) {
        return Mask.of("radial").with("centre", at(x, y)).with("radius", 0.2f);
    }

    static Bitmap bitmap(Figure figure, String slot) {
        return figure.materials()
                .getFirst()
                .texture(slot)
                .orElseThrow()
                .image()
                .bitmap()
                .orElseThrow();
    }

    /** The filtered pixel that a vertex shows. */
    static int pixel(Figure figure, String slot, Mesh mesh, int vertex) {
        Texture texture = figure.materials().getFirst().texture(slot).orElseThrow();
        float[] uvs = mesh.vertices().uvs().get(texture.uvSet());
        return Filter.bilinear(bitmap(figure, slot), texture.sampler(), uvs[2 * vertex], uvs[2 * vertex + 1], false);
    }

    /** The normal that a vertex shades with, by the formula of the glTF specification. */
    static Vector3f normal(Figure figure, Mesh mesh, int vertex) {
        int pixel = pixel(figure, Material.NORMAL, mesh, vertex);
        float[] tangents = Objects.requireNonNull(mesh.vertices().tangents());
        var tangent = new Vector3f(tangents[4 * vertex], tangents[4 * vertex + 1], tangents[4 * vertex + 2]);
        Vector3f normal = Vectors.get(mesh.vertices().normals(), vertex, new Vector3f());
        Vector3f bitangent = normal.cross(tangent, new Vector3f()).mul(tangents[4 * vertex + 3]);
        return normal.mul((pixel & 0xff) / 127.5f - 1)
                .fma(((pixel >> 16) & 0xff) / 127.5f - 1, tangent)
                .fma(((pixel >> 8) & 0xff) / 127.5f - 1, bitangent)
                .normalize();
    }

    interface Visitor {
        void visit(Mesh mesh, int vertex, Vector3f position);
    }

    /** Every vertex, those on both sides of the seam among them. */
    static void eachVertex(Figure figure, Visitor visitor) {
        for (Mesh mesh : figure.meshes()) {
            for (int vertex = 0; vertex < mesh.vertices().count(); vertex++) {
                visitor.visit(
                        mesh, vertex, figure.points().position(mesh.vertices().points()[vertex], new Vector3f()));
            }
        }
    }

    static Content.Embedded picture(Bitmap bitmap) {
        return new Content.Embedded("picture.png", new Blob(bitmap.png()));
    }

    static Value at(float x, float y) {
        return new Value.Point(new OmniPoint.InWorld(new Triple(x, y, 0)));
    }

    private static MaskService masks() {
        var masks = new MaskService(new OmniPointService(), null);
        List.of(
                        new Radial(),
                        new Painted(),
                        new Plane(),
                        new Combine(),
                        new Invert(),
                        new Template(),
                        new NamedRegion(),
                        new Fur(),
                        new Scales(),
                        new Pores(),
                        new Weave(),
                        new Checks(),
                        new Iris(),
                        new Fray(),
                        new Streak(),
                        new Strands())
                .forEach(masks::addType);
        return masks;
    }

    private static Mesh half(int half, @Nullable Chart chart, float[] positions) {
        int across = CELLS / 2 + 1;
        int[] points = new int[across * (CELLS + 1)];
        float[] normals = new float[3 * points.length];
        float[] uvs = new float[2 * points.length];
        var triangles = new IntList();
        for (int vertex = 0; vertex < points.length; vertex++) {
            points[vertex] = vertex / across * (CELLS + 1) + vertex % across + half * CELLS / 2;
            normals[3 * vertex + 2] = 1;
            Vector2f uv = chart == null
                    ? new Vector2f()
                    : chart.uv(half, positions[3 * points[vertex]], positions[3 * points[vertex] + 1]);
            uvs[2 * vertex] = uv.x;
            uvs[2 * vertex + 1] = uv.y;
            if (vertex >= across && vertex % across > 0) {
                IntStream.of(vertex - across - 1, vertex - across, vertex, vertex - across - 1, vertex, vertex - 1)
                        .forEach(triangles::add);
            }
        }
        return new Mesh(
                "half" + half,
                0,
                false,
                0,
                new Vertices(points, normals).withUvs(chart == null ? List.of() : List.of(uvs)),
                triangles.toArray(),
                null);
    }
}
