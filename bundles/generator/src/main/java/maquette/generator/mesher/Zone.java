package maquette.generator.mesher;

import java.util.Arrays;
import maquette.api.Failure;
import maquette.api.generator.Distance;
import maquette.api.generator.Mesher;
import maquette.generator.clay.Field;
import maquette.mesh.Bounds;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A caller's solid, cut off at its bounds, and seen from their centre at the scale for which the steps and tolerances of
 * {@link Field} are made. So neither the solid's size nor its place matters.
 */
final class Zone implements Field {
    /** The length of an edge in the zone's space. */
    static final float EDGE = 0.01f;

    private static final int MOST_STEPS = 8;

    private final Distance solid;
    private final Vector3fc centre;
    private final Vector3fc half;
    private final double scale;

    Zone(Distance solid, Bounds bounds, float edgeLength) {
        Vector3f edges = bounds.extent().div(edgeLength);
        if (!(edgeLength > 0 && edges.isFinite() && edges.x > 0 && edges.y > 0 && edges.z > 0)) {
            throw new Failure("meshing needs an edge length above 0, and finite bounds with room in them");
        }
        if (edges.get(edges.maxComponent()) > Mesher.MOST_SIDE
                || Math.ceil(edges.x) * Math.ceil(edges.y) * Math.ceil(edges.z) > Mesher.MOST_CELLS) {
            throw new Failure("the bounds may be " + Mesher.MOST_SIDE + " edges long and hold " + Mesher.MOST_CELLS
                    + " cubes of one edge; use longer edges");
        }
        this.solid = solid;
        centre = bounds.centre();
        half = edges.mul(EDGE / 2);
        scale = (double) edgeLength / EDGE;
    }

    /** The far corner of the bounds. */
    Vector3fc half() {
        return half;
    }

    @Override
    public float distance(float x, float y, float z) {
        double value = solid.at(centre.x() + scale * x, centre.y() + scale * y, centre.z() + scale * z);
        if (!Double.isFinite(value)) {
            throw new Failure(
                    "the distance function gives " + value + " at " + Arrays.toString(placed(new float[] {x, y, z})));
        }
        float beyond = Math.max(Math.abs(x) - half.x(), Math.max(Math.abs(y) - half.y(), Math.abs(z) - half.z()));
        // Only the sign of an inexact function can be trusted, so the bounds have no say well inside them.
        return beyond < -EDGE ? (float) (value / scale) : Math.max((float) (value / scale), beyond);
    }

    /** Newton's method for any slope, in steps so short that it keeps to the nearest sheet. */
    @Override
    public Vector3f project(Vector3f at) {
        var slope = new Vector3f();
        float distance = distance(at);
        for (int i = 0; i < MOST_STEPS; i++) {
            float steepness = Math.max(gradient(at, slope).length(), Float.MIN_NORMAL);
            at.fma(-Math.clamp(distance / steepness, -EDGE / 2, EDGE / 2), Vectors.unit(slope));
            distance = distance(at);
            if (Math.abs(distance) < 1e-3f * EDGE * steepness) {
                break;
            }
        }
        return at;
    }

    /** Positions in the caller's space. */
    float[] placed(float[] positions) {
        float[] placed = new float[positions.length];
        for (int i = 0; i < placed.length; i++) {
            placed[i] = (float) (centre.get(i % 3) + scale * positions[i]);
        }
        return placed;
    }
}
