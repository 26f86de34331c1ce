package maquette.format.obj;

import static maquette.format.obj.Listing.NONE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import maquette.api.files.Source;
import maquette.format.obj.Listing.Faces;
import maquette.format.obj.Listing.Part;
import maquette.mesh.IntList;
import maquette.mesh.Limits;
import maquette.mesh.Mesh;
import maquette.mesh.Polygons;
import maquette.mesh.Rows;
import maquette.mesh.Triangulation;
import maquette.mesh.Vectors;
import maquette.mesh.Vertices;
import org.joml.Vector3f;

/** Makes a mesh of each part of a listing. A vertex is a distinct corner, and its point is its position's number. */
final class MeshBuilder {
    /** Bounds the search at the tip of a fine cone, at the price of a few more vertices. */
    private static final int MOST_CANDIDATES = 32;

    private final Source source;
    private final float[] positions;
    private final float[] uvs;
    private final float[] normals;
    private final float[] colours;
    private final BitSet unused = new BitSet();

    // The vertices of all meshes so far.
    private final int[] newestAtPlace;
    private final IntList older = new IntList();
    private final IntList places = new IntList();
    private final IntList uvIndices = new IntList();
    private final IntList shadings = new IntList();
    private int first;

    /**
     * A mesh in which vertices with no normal of their own have a zero one.
     *
     * @param smoothing the smoothing group of each such vertex
     */
    record Built(Mesh mesh, int[] smoothing) {}

    MeshBuilder(Source source, Listing listing) {
        this.source = source;
        positions = listing.positions.values.toArray();
        uvs = listing.uvs.values.toArray();
        normals = listing.normals.values.toArray();
        colours = Colours.decode(listing.colours, listing.colours.size() == 0 ? 0 : listing.positions.count());
        newestAtPlace = new int[listing.positions.count()];
        Arrays.fill(newestAtPlace, NONE);
        unused.set(0, newestAtPlace.length);
    }

    float[] positions() {
        return positions;
    }

    /** @param last whether this mesh also takes the positions that no face uses, so that they keep their numbers */
    Built build(Part part, Faces faces, int material, boolean last) {
        first = places.size();
        var polygons = new Rows.Builder();
        var triangles = new IntList();
        for (int face = 0, corner = 0; face < faces.sizes().size(); face++) {
            int[] outline = new int[faces.sizes().get(face)];
            for (int i = 0; i < outline.length; i++, corner += 3) {
                IntList corners = faces.corners();
                outline[i] = vertex(
                        corners.get(corner),
                        corners.get(corner + 1),
                        shading(corners.get(corner + 2), faces.smoothing().get(face)));
                polygons.add(outline[i]);
            }
            polygons.endRow();
            for (int i : cut(outline, faces.lines().get(face))) {
                triangles.add(outline[i]);
            }
        }
        if (last) {
            IntStream.of(unused.stream().toArray()).forEach(place -> vertex(place, NONE, shading(NONE, Listing.FLAT)));
        }
        int[] points = own(places);
        String name = !part.group().isEmpty()
                ? part.group()
                : !part.object().isEmpty() ? part.object() : source.name().stem();
        var kept = new Polygons(part.object(), part.group(), polygons.build(), points);
        return new Built(
                new Mesh(name, 0, false, material, vertices(points), triangles.toArray(), kept),
                IntStream.of(own(shadings)).map(shading -> ~shading).toArray());
    }

    /** The index of a usable normal, or else the complement of the smoothing group. */
    private int shading(int normal, int smoothing) {
        return normal != NONE && Vectors.get(normals, normal, new Vector3f()).lengthSquared() >= Float.MIN_NORMAL
                ? normal
                : ~smoothing;
    }

    private int vertex(int place, int uv, int shading) {
        int candidate = shading == ~Listing.FLAT ? NONE : newestAtPlace[place];
        for (int tried = 0; candidate >= first && tried < MOST_CANDIDATES; tried++) {
            if (uvIndices.get(candidate) == uv && shadings.get(candidate) == shading) {
                return candidate - first;
            }
            candidate = older.get(candidate);
        }
        if (places.size() == Limits.VERTICES) {
            throw source.failure(
                    "", "its faces have more distinct corners than the limit of " + Limits.VERTICES + " vertices");
        }
        older.add(newestAtPlace[place]);
        newestAtPlace[place] = places.size();
        places.add(place);
        uvIndices.add(uv);
        shadings.add(shading);
        unused.clear(place);
        return places.size() - 1 - first;
    }

    private int[] cut(int[] outline, int line) {
        if (outline.length == 3) {
            return new int[] {0, 1, 2};
        }
        int[] corners = new int[outline.length];
        Arrays.setAll(corners, i -> places.get(first + outline[i]));
        var triangulation = new Triangulation(positions, corners);
        if (outline.length > Limits.CONCAVE_CORNERS && !triangulation.isConvex()) {
            throw source.failure(
                    "line " + line,
                    "a concave face has " + outline.length + " corners, and the limit is " + Limits.CONCAVE_CORNERS);
        }
        return triangulation.triangles();
    }

    private Vertices vertices(int[] points) {
        float[] ownNormals = new float[3 * points.length];
        float[] ownUvs = new float[2 * points.length];
        boolean mapped = false;
        var normal = new Vector3f();
        for (int vertex = 0; vertex < points.length; vertex++) {
            int shading = shadings.get(first + vertex);
            if (shading >= 0) {
                Vectors.set(ownNormals, vertex, Vectors.unit(Vectors.get(normals, shading, normal)));
            }
            int uv = uvIndices.get(first + vertex);
            if (uv != NONE) {
                System.arraycopy(uvs, 2 * uv, ownUvs, 2 * vertex, 2);
                mapped = true;
            }
        }
        return new Vertices(points, ownNormals)
                .withUvs(mapped ? List.of(ownUvs) : List.of())
                .withColours(colours.length > 0 ? List.of(Vectors.select(colours, 4, points)) : List.of());
    }

    private int[] own(IntList all) {
        return IntStream.range(first, all.size()).map(all::get).toArray();
    }
}
