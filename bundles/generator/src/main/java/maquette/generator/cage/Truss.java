package maquette.generator.cage;

import java.util.Arrays;
import maquette.generator.clay.Field;
import maquette.generator.clay.Warp;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * Points joined by bars, which settle while they are held to a surface: Persson and Strang, "A Simple Mesh Generator in
 * MATLAB" (SIAM Review 2004). One thread uses it at a time.
 */
public final class Truss {
    /** How bars answer to their rest lengths. */
    public enum Bars {
        /** They only pull, the short ones harder. Lines straighten, keep their grading and never buckle: for quads. */
        TAUT,

        /** They only push, as in the paper, whose rest lengths are a fifth more than there is room for. */
        STRUTS,
        /** They keep the length and direction that they began with, so that neighbours move alike. */
        STIFF
    }

    private final float[] positions;
    private final float[] start;
    private final int[] bars;
    private final float[] restLengths;
    private final float[] freedom;

    /**
     * A truss at rest.
     *
     * @param positions it moves them in place
     * @param bars two points each
     */
    public Truss(float[] positions, int[] bars) {
        this.positions = positions;
        this.bars = bars;
        start = positions.clone();
        restLengths = new float[bars.length / 2];
        var span = new Vector3f();
        for (int bar = 0; bar < restLengths.length; bar++) {
            restLengths[bar] = Math.max(span(positions, bar, span).length(), 1e-7f);
        }
        freedom = new float[positions.length / 3];
        Arrays.fill(freedom, 1);
    }

    public float[] positions() {
        return positions;
    }

    /** The truss's own array, with a length for each bar. */
    public float[] restLengths() {
        return restLengths;
    }

    /** The truss's own array: how much of each move a point makes, from 0 (pinned) to 1. */
    public float[] freedom() {
        return freedom;
    }

    public Truss pin(int... points) {
        for (int point : points) {
            freedom[point] = 0;
        }
        return this;
    }

    /** Lets the bars act and returns the points to the surface, some number of times. */
    public Truss relax(Field field, Bars kind, int steps) {
        for (int step = 0; step < steps; step++) {
            settle(kind);
            approach(field);
        }
        return project(field);
    }

    /** Moves each point half of the way to the balance of its bars, off the surface if need be. */
    public Truss settle(Bars kind) {
        float[] forces = new float[positions.length];
        float[] stiffness = new float[freedom.length];
        var force = new Vector3f();
        var atStart = new Vector3f();
        for (int bar = 0; bar < restLengths.length; bar++) {
            float strain =
                    1 - restLengths[bar] / Math.max(span(positions, bar, force).length(), 1e-7f);
            if (kind == Bars.STIFF) {
                force.sub(span(start, bar, atStart));
            }
            float tension = switch (kind) {
                case TAUT, STIFF -> 1;

                case STRUTS -> Math.min(strain, 0);
            };
            Vectors.add(forces, bars[2 * bar], force.mul(tension / restLengths[bar]));
            Vectors.add(forces, bars[2 * bar + 1], force.negate());
            stiffness[bars[2 * bar]] += 1 / restLengths[bar];
            stiffness[bars[2 * bar + 1]] += 1 / restLengths[bar];
        }
        for (int point = 0; point < freedom.length; point++) {
            if (stiffness[point] > 0) {
                Vectors.add(
                        positions,
                        point,
                        Vectors.get(forces, point, force).mul(freedom[point] / (2 * stiffness[point])));
            }
        }
        return this;
    }

    /** Puts the points on a surface. */
    public Truss project(Field field) {
        return move(field::project);
    }

    /** Moves the points by their distance from a surface: cheaper and gentler than projecting them. */
    public Truss approach(Field field) {
        var slope = new Vector3f();
        return move(at -> {
            float steepness = field.gradient(at, slope).length();
            at.fma(-field.distance(at) / Math.max(steepness, 1), Vectors.unit(slope));
        });
    }

    private Truss move(Warp warp) {
        var from = new Vector3f();
        var to = new Vector3f();
        for (int point = 0; point < freedom.length; point++) {
            if (freedom[point] > 0) {
                warp.move(to.set(Vectors.get(positions, point, from)));
                Vectors.set(positions, point, from.lerp(to, freedom[point]));
            }
        }
        return this;
    }

    private Vector3f span(float[] places, int bar, Vector3f dest) {
        int from = 3 * bars[2 * bar];
        return Vectors.get(places, bars[2 * bar + 1], dest).sub(places[from], places[from + 1], places[from + 2]);
    }
}
