package maquette.generator.head;

import static maquette.generator.clay.Ease.step;

import java.util.BitSet;
import java.util.List;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Face;
import maquette.generator.clay.Field;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Opens the corners of faces that have been squeezed flat or turned over. Smoothing leaves a few at the sharp ends of the eyes and the mouth.
 */
record Untangler(Cage cage, Field surface, BitSet pinned, float leastArea) {
    private static final int MOST_STEPS = 80;

    void run() {
        var moved = new BitSet();
        moved.set(0, cage.pointCount());
        for (int step = 0; step < MOST_STEPS && !moved.isEmpty(); step++) {
            float[] moves = new float[3 * cage.pointCount()];
            List<Face> suspects =
                    cage.faces().stream().filter(face -> touches(face, moved)).toList();
            moved.clear();
            suspects.forEach(face -> widen(face, moves, moved));
            moved.stream()
                    .forEach(point -> surface.project(cage.at(point).add(Vectors.get(moves, point, new Vector3f()))));
        }
    }

    private boolean touches(Face face, BitSet moved) {
        for (int point : face.points()) {
            if (moved.get(point) && !pinned.get(point)) {
                return true;
            }
        }
        return false;
    }

    private void widen(Face face, float[] moves, BitSet moved) {
        Vector3f normal = surface.normal(middle(face), new Vector3f());
        for (int corner = 0; corner < face.size(); corner++) {
            widen(new int[] {face.point(corner - 1), face.point(corner), face.point(corner + 1)}, normal, moves, moved);
        }
    }

    /** Moves a triangle's free points up the gradient of its area. */
    private void widen(int[] triangle, Vector3fc normal, float[] moves, BitSet moved) {
        Vector3f first = cage.at(triangle[0]);
        float area = cage.at(triangle[1])
                        .sub(first, new Vector3f())
                        .cross(cage.at(triangle[2]).sub(first, new Vector3f()))
                        .dot(normal)
                / 2;
        if (area >= leastArea) {
            return;
        }
        var slopes = new Vector3f[3];
        float steepness = 0;
        for (int i = 0; i < 3; i++) {
            Vector3f opposite = cage.at(triangle[(i + 2) % 3]).sub(cage.at(triangle[(i + 1) % 3]), new Vector3f());
            slopes[i] = normal.cross(opposite, opposite).mul(pinned.get(triangle[i]) ? 0 : 0.5f);
            steepness += slopes[i].lengthSquared();
        }
        for (int i = 0; i < 3; i++) {
            if (!pinned.get(triangle[i])) {
                Vectors.add(
                        moves, triangle[i], slopes[i].mul(0.35f * (1.5f * leastArea - area) / (steepness + leastArea)));
                moved.set(triangle[i]);
            }
        }
    }

    private Vector3f middle(Face face) {
        return cage.at(face.point(0)).lerp(cage.at(face.point(2)), 0.5f, new Vector3f());
    }
}
