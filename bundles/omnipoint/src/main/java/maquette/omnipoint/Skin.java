package maquette.omnipoint;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.deform.Surface;
import maquette.api.omnipoint.Name;
import maquette.api.omnipoint.OmniPoint.OnSurface;
import maquette.api.omnipoint.Triple;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Lazy;
import maquette.mesh.Mesh;
import maquette.mesh.Normals;
import maquette.mesh.Place;
import maquette.mesh.Vectors;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A figure's surface as it stands at one moment. Following points takes only probes; a search takes all of it. */
final class Skin {
    private static final int[] ONE_TRIANGLE = {0, 1, 2};

    private final Figure figure;
    private final Function<int[], float[]> probe;
    private final Lazy<Faces> faces;

    private Skin(Figure figure, Function<int[], float[]> probe, Supplier<float[]> positions) {
        this.figure = figure;
        this.probe = probe;
        faces = new Lazy<>(() -> new Faces(figure.withPoints(figure.points().withPositions(positions.get()))));
    }

    static Skin atRest(Figure figure) {
        float[] positions = figure.points().positions();
        return new Skin(figure, points -> Vectors.select(positions, 3, points), () -> positions);
    }

    static Skin posed(Figure figure, Surface surface) {
        return new Skin(figure, surface::probe, () -> surface.read().pointPositions());
    }

    Faces faces() {
        return faces.get();
    }

    /** The frames of some points, without their offsets. */
    List<Matrix4f> frames(List<OnSurface> points) {
        float[] corners =
                probe.apply(points.stream().flatMapToInt(this::corners).toArray());
        return IntStream.range(0, points.size())
                .mapToObj(i -> frame(points.get(i), Vectors.select(corners, 9, new int[] {i})))
                .toList();
    }

    OnSurface nearest(Vector3fc position) {
        return faces().bvh()
                .nearest(position)
                .map(hit -> at(hit.place()))
                .orElseThrow(() -> new Failure("the figure has no surface that could hold a point"));
    }

    Optional<OnSurface> pick(Vector3fc origin, Vector3fc direction) {
        return faces().bvh().cast(origin, direction).map(hit -> at(hit.place()));
    }

    OnSurface at(Place place) {
        int mesh = faces().meshOf(place.triangle());
        return new OnSurface(
                Name.ofMesh(figure, mesh), place.triangle() - faces().start(mesh), place.u(), place.v(), Triple.ZERO);
    }

    /** The index of the mesh that has a point's triangle. */
    int meshOf(OnSurface point) {
        String lost = "a point lies on triangle " + point.triangle() + " of the mesh " + point.mesh();
        int mesh = point.mesh().mesh(figure).orElseThrow(() -> new Failure(lost + ", and the figure lacks that mesh"));
        int count = figure.meshes().get(mesh).triangleCount();
        if (point.triangle() >= count) {
            throw new Failure(lost + ", which has only " + count + " triangles");
        }
        return mesh;
    }

    private IntStream corners(OnSurface point) {
        Mesh mesh = figure.meshes().get(meshOf(point));
        return IntStream.of(ONE_TRIANGLE)
                .map(corner -> mesh.vertices().points()[mesh.triangles()[3 * point.triangle() + corner]]);
    }

    private static Matrix4f frame(OnSurface point, float[] corners) {
        Vector3f z = Vectors.unit(Normals.area(corners, 0, 1, 2, new Vector3f()));
        Vector3f edge = Vectors.get(corners, 1, new Vector3f()).sub(Vectors.get(corners, 0, new Vector3f()));
        Vector3f x = Vectors.across(edge, z);
        return new Matrix4f(new Matrix3f(x, z.cross(x, new Vector3f()), z))
                .setTranslation(new Place(0, point.u(), point.v()).vector(corners, ONE_TRIANGLE, new Vector3f()));
    }
}
