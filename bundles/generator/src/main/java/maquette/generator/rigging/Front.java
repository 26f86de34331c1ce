package maquette.generator.rigging;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import org.joml.Vector3f;

/** Dijkstra's search through a solid. It can be given more starts, and then goes over only what they bring nearer. */
final class Front {
    private record Arrival(double cost, int voxel) implements Comparable<Arrival> {
        @Override
        public int compareTo(Arrival other) {
            return Double.compare(cost, other.cost);
        }
    }

    /** The cost on reaching a voxel from a neighbour that is some length away. */
    private interface Metric {
        double cost(int from, int to, float length);
    }

    private final Solid solid;
    private final double[] costs;
    private final int[] previous;
    private final int[] sources;
    private final int[] steps = new int[27];
    private final float[] lengths = new float[27];
    private final PriorityQueue<Arrival> queue = new PriorityQueue<>();

    Front(Solid solid) {
        this.solid = solid;
        costs = new double[solid.count()];
        previous = new int[solid.count()];
        sources = new int[solid.count()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        for (int i = 0; i < steps.length; i++) {
            int x = i % 3 - 1;
            int y = i / 3 % 3 - 1;
            int z = i / 9 - 1;
            steps[i] = solid.cells.index(x, y, z);
            lengths[i] = Vector3f.length(x, y, z);
        }
    }

    void start(int voxel, double cost) {
        arrive(voxel, cost, Solid.NONE, voxel);
    }

    /** Measures paths that keep inside the solid. */
    void spread() {
        spread((from, _, length) -> costs[from] + length, _ -> false);
    }

    /** Measures straight lines from the starts, which still claim only what they can reach through the solid. */
    void spreadStraight() {
        spread((from, to, _) -> solid.distance(sources[from], to) + costs[sources[from]], _ -> false);
    }

    /** Keeps as deep as it can on the way to a goal, and returns the first that it finds. */
    int tunnelTo(IntPredicate goal) {
        return spread(
                (from, to, length) -> {
                    double squared = solid.depths[to] * solid.depths[to];
                    return costs[from] + length / (squared * squared);
                },
                goal);
    }

    double cost(int voxel) {
        return costs[voxel];
    }

    /** The voxel before another on its path, or {@link Solid#NONE} at a start. */
    int previous(int voxel) {
        return previous[voxel];
    }

    /** The start that has claimed a voxel. */
    int source(int voxel) {
        return sources[voxel];
    }

    private int spread(Metric metric, IntPredicate goal) {
        while (!queue.isEmpty()) {
            Arrival arrival = queue.remove();
            int from = arrival.voxel;
            if (arrival.cost > costs[from]) {
                continue;
            }
            if (goal.test(from)) {
                return from;
            }
            for (int i = 0; i < steps.length; i++) {
                int to = solid.neighbour(from, steps[i]);
                if (to != Solid.NONE && costs[to] > costs[from]) {
                    arrive(to, metric.cost(from, to, lengths[i]), from, sources[from]);
                }
            }
        }
        return Solid.NONE;
    }

    private void arrive(int voxel, double cost, int from, int source) {
        if (cost < costs[voxel]) {
            costs[voxel] = cost;
            previous[voxel] = from;
            sources[voxel] = source;
            queue.add(new Arrival(cost, voxel));
        }
    }
}
