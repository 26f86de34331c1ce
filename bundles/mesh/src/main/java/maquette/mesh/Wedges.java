package maquette.mesh;

import java.util.List;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The smooth pieces of surface round each point. A wedge is the vertices of one point that share a normal: a smooth
 * point has one, whatever seams cross it, and the corner of a cube has three. Deformers compute one normal a wedge.
 *
 * @param points the point of each wedge
 * @param outlines for each wedge, a closed path of points round its triangles, whose normal is the wedge's
 * @param guides for each wedge, a neighbouring point that fixes its turn about that normal
 * @param ofVertex for each mesh, the wedge of each vertex
 */
public record Wedges(int[] points, Rows outlines, int[] guides, List<int[]> ofVertex) {

    public static Wedges of(Figure figure) {
        return WedgeFinder.find(figure);
    }

    public int count() {
        return points.length;
    }

    /** The unit normal of every wedge, for the given positions of the points. */
    public float[] normals(float[] positions) {
        float[] normals = new float[3 * count()];
        var normal = new Vector3f();
        for (int wedge = 0; wedge < count(); wedge++) {
            Vectors.set(normals, wedge, Normals.ofOutline(positions, outlines, wedge, normal));
        }
        return normals;
    }

    /** A wedge's frame, as columns: x towards its guide, z along its normal, and y = z × x. */
    public Matrix3f frame(int wedge, float[] positions, Vector3fc normal, Matrix3f dest) {
        var here = Vectors.get(positions, points[wedge], new Vector3f());
        var x = Vectors.across(
                Vectors.get(positions, guides[wedge], new Vector3f()).sub(here), normal);
        return dest.set(x, normal.cross(x, here), normal);
    }

    /** The same, where the normal is not yet known. */
    public Matrix3f frame(int wedge, float[] positions, Matrix3f dest) {
        return frame(wedge, positions, Normals.ofOutline(positions, outlines, wedge, new Vector3f()), dest);
    }
}
