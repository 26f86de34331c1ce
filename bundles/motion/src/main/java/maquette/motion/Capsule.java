package maquette.motion;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import maquette.api.motion.Collider;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Points;
import maquette.mesh.Rows;
import maquette.mesh.Skeleton;
import maquette.mesh.Vectors;
import org.joml.Matrix3f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Fits capsules to a body, one to the flesh of each of its larger bones. */
final class Capsule {
    private static final int MOST = 16;
    private static final int FEWEST_POINTS = 8;

    /** In sizes of the figure. Fingers and the like stop nothing. */
    private static final float THINNEST = 0.018f;

    private Capsule() {}

    static List<Collider> fit(Figure figure) {
        Points points = figure.points();
        Skeleton skeleton = figure.skeleton();
        Rows flesh = Rows.group(
                IntStream.range(0, points.count())
                        .map(points.influences()::heaviest)
                        .toArray(),
                skeleton.size());
        float thinnest = THINNEST * Pendulums.size(figure);
        return IntStream.range(0, skeleton.size())
                .filter(joint -> skeleton.joint(joint).spring() == null && flesh.size(joint) >= FEWEST_POINTS)
                .mapToObj(joint -> round(joint, Vectors.select(points.positions(), 3, flesh.row(joint))))
                .filter(collider -> collider.radius() > thinnest)
                .sorted(Comparator.comparingDouble(collider -> -collider.radius()))
                .limit(MOST)
                .map(collider ->
                        local(collider, skeleton.joint(collider.joint()).inverseBind()))
                .toList();
    }

    /** How far along a segment a place is nearest to it, from 0 to 1. */
    static float along(Vector3fc from, Vector3fc to, Vector3fc place) {
        float x = to.x() - from.x();
        float y = to.y() - from.y();
        float z = to.z() - from.z();
        float dot = x * (place.x() - from.x()) + y * (place.y() - from.y()) + z * (place.z() - from.z());
        return Math.clamp(dot / Math.max(x * x + y * y + z * z, Float.MIN_NORMAL), 0, 1);
    }

    /** Moves a place that is inside a capsule straight out to its surface. */
    static void expel(Vector3fc from, Vector3fc to, float radius, Vector3f place) {
        float share = along(from, to, place);
        float x = from.x() + share * (to.x() - from.x());
        float y = from.y() + share * (to.y() - from.y());
        float z = from.z() + share * (to.z() - from.z());
        float squared = place.distanceSquared(x, y, z);
        if (squared < radius * radius && squared > 0) {
            place.sub(x, y, z).mul(radius / (float) Math.sqrt(squared)).add(x, y, z);
        }
    }

    /** It lies along the flesh's principal axis, and most of the flesh is inside it. */
    private static Collider round(int joint, float[] flesh) {
        Bounds box = Bounds.of(flesh);
        Vector3f centre = box.centre();
        var place = new Vector3f();
        var term = new Matrix3f();
        var spread = new Matrix3f().zero();
        for (int i = 0; i < flesh.length / 3; i++) {
            Vectors.get(flesh, i, place).sub(centre);
            spread.add(term.set(place, place, place).scale(place));
        }
        Vector3f axis = Axes.nearest(box.extent());
        for (int round = 0; round < 12; round++) {
            Vectors.unit(axis.mul(spread));
        }
        float[] radii = new float[flesh.length / 3];
        float half = 0;
        for (int i = 0; i < radii.length; i++) {
            half = Math.max(
                    half, Math.abs(Vectors.get(flesh, i, place).sub(centre).dot(axis)));
            radii[i] = place.cross(axis).length();
        }
        Arrays.sort(radii);
        float radius = radii[radii.length * 3 / 4];
        axis.mul(Math.max(half - 0.7f * radius, 0));
        return new Collider(joint, centre.sub(axis, new Vector3f()), centre.add(axis), radius);
    }

    private static Collider local(Collider collider, Matrix4fc inverseBind) {
        return new Collider(
                collider.joint(),
                inverseBind.transformPosition(collider.from(), new Vector3f()),
                inverseBind.transformPosition(collider.to(), new Vector3f()),
                collider.radius() * inverseBind.getScale(new Vector3f()).x);
    }
}
