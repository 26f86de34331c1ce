package maquette.generator.body;

import java.util.Arrays;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Face;
import maquette.generator.cage.Truss;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Field;
import maquette.mesh.Grid;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/** Subdivides a symmetric cage, relaxing it onto a symmetric solid at each level. */
final class Fit {
    private static final int FIRST_STEPS = 8;
    private static final int LATER_STEPS = 2;
    private static final int BRIDGING_STEPS = 4;

    // How far a taut skin would lift a point in one step, against the length of its edges.
    private static final float GENTLE = 0.015f;
    private static final float TIGHT = 0.07f;

    private static final float TWIN_GAP = 2e-5f;

    private Fit() {}

    static Cage of(Cage cage, Field solid, int level) {
        Cage fine = cage;
        for (int step = 0; step < level; step++) {
            fine = fine.subdivided(1);
            relax(fine, solid, step == 0 ? FIRST_STEPS : LATER_STEPS);
        }
        return fine;
    }

    /** Only the left half is asked about the solid. The right copies it, and so stays its exact mirror image. */
    private static void relax(Cage cage, Field solid, int steps) {
        Truss truss = cage.truss();
        float[] positions = truss.positions();
        int[] sources = sources(positions, truss.freedom());
        for (int point = 0; point < sources.length; point++) {
            truss.freedom()[point] *= positions[3 * point] < -TWIN_GAP ? 0 : 1;
        }
        for (int step = 0; step < steps; step++) {
            reflect(truss.approach(solid).positions(), sources);
            truss.settle(Truss.Bars.STIFF);
        }
        reflect(truss.approach(solid).positions(), sources);
        cage.moveTo(positions);
        bridgeCreases(cage, truss, solid, sources);
        cage.moveTo(positions);
    }

    /** Draws the skin taut over hollows that are too tight for its edges to follow, where it would pinch or fold. */
    private static void bridgeCreases(Cage cage, Truss truss, Field solid, int[] sources) {
        float[] positions = truss.positions();
        float[] spacing = spacing(cage);
        var from = new Vector3f();
        var to = new Vector3f();
        for (int step = 0; step < BRIDGING_STEPS; step++) {
            float[] before = positions.clone();
            truss.settle(Truss.Bars.TAUT);
            for (int point = 0; point < spacing.length; point++) {
                float pull =
                        Vectors.get(before, point, from).distance(Vectors.get(positions, point, to)) / spacing[point];
                float lift = pull < GENTLE ? 0 : (solid.distance(to) - solid.distance(from)) / spacing[point];
                Vectors.set(positions, point, from.lerp(to, Ease.step(GENTLE, TIGHT, lift)));
            }
            reflect(positions, sources);
        }
    }

    /** The mean length of the edges at each point. */
    private static float[] spacing(Cage cage) {
        float[] spacing = new float[cage.pointCount()];
        int[] counts = new int[spacing.length];
        for (Face face : cage.faces()) {
            for (int corner = 0; corner < face.size(); corner++) {
                int point = face.point(corner);
                counts[point]++;
                spacing[point] +=
                        (cage.at(point).distance(cage.at(face.point(corner + 1))) - spacing[point]) / counts[point];
            }
        }
        return spacing;
    }

    /** For each free point in the middle or on the right, the point that it mirrors; otherwise -1. */
    private static int[] sources(float[] positions, float[] freedom) {
        var grid = new Grid(positions, 0.002f);
        int[] sources = new int[freedom.length];
        Arrays.fill(sources, -1);
        var other = new Vector3f();
        IntStream.range(0, sources.length)
                .filter(point -> freedom[point] > 0 && positions[3 * point] < TWIN_GAP)
                .forEach(point -> {
                    Vector3f image =
                            Vectors.get(positions, point, new Vector3f()).mul(-1, 1, 1);
                    grid.near(image, TWIN_GAP, twin -> {
                        if (Vectors.get(positions, twin, other).distance(image) < TWIN_GAP) {
                            sources[point] = twin;
                        }
                    });
                });
        return sources;
    }

    private static void reflect(float[] positions, int[] sources) {
        var at = new Vector3f();
        for (int point = 0; point < sources.length; point++) {
            if (sources[point] >= 0) {
                Vectors.set(
                        positions,
                        point,
                        Vectors.get(positions, sources[point], at).mul(sources[point] == point ? 0 : -1, 1, 1));
            }
        }
    }
}
