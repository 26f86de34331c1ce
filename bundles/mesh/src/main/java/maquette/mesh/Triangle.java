package maquette.mesh;

import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Measures one triangle after another against a point or a ray, in doubles, so that slivers give sound answers. */
final class Triangle {
    /** A ray this far outside an edge, in barycentrics, still hits: none slips between two triangles. */
    private static final double EDGE_SLACK = 1e-9;

    private final float[] positions;
    private final int[] triangles;
    private final Vector3fc from;
    private final Vector3d first = new Vector3d();
    private final Vector3d second = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private final Vector3d scratch = new Vector3d();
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
        double aa = first.lengthSquared();
        double ab = first.dot(second);
        double bb = second.lengthSquared();
        double pa = offset.dot(first);
        double pb = offset.dot(second);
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
        double determinant = scratch.set(direction).cross(second).dot(first);
        u = scratch.dot(offset) / determinant;
        offset.cross(first, scratch);
        v = scratch.dot(direction.x(), direction.y(), direction.z()) / determinant;
        double distance = scratch.dot(second) / determinant;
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
        return first.mul(atU, scratch).fma(atV, second).distanceSquared(offset);
    }

    private static double share(double part, double whole) {
        return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
    }

    private void load(int triangle) {
        corner(3 * triangle, scratch);
        corner(3 * triangle + 1, first).sub(scratch);
        corner(3 * triangle + 2, second).sub(scratch);
        offset.set(from).sub(scratch);
    }

    private Vector3d corner(int corner, Vector3d dest) {
        int at = 3 * triangles[corner];
        return dest.set(positions[at], positions[at + 1], positions[at + 2]);
    }
}
