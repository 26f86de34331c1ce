package maquette.api.mask;

import java.util.HashMap;
import java.util.Map;
import maquette.mesh.Faces;
import maquette.mesh.Place;
import maquette.mesh.Symmetry;
import maquette.mesh.Vectors;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A cursor on a figure's surface, in the bind pose. One thread uses it, and it works out only what is asked for. */
public final class Sample {
    private final Faces faces;
    private final int[] corners;
    private final float[] positions;
    private final Vector3f position = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector2f uv = new Vector2f();
    private final Map<Field, Float> recalled = new HashMap<>();
    private @Nullable Sample image;
    private int point;
    private int triangle;
    private float u;
    private float v;

    public Sample(Faces faces) {
        this.faces = faces;
        corners = faces.corners();
        positions = faces.positions();
    }

    /** Goes to a point. It is always seen from the same one of its vertices, so a seam cannot give it two values. */
    public Sample moveTo(int point) {
        forget();
        this.point = point;
        Vectors.get(positions, point, position);
        return this;
    }

    public Sample moveTo(Place place) {
        forget();
        point = Faces.NONE;
        triangle = place.triangle();
        u = place.u();
        v = place.v();
        place.vector(positions, corners, position);
        return this;
    }

    /** The point that this is, or {@link Faces#NONE} in the midst of a triangle. */
    public int point() {
        return point;
    }

    /** The triangle and barycentrics. At a point that no triangle uses, the triangle is {@link Faces#NONE}. */
    public Place place() {
        return point == Faces.NONE ? new Place(triangle, u, v) : faces.place(point);
    }

    public Vector3fc position() {
        return position;
    }

    /** The unit normal of the smooth surface, which hard edges do not split. */
    public Vector3fc normal() {
        return point == Faces.NONE
                ? Vectors.unit(place().vector(faces.normals(), corners, normal))
                : Vectors.get(faces.normals(), point, normal);
    }

    /** The coordinates in one UV set, until the next call. They are NaN where the mesh lacks that set. */
    public Vector2f uv(int set) {
        return faces.uv(place(), set, uv);
    }

    /** The value here of a field that has one for each point. */
    public float interpolate(float[] field) {
        return point == Faces.NONE ? place().value(field, corners, 1, 0) : field[point];
    }

    /** A cursor at the mirror image, whose own image is this one, or null if there is no surface there. */
    public @Nullable Sample image(Symmetry symmetry) {
        if (image == null) {
            if (point != Faces.NONE && symmetry.twin(point) != Faces.NONE) {
                image = new Sample(faces).moveTo(symmetry.twin(point));
            } else {
                Place place = point == Faces.NONE ? symmetry.image(place()) : symmetry.image(point);
                if (place.triangle() == Faces.NONE) {
                    return null;
                }
                image = new Sample(faces).moveTo(place);
            }
            image.image = this;
        }
        return image;
    }

    /** A field's value here, which is worked out once until the cursor moves. */
    public float recall(Field field) {
        Float value = recalled.get(field);
        if (value == null) {
            value = field.at(this);
            recalled.put(field, value);
        }
        return value;
    }

    private void forget() {
        image = null;
        recalled.clear();
    }
}
