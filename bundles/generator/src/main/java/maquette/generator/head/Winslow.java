package maquette.generator.head;

import static maquette.generator.clay.Ease.step;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.clay.Warp;
import maquette.mesh.Rows;
import org.joml.Vector3f;

/**
 * Smooths a mesh of quads by Winslow, "Numerical solution of the quasilinear Poisson equation in a nonuniform triangle
 * mesh" (1966). A taut truss takes the short way round the end of a pinned opening, and drags its quads across it; these
 * lines keep to the outside.
 */
final class Winslow {
    private static final float DAMPING = 0.8f;

    private final Cage cage;
    private final int[] free;

    /** Round each free point, a neighbour and then the far corner of a quad, in turn. */
    private final int[][] rings;

    /** The pinned points include all that are on a border. */
    Winslow(Cage cage, BitSet pinned) {
        this.cage = cage;
        free = IntStream.range(0, cage.pointCount())
                .filter(point -> !pinned.get(point))
                .toArray();
        int[] corners = cage.faces().stream()
                .flatMapToInt(face -> IntStream.of(face.points()))
                .toArray();
        Rows cornersOfPoint = Rows.group(corners, cage.pointCount());
        rings = IntStream.of(free)
                .mapToObj(point -> ring(corners, cornersOfPoint, point))
                .toArray(int[][]::new);
    }

    /** Takes some steps, and after each returns the free points to a surface. */
    void smooth(int steps, Warp toSurface) {
        var moved = new Vector3f[free.length];
        Arrays.setAll(moved, _ -> new Vector3f());
        for (int step = 0; step < steps; step++) {
            for (int i = 0; i < free.length; i++) {
                toSurface.move(balance(rings[i], moved[i]).lerp(cage.at(free[i]), 1 - DAMPING));
            }
            for (int i = 0; i < free.length; i++) {
                cage.at(free[i]).set(moved[i]);
            }
        }
    }

    private Vector3f balance(int[] ring, Vector3f dest) {
        if (ring.length != 8) {
            dest.zero();
            for (int i = 0; i < ring.length; i += 2) {
                dest.fma(2f / ring.length, cage.at(ring[i]));
            }
            return dest;
        }
        Vector3f across = cage.at(ring[0]).sub(cage.at(ring[4]), new Vector3f());
        Vector3f up = cage.at(ring[2]).sub(cage.at(ring[6]), dest);
        float sum = across.lengthSquared() + up.lengthSquared();
        float acrossShare = up.lengthSquared() / sum / 2;
        float shear = across.dot(up) / sum / 4;
        dest.zero();
        for (int i = 0; i < 4; i++) {
            dest.fma(i % 2 == 0 ? acrossShare : 0.5f - acrossShare, cage.at(ring[2 * i]));
            dest.fma(i % 2 == 0 ? -shear : shear, cage.at(ring[2 * i + 1]));
        }
        return dest;
    }

    private static int[] ring(int[] corners, Rows cornersOfPoint, int point) {
        int[] ring = new int[2 * cornersOfPoint.size(point)];
        int neighbour = later(corners, cornersOfPoint.item(cornersOfPoint.start(point)), 1);
        for (int place = 0; place < ring.length; place += 2) {
            int i = cornersOfPoint.start(point);
            while (later(corners, cornersOfPoint.item(i), 1) != neighbour) {
                i++;
            }
            ring[place] = neighbour;
            ring[place + 1] = later(corners, cornersOfPoint.item(i), 2);
            neighbour = later(corners, cornersOfPoint.item(i), 3);
        }
        return ring;
    }

    private static int later(int[] corners, int corner, int steps) {
        return corners[corner - corner % 4 + (corner + steps) % 4];
    }
}
