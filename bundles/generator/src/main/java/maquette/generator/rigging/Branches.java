package maquette.generator.rigging;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import maquette.generator.rigging.MedialAxis.Node;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Gives chains of bones to the branches of a medial axis that have none yet: tails, wings, or all of a beast. */
final class Branches {
    // Lengths are shares of the solid's size.
    private static final float SHORTEST_BRANCH = 0.11f;
    private static final float BONE_LENGTH = 0.11f;
    private static final float MIDLINE = 0.025f;
    private static final float TWIN_DISTANCE = 0.08f;

    /** How far a joint goes to find a bend, as a share of a bone's length. */
    private static final double LEEWAY = 0.35;

    private static final int MOST_BONES = 12;

    private final Draft draft;
    private final Bearing bearing;
    private final float size;
    private final Node root;
    private final Set<String> names = new HashSet<>();
    private int limbs;

    private Branches(Draft draft, Node root) {
        this.draft = draft;
        this.root = root;
        bearing = draft.bearing;
        size = draft.solid.size();
        draft.bones.forEach(bone -> names.add(bone.name()));
    }

    /** A draft of one bone, at the heart of the solid. */
    static Draft seed(Solid solid, MedialAxis axis, Bearing bearing) {
        var draft = new Draft(solid, bearing);
        Node heart = Collections.min(
                axis.nodes(), Comparator.comparingDouble(node -> node.at.distance(bearing.middle()) - node.depth));
        draft.taken.add(heart);
        draft.chain(null, _ -> "body", List.of(heart.at, heart.at));
        return draft;
    }

    /** Single chains come first, then the trunks that lead to pairs, and then the pairs, which hang from those. */
    static void grow(Draft draft, MedialAxis axis) {
        var branches = new Branches(
                draft,
                axis.nodes().stream().filter(draft.taken::contains).findFirst().orElseThrow());
        Map<Node, Node> twins = branches.twins(axis.tips());
        axis.tips().stream()
                .filter(tip -> Math.abs(draft.bearing.side(tip.at)) <= MIDLINE * branches.size)
                .forEach(branches::single);
        twins.forEach((left, right) -> branches.single(branches.root.fork(left, right)));
        twins.forEach(branches::pair);
        axis.tips().forEach(branches::single);
    }

    /** The left tips that have a mirror image among the right ones. */
    private Map<Node, Node> twins(List<Node> tips) {
        var twins = new LinkedHashMap<Node, Node>();
        for (Node left : tips) {
            Vector3f image = bearing.mirrored(left.at);
            Node right = Collections.min(tips, Comparator.comparingDouble(tip -> tip.at.distance(image)));
            if (Math.min(bearing.side(left.at), -bearing.side(right.at)) > MIDLINE * size
                    && right.at.distance(image) < TWIN_DISTANCE * size
                    && !twins.containsValue(right)) {
                twins.put(left, right);
            }
        }
        return twins;
    }

    private void single(Node tip) {
        List<Node> path = free(tip);
        if (isLong(path)) {
            var limb = new Limb(draft.solid, path);
            String name = name(limb);
            draft.taken.addAll(path);
            draft.chain(draft.nearest(limb.at(0)), bone -> name + (bone + 1), joints(limb, bones(limb)));
        }
    }

    private void pair(Node leftTip, Node rightTip) {
        List<Node> leftPath = free(leftTip);
        List<Node> rightPath = free(rightTip);
        Vector3fc start = leftPath.getFirst().at;
        boolean onTrunk = Math.abs(bearing.side(start)) < leftPath.getFirst().depth;
        Bone parent = draft.nearest(onTrunk ? bearing.centred(start) : start);
        if (isLong(leftPath) && isLong(rightPath) && (onTrunk || parent.name().endsWith(".L"))) {
            var left = new Limb(draft.solid, leftPath);
            var right = new Limb(draft.solid, rightPath);
            String name = limbName();
            draft.taken.addAll(leftPath);
            draft.taken.addAll(rightPath);
            draft.pair(parent, bone -> name + (bone + 1), joints(left, bones(left)), joints(right, bones(left)));
        }
    }

    /** The path to a node from the last one that has a bone. */
    private List<Node> free(Node tip) {
        List<Node> path = root.pathTo(tip);
        int last = path.size() - 1;
        while (!draft.taken.contains(path.get(last))) {
            last--;
        }
        return path.subList(last, path.size());
    }

    private boolean isLong(List<Node> path) {
        Node first = path.getFirst();
        return path.stream()
                .anyMatch(node -> node.at.distance(first.at) + node.depth - first.depth > SHORTEST_BRANCH * size);
    }

    private String name(Limb limb) {
        Vector3f start = limb.at(0);
        Vector3f middle = limb.at(limb.end() / 2.0);
        if (Math.abs(bearing.side(middle)) < 2 * MIDLINE * size) {
            boolean leads = bearing.ahead(middle) - bearing.ahead(start) + (middle.y - start.y) / 4 > 0;
            boolean onHead = draft.nearest(start).name().equals("head");
            String name = leads ? "spine" : "tail";
            if (!onHead && names.add(name)) {
                return name;
            }
        }
        return limbName();
    }

    private String limbName() {
        limbs++;
        return "limb" + limbs + "_";
    }

    private int bones(Limb limb) {
        return Math.clamp(Math.round((limb.end() - start(limb)) / (BONE_LENGTH * size)), 1, MOST_BONES);
    }

    /** A chain starts where it is about to leave the flesh of its parent. */
    private double start(Limb limb) {
        return Math.clamp(0.7 * draft.solid.depthAt(limb.at(0)), 0, limb.end() / 3.0);
    }

    private List<Vector3fc> joints(Limb limb, int bones) {
        double start = start(limb);
        double length = (limb.end() - start) / bones;
        var joints = new ArrayList<Vector3fc>(List.of(limb.at(start)));
        for (int bone = 1; bone < bones; bone++) {
            double usual = start + bone * length;
            joints.add(limb.at(limb.best(
                    usual - LEEWAY * length,
                    usual + LEEWAY * length,
                    station -> limb.bow(station, usual - length, usual + length).length()
                            - 0.1 * Math.abs(station - usual))));
        }
        joints.add(limb.at(limb.end()));
        return joints;
    }
}
