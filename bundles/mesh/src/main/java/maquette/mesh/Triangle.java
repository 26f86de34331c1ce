package maquette.mesh;

import org.joml.Vector3fc;

/** Measures one triangle after another against a point or a ray, in doubles, so that slivers give sound answers. */
final class Triangle {
    /** A ray this far outside an edge, in barycentrics, still hits: none slips between two triangles. */
    private static final double EDGE_SLACK = 1e-9;

    private final float[] positions;
    private final int[] triangles;
    private final Vector3fc from;

    // The last triangle's edges from its first corner, a and b, and the way p from there to the point.
    private double ax;
    private double ay;
    private double az;
    private double bx;
    private double by;
    private double bz;
    private double px;
    private double py;
    private double pz;

    private double u;
    private double v;

    Triangle(float[] positions, int[] triangles, Vector3fc from) {
        this.positions = positions;
        this.triangles = triangles;
        this.from = from;
    }

    /** Where the last measure met its triangle. */
    Place place(int triangle) {
        return new Place(triangle, (float) u, (float) v);
    }

    /** The squared distance to the nearest place. A triangle with no area counts as its edges. */
    double distanceSquared(int triangle) {
        load(triangle);
        double aa = ax * ax + (ay * ay + az * az);
        double ab = ax * bx + (ay * by + az * bz);
        double bb = bx * bx + (by * by + bz * bz);
        double pa = px * ax + (py * ay + pz * az);
        double pb = px * bx + (py * by + pz * bz);
        double determinant = aa * bb - ab * ab;
        u = (bb * pa - ab * pb) / determinant;
        v = (aa * pb - ab * pa) / determinant;
        if (determinant > 1e-12 * aa * bb && u >= 0 && v >= 0 && u + v <= 1) {
            return miss(u, v);
        }
        double across = share(pb - pa - ab + aa, aa - 2 * ab + bb);
        double best = keepNearer(share(pa, aa), 0, Double.POSITIVE_INFINITY);
        return keepNearer(1 - across, across, keepNearer(0, share(pb, bb), best));
    }

    /** How far along a direction either side of the triangle is hit, or infinity (Möller and Trumbore, 1997). */
    double cast(int triangle, Vector3fc direction) {
        load(triangle);
        double dx = direction.x();
        double dy = direction.y();
        double dz = direction.z();
        double hx = dy * bz - dz * by;
        double hy = dz * bx - dx * bz;
        double hz = dx * by - dy * bx;
        double determinant = hx * ax + (hy * ay + hz * az);
        double qx = py * az - pz * ay;
        double qy = pz * ax - px * az;
        double qz = px * ay - py * ax;
        u = (hx * px + (hy * py + hz * pz)) / determinant;
        v = (qx * dx + (qy * dy + qz * dz)) / determinant;
        double distance = (qx * bx + (qy * by + qz * bz)) / determinant;
        if (!(u >= -EDGE_SLACK && v >= -EDGE_SLACK && u + v <= 1 + EDGE_SLACK && distance >= 0)) {
            return Double.POSITIVE_INFINITY;
        }
        u = Math.max(u, 0);
        v = Math.max(v, 0);
        return distance;
    }

    private double keepNearer(double otherU, double otherV, double best) {
        double miss = miss(otherU, otherV);
        if (miss >= best) {
            return best;
        }
        u = otherU;
        v = otherV;
        return miss;
    }

    private double miss(double atU, double atV) {
        double x = ax * atU + bx * atV - px;
        double y = ay * atU + by * atV - py;
        double z = az * atU + bz * atV - pz;
        return x * x + (y * y + z * z);
    }

    private static double share(double part, double whole) {
        return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
    }

    private void load(int triangle) {
        int first = 3 * triangles[3 * triangle];
        int second = 3 * triangles[3 * triangle + 1];
        int third = 3 * triangles[3 * triangle + 2];
        double x = positions[first];
        double y = positions[first + 1];
        double z = positions[first + 2];
        ax = positions[second] - x;
        ay = positions[second + 1] - y;
        az = positions[second + 2] - z;
        bx = positions[third] - x;
        by = positions[third + 1] - y;
        bz = positions[third + 2] - z;
        px = from.x() - x;
        py = from.y() - y;
        pz = from.z() - z;
    }
}
