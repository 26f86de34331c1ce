package maquette.mask;

import java.util.Arrays;
import java.util.stream.IntStream;
import maquette.api.mask.Field;
import maquette.api.mask.Sample;
import maquette.mesh.Grid;
import maquette.mesh.IntList;
import maquette.mesh.Rows;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/** A surface cut into small connected patches, each with its area and a field's mean, for averaging over a radius. */
final class Patches {
    private final Refinement surface;
    private final float radius;
    private final int[] patchOfNode;
    private final float[] centres;
    private final float[] areas;
    private final float[] means;

    /** For each patch, those that the surface joins it to within the radius; or none, where all have its own mean. */
    private final Rows near;

    Patches(Refinement surface, Field field, float radius) {
        this.surface = surface;
        this.radius = radius;
        patchOfNode = gather(surface);
        int count = IntStream.of(patchOfNode).max().orElse(0) + 1;
        centres = new float[3 * count];
        areas = new float[count];
        means = new float[count];
        measure(field);
        near = findNear();
    }

    /** The mean under a bell that ends at the radius. */
    float mean(Sample sample) {
        int own = patchOfNode[surface.nodeAt(sample)];
        var centre = new Vector3f();
        float sum = 0;
        float total = 0;
        for (int i = near.start(own); i < near.end(own); i++) {
            int patch = near.item(i);
            float bell = 1 - Vectors.get(centres, patch, centre).distanceSquared(sample.position()) / (radius * radius);
            if (bell > 0) {
                sum += areas[patch] * bell * bell * means[patch];
                total += areas[patch] * bell * bell;
            }
        }
        return total > 0 ? sum / total : means[own];
    }

    /** Nodes share a patch when edges within one cell of a grid join them. */
    private static int[] gather(Refinement surface) {
        int[] cells = new int[surface.nodeCount()];
        var at = new Vector3f();
        Arrays.setAll(cells, node -> {
            surface.position(node, at).div(surface.spacing()).floor();
            return Grid.hash((long) at.x, (long) at.y, (long) at.z);
        });
        int[] parents = IntStream.range(0, cells.length).toArray();
        surface.forEachEdge((a, b) -> join(parents, cells, a, b));
        int[] patches = new int[cells.length];
        for (int node = 0, count = 0; node < patches.length; node++) {
            patches[node] = parents[node] == node ? count++ : patches[parents[node]];
        }
        return patches;
    }

    private static void join(int[] parents, int[] cells, int a, int b) {
        if (cells[a] == cells[b]) {
            int one = root(parents, a);
            int other = root(parents, b);
            parents[Math.max(one, other)] = Math.min(one, other);
        }
    }

    private static int root(int[] parents, int node) {
        while (parents[node] != node) {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        return node;
    }

    private void measure(Field field) {
        double[] sums = new double[5 * areas.length];
        var sample = new Sample(surface.faces());
        surface.forEachCorner((node, middle, third) -> {
            // A face with no area still counts for a little, so that every patch on the surface has a centre.
            double area = third + 1e-20;
            int at = 5 * patchOfNode[node];
            sums[at + 3] += area * field.at(sample.moveTo(middle));
            sums[at + 4] += area;
            for (int axis = 0; axis < 3; axis++) {
                sums[at + axis] += area * sample.position().get(axis);
            }
        });
        for (int patch = 0; patch < areas.length; patch++) {
            double area = sums[5 * patch + 4];
            for (int axis = 0; axis < 3; axis++) {
                centres[3 * patch + axis] = (float) (sums[5 * patch + axis] / area);
            }
            means[patch] = (float) (sums[5 * patch + 3] / area);
            areas[patch] = (float) area;
        }
    }

    /** Floods outward from each patch. A sample may be a patch's width from its centre, so the flood goes further. */
    private Rows findNear() {
        Rows neighbours = findNeighbours();
        float reach = radius + surface.spacing();
        boolean[] uneven = nearAChange(neighbours);
        var rows = new Rows.Builder();
        var found = new IntList();
        int[] seenBy = new int[areas.length];
        Arrays.fill(seenBy, -1);
        var centre = new Vector3f();
        var other = new Vector3f();
        for (int patch = 0; patch < areas.length; patch++) {
            Vectors.get(centres, patch, centre);
            found.clear();
            found.add(patch);
            seenBy[patch] = patch;
            boolean even = true;
            for (int i = 0; uneven[patch] && i < found.size(); i++) {
                even &= means[found.get(i)] == means[patch];
                for (int j = neighbours.start(found.get(i)); j < neighbours.end(found.get(i)); j++) {
                    int next = neighbours.item(j);
                    if (seenBy[next] != patch
                            && Vectors.get(centres, next, other).distanceSquared(centre) < reach * reach) {
                        found.add(next);
                    }
                    seenBy[next] = patch;
                }
            }
            for (int i = 0; !even && i < found.size(); i++) {
                rows.add(found.get(i));
            }
            rows.endRow();
        }
        return rows.build();
    }

    /** Most of most masks is flat, and needs no flood. */
    private boolean[] nearAChange(Rows neighbours) {
        boolean[] near = new boolean[areas.length];
        // Patches are often slivers of their cells, so the radius may span three for each cell.
        for (int ring = 0; ring < 3 * radius / surface.spacing(); ring++) {
            boolean[] before = near.clone();
            for (int patch = 0; patch < near.length; patch++) {
                for (int i = neighbours.start(patch); !near[patch] && i < neighbours.end(patch); i++) {
                    near[patch] = before[neighbours.item(i)] || means[neighbours.item(i)] != means[patch];
                }
            }
        }
        return near;
    }

    private Rows findNeighbours() {
        // Each edge between two patches, as both its ends: an entry's partner is at its index ^ 1.
        var ends = new IntList();
        surface.forEachEdge((a, b) -> addEdge(ends, a, b));
        Rows entries = Rows.group(ends.toArray(), areas.length);
        var rows = new Rows.Builder();
        int[] seenBy = new int[areas.length];
        Arrays.fill(seenBy, -1);
        for (int patch = 0; patch < areas.length; patch++) {
            for (int i = entries.start(patch); i < entries.end(patch); i++) {
                int other = ends.get(entries.item(i) ^ 1);
                if (seenBy[other] != patch) {
                    seenBy[other] = patch;
                    rows.add(other);
                }
            }
            rows.endRow();
        }
        return rows.build();
    }

    private void addEdge(IntList ends, int a, int b) {
        if (patchOfNode[a] != patchOfNode[b]) {
            ends.add(patchOfNode[a]);
            ends.add(patchOfNode[b]);
        }
    }
}
