package maquette.mesh;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Finds the nearest place by descending over a surface from a triangle close by. It needs no tree, so it suits a surface
 * that has just moved, and it stays on the limb where it starts. One thread uses it.
 */
public final class Walk {
    private final int[] triangles;
    private final Rows cornersOfPoint;
    private final Vector3f from = new Vector3f();
    private final Triangle measure;

    /** @param cornersOfPoint what {@link Rows#group} makes of {@code triangles} */
    public Walk(float[] positions, int[] triangles, Rows cornersOfPoint) {
        this.triangles = triangles;
        this.cornersOfPoint = cornersOfPoint;
        measure = new Triangle(positions, triangles, from);
    }

    /** It stops on the first triangle that lies squarely under the position. In a hollow, another may be nearer. */
    public Place foot(Vector3fc position, int start) {
        from.set(position);
        double least = measure.distanceSquared(start);
        Place place = measure.place(start);
        for (int pivot = nearestPoint(place), last = -1; pivot != last; last = pivot, pivot = nearestPoint(place)) {
            for (int i = cornersOfPoint.start(pivot); i < cornersOfPoint.end(pivot); i++) {
                if (place.u() > 0 && place.v() > 0 && place.weight(0) > 1e-6f) {
                    return place;
                }
                int triangle = cornersOfPoint.item(i) / 3;
                double distance = triangle == place.triangle() ? least : measure.distanceSquared(triangle);
                if (distance < least) {
                    least = distance;
                    place = measure.place(triangle);
                }
            }
        }
        return place;
    }

    private int nearestPoint(Place place) {
        int corner = place.u() > place.v() ? 1 : 2;
        return triangles[3 * place.triangle() + (place.weight(0) > place.weight(corner) ? 0 : corner)];
    }
}
