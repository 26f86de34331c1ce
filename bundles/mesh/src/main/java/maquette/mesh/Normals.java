package maquette.mesh;

import org.joml.Vector3f;

/** Normals from geometry, weighted by area. */
public final class Normals {
    /** Added to an area's z before it is made unit, so that no area at all gives +Z with no branch. */
    public static final float AREA_BIAS = 1e-18f;

    private Normals() {}

    /** A unit normal for each position, from all the triangles that use it. */
    public static float[] smooth(float[] positions, int[] triangles) {
        float[] normals = new float[positions.length];
        var area = new Vector3f();
        for (int corner = 0; corner < triangles.length; corner += 3) {
            area(positions, triangles[corner], triangles[corner + 1], triangles[corner + 2], area);
            for (int i = 0; i < 3; i++) {
                Vectors.add(normals, triangles[corner + i], area);
            }
        }
        for (int i = 0; i < normals.length / 3; i++) {
            Vectors.set(normals, i, Vectors.unit(Vectors.get(normals, i, area)));
        }
        return normals;
    }

    /** A triangle's normal, as long as twice its area. */
    public static Vector3f area(float[] positions, int a, int b, int c, Vector3f dest) {
        float x = positions[3 * a];
        float y = positions[3 * a + 1];
        float z = positions[3 * a + 2];
        return Vectors.get(positions, b, dest)
                .sub(x, y, z)
                .cross(positions[3 * c] - x, positions[3 * c + 1] - y, positions[3 * c + 2] - z);
    }

    /** The unit normal of the closed outline in one row. It equals that of any surface which spans the outline. */
    public static Vector3f ofOutline(float[] positions, Rows outlines, int row, Vector3f dest) {
        float x = 0;
        float y = 0;
        float z = AREA_BIAS;
        int first = outlines.start(row);
        for (int i = first + 2; i < outlines.end(row); i++) {
            area(positions, outlines.item(first), outlines.item(i - 1), outlines.item(i), dest);
            x += dest.x;
            y += dest.y;
            z += dest.z;
        }
        return Vectors.unit(dest.set(x, y, z));
    }
}
