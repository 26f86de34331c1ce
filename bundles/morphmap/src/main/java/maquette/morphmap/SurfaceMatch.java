package maquette.morphmap;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import maquette.mesh.Bounds;
import maquette.mesh.Bvh;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Mesh;
import maquette.mesh.Place;
import maquette.mesh.Points;
import maquette.mesh.Skeleton;
import maquette.mesh.Vectors;
import maquette.mesh.Vertices;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * Matches meshes to a layout that the baker made, which no file's UVs hold: a mesh shares it if it lies on the baked
 * surface. Corners are found through their triangles, so that closed lips keep their own places in any vertex order.
 */
final class SurfaceMatch implements Match {
    // As fractions of the baked figure's size: the same corner, and the same surface.
    private static final float COINCIDENT = 1e-5f;
    private static final float ON_SURFACE = 0.005f;

    /** The share of a mesh's corners that may be off the surface. */
    private static final float STRAY = 0.02f;

    private final Faces target;
    private final Faces baked;
    private final float size;

    SurfaceMatch(Figure figure, Figure model) {
        target = new Faces(figure);
        baked = new Faces(model);
        size = Bounds.of(baked.positions()).size();
    }

    /** A bare surface whose UVs are the layout. */
    static Figure model(Faces faces, Layout layout) {
        int[] corners = faces.corners();
        int[] triangles = new int[corners.length];
        int[] kept = layout.vertices(faces, triangles);
        int[] points = IntStream.of(kept).map(corner -> corners[corner]).toArray();
        var vertices = new Vertices(points, Vectors.select(faces.normals(), 3, points))
                .withUvs(List.of(Vectors.select(layout.uvs(), 2, kept)));
        return new Figure(
                Skeleton.still(Baker.LAYOUT),
                new Points(faces.positions(), Influences.rigid(faces.positions().length / 3, 0)),
                List.of(new Mesh(Baker.LAYOUT, 0, false, Mesh.NO_MATERIAL, vertices, triangles, null)),
                List.of(),
                List.of(),
                List.of(),
                "");
    }

    @Override
    public Optional<float[]> uvs(int mesh) {
        int first = 3 * target.start(mesh);
        int count = 3 * target.start(mesh + 1) - first;
        float[] uvs = new float[2 * count];
        Arrays.fill(uvs, Float.NaN);
        var uv = new Vector2f();
        int strays = 0;
        int twin = Faces.NONE;
        for (int i = 0; i < count; i++) {
            twin = i % 3 == 0 ? twin((first + i) / 3) : twin;
            Optional<Place> place = place(first + i, twin);
            if (place.isPresent() && baked.uv(place.get(), 0, uv).isFinite()) {
                uvs[2 * i] = uv.x;
                uvs[2 * i + 1] = uv.y;
            } else if (++strays > STRAY * count) {
                return Optional.empty();
            }
        }
        return Optional.of(uvs);
    }

    /** The baked triangle that is likeliest to be the same one. */
    private int twin(int triangle) {
        boolean inOrder = triangle < baked.count();
        for (int corner = 3 * triangle; inOrder && corner < 3 * triangle + 3; corner++) {
            inOrder = coincide(corner, corner);
        }
        return inOrder
                ? triangle
                : nearest(new Place(triangle, 1f / 3, 1f / 3))
                        .map(Place::triangle)
                        .orElse(Faces.NONE);
    }

    private Optional<Place> place(int corner, int twin) {
        for (int i = 0; twin != Faces.NONE && i < 3; i++) {
            int candidate = 3 * twin + (corner + i) % 3;
            if (coincide(corner, candidate)) {
                return Optional.of(Place.ofCorner(candidate));
            }
        }
        return nearest(Place.ofCorner(corner));
    }

    private Optional<Place> nearest(Place onTarget) {
        Vector3f position = onTarget.vector(target.positions(), target.corners(), new Vector3f());
        return baked.bvh().nearest(position, ON_SURFACE * size, _ -> true).map(Bvh.Hit::place);
    }

    private boolean coincide(int corner, int bakedCorner) {
        return Vectors.get(target.positions(), target.corners()[corner], new Vector3f())
                .equals(
                        Vectors.get(baked.positions(), baked.corners()[bakedCorner], new Vector3f()),
                        COINCIDENT * size);
    }
}
