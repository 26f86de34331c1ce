package maquette.tools.gizmo;

import java.util.Optional;
import java.util.stream.Stream;
import maquette.api.character.Evaluation;
import maquette.api.editor.Box;
import maquette.api.editor.Scene;
import maquette.api.editor.Sight;
import maquette.api.omnipoint.Locator;
import maquette.api.omnipoint.Name;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.OmniPoints;
import maquette.api.omnipoint.Triple;
import maquette.api.render.Camera;
import maquette.api.render.Size;
import maquette.mesh.Bvh;
import maquette.mesh.FloatList;
import maquette.mesh.Lazy;
import maquette.mesh.Mesh;
import maquette.mesh.Place;
import maquette.mesh.Pose;
import maquette.mesh.Vectors;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Between the window's pixels and the figure, as one picture shows it. */
public final class Lens {
    private static final int[] ONE_TRIANGLE = {0, 1, 2};

    private final Box box;
    private final Sight sight;
    private final Size size;
    private final Lazy<float[]> positions;

    public Lens(Box box, Sight sight) {
        this.box = box;
        this.sight = sight;
        size = new Size(side(box.width()), side(box.height()));
        positions = new Lazy<>(sight.surface()::pointPositions);
    }

    /** That of the picture on show, once there is one for tools. */
    public static Optional<Lens> of(Scene scene) {
        return scene.sight().map(sight -> new Lens(scene.box(), sight));
    }

    public Evaluation evaluation() {
        return sight.evaluation();
    }

    public Pose pose() {
        return sight.pose();
    }

    /** Finds the recipe's points where the picture has them. */
    public Locator locator(OmniPoints omniPoints) {
        return omniPoints.posed(evaluation().dressed(), pose(), sight.surface());
    }

    public Vector3f joint(int joint) {
        return pose().world(joint).getTranslation(new Vector3f());
    }

    /** The pixel that shows a place. It is not a number for one behind the eye, and so near nothing. */
    public Vector2f pixel(Vector3fc place) {
        Vector3f seen = sight.camera().project(place, size);
        return seen.z > 0 ? new Vector2f(box.left() + seen.x, box.top() + seen.y) : new Vector2f(Float.NaN);
    }

    /** How long a pixel is at a place, in metres. */
    public float grain(Vector3fc place) {
        return 2 * Camera.SPREAD * sight.camera().project(place, size).z / size.height();
    }

    /** The unit direction out of the screen. */
    public Vector3f outwards() {
        return sight.camera().axes().getColumn(2, new Vector3f());
    }

    /** What a pixel shows at the depth of another place. */
    public Vector3f beside(Vector3fc place, float x, float y) {
        Vector3f ray = ray(x, y);
        float depth = sight.camera().project(place, size).z;
        return ray.mul(-depth / ray.dot(outwards())).add(sight.camera().eye());
    }

    /** Where a pixel shows the ground. One ray is through all triangles long before a tree of them could be built. */
    public Optional<OmniPoint.OnSurface> pick(Ground ground, float x, float y) {
        Vector3f eye = sight.camera().eye();
        Vector3f ray = ray(x, y);
        Optional<OmniPoint.OnSurface> found = Optional.empty();
        float nearest = Float.POSITIVE_INFINITY;
        float[] at = positions.get();
        byte[] sides = sides(at, eye, ray);
        Vector3f[] corners = {new Vector3f(), new Vector3f(), new Vector3f()};
        for (int index : ground.meshes()) {
            Mesh mesh = ground.figure().meshes().get(index);
            int[] points = mesh.vertices().points();
            int[] triangles = mesh.triangles();
            for (int triangle = 0; 3 * triangle < triangles.length; triangle++) {
                int shared = sides[points[triangles[3 * triangle]]]
                        & sides[points[triangles[3 * triangle + 1]]]
                        & sides[points[triangles[3 * triangle + 2]]];
                if (shared != 0) {
                    continue;
                }
                for (int corner : ONE_TRIANGLE) {
                    Vectors.get(at, points[triangles[3 * triangle + corner]], corners[corner]);
                }
                float distance = Intersectionf.intersectRayTriangle(
                        eye, ray, corners[0], corners[1], corners[2], Float.MIN_NORMAL);
                if (distance > 0 && distance < nearest) {
                    nearest = distance;
                    Place place =
                            within(corners, ray.mul(distance, new Vector3f()).add(eye));
                    found = Optional.of(new OmniPoint.OnSurface(
                            Name.ofMesh(ground.figure(), index), triangle, place.u(), place.v(), Triple.ZERO));
                }
            }
        }
        return found;
    }

    /** For each point, a bit for each side of two planes through the ray. It misses a triangle that is all on one side. */
    private byte[] sides(float[] at, Vector3f eye, Vector3f ray) {
        Vector3f right = ray.cross(sight.camera().axes().getColumn(1, new Vector3f()), new Vector3f());
        Vector3f up = right.cross(ray, new Vector3f());
        byte[] sides = new byte[at.length / 3];
        for (int point = 0; point < sides.length; point++) {
            float x = at[3 * point] - eye.x;
            float y = at[3 * point + 1] - eye.y;
            float z = at[3 * point + 2] - eye.z;
            sides[point] = (byte) ((right.dot(x, y, z) < 0 ? 1 : 2) | (up.dot(x, y, z) < 0 ? 4 : 8));
        }
        return sides;
    }

    private Vector3f ray(float x, float y) {
        return sight.camera().ray(x - box.left(), y - box.top(), size);
    }

    private static Place within(Vector3f[] corners, Vector3fc position) {
        var floats = new FloatList();
        Stream.of(corners).forEach(floats::add);
        return Bvh.of(floats.toArray(), ONE_TRIANGLE)
                .nearest(position)
                .orElseThrow()
                .place();
    }

    private static int side(float length) {
        return Math.clamp(Math.round(length), 1, Size.LARGEST_SIDE);
    }
}
