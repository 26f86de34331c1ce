package maquette.morphmap;

import maquette.mesh.Bounds;
import maquette.mesh.Faces;
import maquette.mesh.IntList;
import maquette.mesh.Rings;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/**
 * A membrane stretched over a body, which bridges its hollows and never sinks into it. A shape moves it as it would
 * move loose cloth: a bump lifts it like a tent, and a dent is left under it.
 */
final class Drape {
    /** The width of what is bridged, as a fraction of the figure's size. */
    private static final float REACH = 0.03f;

    private static final int MOST_STEPS = 96;

    /** How far a step takes a point towards the mean of its neighbours. */
    private static final float RATE = 0.75f;

    /** Less than this fraction of a shape's largest offset spreads no further, so that a local shape stays local. */
    private static final float NEGLIGIBLE = 2e-3f;

    private final Faces faces;
    private final Rows neighbours;
    private final int steps;
    private final float[] positions;

    /** How far the membrane is off the skin at each point. */
    private final float[] slack;

    Drape(Faces faces) {
        this.faces = faces;
        int count = faces.positions().length / 3;
        neighbours = Rings.of(faces.corners(), count);
        double edges = REACH * Bounds.of(faces.positions()).size() / meanEdge();
        steps = (int) Math.min(edges * edges, MOST_STEPS);
        slack = new float[count];
        positions = faces.positions().clone();
        for (int step = 0; step < steps; step++) {
            bridge();
        }
    }

    /** Where the membrane's points are on the unshaped body. */
    float[] positions() {
        return positions;
    }

    /** The membrane's offsets for the body's, given the shaped body's normals. All have three floats a point. */
    float[] follow(float[] offsets, float[] normals) {
        var moving = new IntList();
        boolean[] listed = new boolean[slack.length];
        var value = new Vector3f();
        float largest = 0;
        for (int point = 0; point < slack.length; point++) {
            float length = Vectors.get(offsets, point, value).length();
            largest = Math.max(largest, length);
            if (length > 0) {
                list(point, moving, listed);
                wake(point, moving, listed);
            }
        }
        float[] from = offsets.clone();
        float[] to = offsets.clone();
        boolean[] spread = new boolean[slack.length];
        for (int step = 0; step < steps; step++) {
            for (int i = 0, count = moving.size(); i < count; i++) {
                int point = moving.get(i);
                Vectors.set(to, point, outside(point, relaxed(point, from, value), offsets, normals));
                if (!spread[point] && value.length() > NEGLIGIBLE * largest) {
                    spread[point] = true;
                    wake(point, moving, listed);
                }
            }
            float[] swap = from;
            from = to;
            to = swap;
        }
        return from;
    }

    /** One step of smoothing that only moves points outward. */
    private void bridge() {
        var value = new Vector3f();
        var normal = new Vector3f();
        var rest = new Vector3f();
        for (int point = 0; point < slack.length; point++) {
            relaxed(point, positions, value).sub(Vectors.get(faces.positions(), point, rest));
            slack[point] = Math.max(value.dot(Vectors.get(faces.normals(), point, normal)), 0);
        }
        for (int i = 0; i < positions.length; i++) {
            positions[i] = faces.positions()[i] + slack[i / 3] * faces.normals()[i];
        }
    }

    /** A point on an open border has no ring, and stays as a hem does. */
    private Vector3f relaxed(int point, float[] field, Vector3f dest) {
        int count = neighbours.size(point);
        float x = 0;
        float y = 0;
        float z = 0;
        for (int i = neighbours.start(point); i < neighbours.end(point); i++) {
            int at = 3 * neighbours.item(i);
            x += field[at];
            y += field[at + 1];
            z += field[at + 2];
        }
        Vectors.get(field, point, dest);
        float share = RATE / count;
        return count == 0 ? dest : dest.mul(1 - RATE).add(share * x, share * y, share * z);
    }

    private Vector3f outside(int point, Vector3f offset, float[] offsets, float[] normals) {
        int at = 3 * point;
        float depth = -slack[point];
        for (int axis = 0; axis < 3; axis++) {
            depth += (offsets[at + axis] - offset.get(axis)) * normals[at + axis];
        }
        return depth <= 0 ? offset : offset.add(depth * normals[at], depth * normals[at + 1], depth * normals[at + 2]);
    }

    private void wake(int point, IntList moving, boolean[] listed) {
        for (int i = neighbours.start(point); i < neighbours.end(point); i++) {
            list(neighbours.item(i), moving, listed);
        }
    }

    private static void list(int point, IntList moving, boolean[] listed) {
        if (!listed[point]) {
            listed[point] = true;
            moving.add(point);
        }
    }

    private double meanEdge() {
        var area = new Vector3f();
        double sum = 0;
        for (int triangle = 0; triangle < faces.count(); triangle++) {
            sum += faces.area(triangle, area).length();
        }
        return Math.sqrt(sum / faces.count());
    }
}
