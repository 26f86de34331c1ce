package maquette.omnipoint;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.omnipoint.Name;
import maquette.mesh.Bounds;
import maquette.mesh.Bvh;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Lazy;
import maquette.mesh.Mesh;
import maquette.mesh.Place;
import maquette.mesh.Vectors;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The mesh that takes another's place in a second figure, and the way from places on the one to places on the other. */
final class Counterpart {
    private static final int MORPH_UVS = 1;

    /** Two meshes' charts may differ by this much at their rims and still be one layout. */
    private static final float UV_SLACK = 0.02f;

    private final Faces source;
    private final Faces target;
    private final Bounds sourceBox;
    private final Bounds targetBox;
    private final int targetMesh;
    private final Lazy<Bvh> layout;

    Counterpart(Figure from, Faces source, int mesh, Figure to, Faces target) {
        this.source = source;
        this.target = target;
        sourceBox = box(from, mesh);
        targetMesh = choose(from, mesh, to);
        targetBox = box(to, targetMesh);
        layout = new Lazy<>(() -> layout(to.meshes().get(targetMesh)));
    }

    /** Whether the other figure has the very same triangles under the same name, whatever their shape. */
    static boolean isKept(Figure from, int mesh, Figure to) {
        Mesh one = from.meshes().get(mesh);
        return Name.ofMesh(from, mesh).mesh(to).stream()
                .mapToObj(to.meshes()::get)
                .anyMatch(other -> Arrays.equals(one.triangles(), other.triangles()));
    }

    Place match(Place place) {
        return byMorphUvs(place).orElseGet(() -> byPosition(place));
    }

    private Optional<Place> byMorphUvs(Place place) {
        Vector2f uv = source.uv(place, MORPH_UVS, new Vector2f());
        if (!uv.isFinite()) {
            return Optional.empty();
        }
        return layout.get()
                .nearest(new Vector3f(uv, 0), UV_SLACK, _ -> true)
                .map(Bvh.Hit::place)
                .map(found -> new Place(target.start(targetMesh) + found.triangle(), found.u(), found.v()));
    }

    private Place byPosition(Place place) {
        Vector3f position = relative(place.vector(source.positions(), source.corners(), new Vector3f()), sourceBox)
                .mul(targetBox.extent())
                .add(targetBox.centre());
        Vector3f facing = source.area(place.triangle(), new Vector3f());
        IntPredicate inMesh = triangle -> target.meshOf(triangle) == targetMesh;
        IntPredicate alike = triangle -> target.area(triangle, new Vector3f()).dot(facing) > 0;
        return target.bvh()
                .nearest(position, targetBox.size() / 4, inMesh.and(alike))
                .or(() -> target.bvh().nearest(position, Float.POSITIVE_INFINITY, inMesh))
                .orElseThrow()
                .place();
    }

    /** The mesh of the same name; or, of those that are new or failing that of all, the one that sits most alike. */
    private static int choose(Figure from, int mesh, Figure to) {
        Name name = Name.ofMesh(from, mesh);
        Bounds place = relativeBox(from, mesh);
        List<Integer> meshes = IntStream.range(0, to.meshes().size())
                .filter(other -> to.meshes().get(other).triangleCount() > 0)
                .boxed()
                .toList();
        return meshes.stream()
                .min(Comparator.<Integer, Boolean>comparing(
                                other -> !Name.ofMesh(to, other).equals(name))
                        .thenComparing(other -> isKept(to, other, from))
                        .thenComparingDouble(other -> difference(place, relativeBox(to, other))))
                .orElseThrow(() -> new Failure("a point on the mesh " + name + " has no surface to move to"));
    }

    private static float difference(Bounds one, Bounds other) {
        return one.min().distance(other.min()) + one.max().distance(other.max());
    }

    private static Bounds relativeBox(Figure figure, int mesh) {
        Bounds whole = Bounds.of(figure.points().positions());
        Bounds box = box(figure, mesh);
        return new Bounds(relative(box.min(), whole), relative(box.max(), whole));
    }

    /** From -0.5 to 0.5 across a box. */
    private static Vector3f relative(Vector3fc position, Bounds box) {
        return position.sub(box.centre(), new Vector3f()).div(box.extent().max(new Vector3f(1e-9f)));
    }

    private static Bounds box(Figure figure, int mesh) {
        return Bounds.of(Vectors.select(
                figure.points().positions(),
                3,
                figure.meshes().get(mesh).vertices().points()));
    }

    /** A mesh's morph UVs as a flat surface, which is empty if it has none. */
    private static Bvh layout(Mesh mesh) {
        List<float[]> sets = mesh.vertices().uvs();
        if (sets.size() <= MORPH_UVS) {
            return Bvh.of(new float[0], new int[0]);
        }
        float[] flat = new float[3 * mesh.vertices().count()];
        for (int vertex = 0; vertex < mesh.vertices().count(); vertex++) {
            System.arraycopy(sets.get(MORPH_UVS), 2 * vertex, flat, 3 * vertex, 2);
        }
        return Bvh.of(flat, mesh.triangles());
    }
}
