package maquette.generator.rigging;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A tree of curves along the middle of a solid, after Sato et al., "TEASAR: Tree-structure Extraction Algorithm for
 * Accurate and Robust Skeletons" (2000). The voxel that is farthest from the tree's inscribed balls is joined to it by
 * the deepest path, until nothing sticks out far enough to be a limb.
 */
final class MedialAxis {
    /** How far a limb must stick out, as a share of the solid's size. Fingers and noses do not. */
    private static final float SHORTEST_LIMB = 0.075f;

    /** The same as a share of the depth where it joins. The corners of a box do not. */
    private static final float SHORTEST_STUMP = 0.75f;

    private static final int MOST_TRIES = 48;

    /** A voxel of the tree. */
    static final class Node {
        final Vector3fc at;
        final float depth;
        private final @Nullable Node parent;

        private Node(Solid solid, int voxel, @Nullable Node parent) {
            at = solid.centre(voxel);
            depth = solid.depths[voxel];
            this.parent = parent;
        }

        /** The nodes from this one to another, both included. */
        List<Node> pathTo(Node other) {
            List<Node> mine = lineage();
            List<Node> theirs = other.lineage();
            int shared = 1;
            while (shared < Math.min(mine.size(), theirs.size()) && mine.get(shared) == theirs.get(shared)) {
                shared++;
            }
            var path = new ArrayList<>(mine.subList(shared - 1, mine.size()).reversed());
            path.addAll(theirs.subList(shared, theirs.size()));
            return path;
        }

        /** Where the paths from this node to two others part. */
        Node fork(Node one, Node other) {
            List<Node> path = pathTo(one);
            path.retainAll(new HashSet<>(pathTo(other)));
            return path.getLast();
        }

        private List<Node> lineage() {
            var lineage = new ArrayList<Node>();
            for (Node node = this; node != null; node = node.parent) {
                lineage.add(node);
            }
            return lineage.reversed();
        }
    }

    private final Solid solid;
    private final Map<Integer, Node> nodes = new LinkedHashMap<>();
    private final List<Node> tips = new ArrayList<>();
    private final Front cover;

    MedialAxis(Solid solid) {
        this.solid = solid;
        cover = new Front(solid);
        int deepest = greatest(voxel -> solid.depths[voxel]);
        nodes.put(deepest, new Node(solid, deepest, null));
        cover.start(deepest, -solid.depths[deepest]);
        for (int tried = 0; tried < MOST_TRIES; tried++) {
            cover.spread();
            int tip = greatest(cover::cost);
            if (cover.cost(tip) < SHORTEST_LIMB * solid.size()) {
                break;
            }
            join(tip);
        }
    }

    Collection<Node> nodes() {
        return nodes.values();
    }

    /** The ends of the branches, the most prominent first. */
    List<Node> tips() {
        return tips;
    }

    private void join(int tip) {
        var front = new Front(solid);
        front.start(tip, 0);
        int junction = front.tunnelTo(nodes::containsKey);
        Node node = Objects.requireNonNull(nodes.get(junction));
        boolean isLimb = cover.cost(tip) > SHORTEST_STUMP * node.depth;
        for (int voxel = front.previous(junction); voxel != Solid.NONE; voxel = front.previous(voxel)) {
            cover.start(voxel, -solid.depths[voxel]);
            if (isLimb) {
                node = new Node(solid, voxel, node);
                nodes.put(voxel, node);
            }
        }
        if (isLimb) {
            tips.add(node);
        }
    }

    private int greatest(IntToDoubleFunction measure) {
        return IntStream.range(0, solid.count())
                .reduce(0, (best, voxel) -> measure.applyAsDouble(voxel) > measure.applyAsDouble(best) ? voxel : best);
    }
}
