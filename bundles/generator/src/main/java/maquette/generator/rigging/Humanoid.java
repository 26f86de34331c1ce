package maquette.generator.rigging;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import maquette.generator.rigging.MedialAxis.Node;
import org.joml.Vector3fc;

/** Recognises a person in a medial axis: two legs on the floor, an upright trunk, arms on both sides and a head above. */
final class Humanoid {
    private static final List<String> SPINE = List.of("hips", "spine", "chest", "neck", "head");
    private static final List<String> ARM = List.of("shoulder", "upperArm", "lowerArm", "hand");
    private static final List<String> LEG = List.of("upperLeg", "lowerLeg", "foot", "toes");

    // Lengths are shares of the height.
    private static final float HIGHEST_FOOT = 0.15f;
    private static final float SHORTEST_LEG = 0.15f;
    private static final float SHORTEST_ARM = 0.2f;
    private static final float SHORTEST_HEAD = 0.08f;
    private static final float MIDLINE = 0.06f;

    /** The middle of a wing is at least this far behind the spine. */
    private static final float WING = 0.08f;

    /** The sine of the lowest slope of an upright trunk. */
    private static final float UPRIGHT = 0.75f;

    /** Any lump has corners that pass for limbs. A person also has a neck this much thinner, or is this symmetric. */
    private static final double NECK = 0.15;

    private static final double SYMMETRIC = 0.9;

    private final Solid solid;
    private final MedialAxis axis;
    private final Bearing bearing;
    private final Landmarks landmarks;
    private final float height;

    private Humanoid(Solid solid, MedialAxis axis, Bearing bearing) {
        this.solid = solid;
        this.axis = axis;
        this.bearing = bearing;
        landmarks = new Landmarks(solid, bearing);
        height = solid.bounds.extent().y;
    }

    static Optional<Draft> in(Solid solid, MedialAxis axis, Bearing bearing) {
        var search = new Humanoid(solid, axis, bearing);
        List<Node> rightFeet = search.feet(-1);
        return search.crown()
                .flatMap(crown -> search.feet(1).stream()
                        .flatMap(left -> rightFeet.stream().flatMap(right -> search.fit(crown, left, right).stream()))
                        .findFirst());
    }

    /** The middle of the skull's top ball, or the tip of what grows straight up from it. */
    private Optional<Node> crown() {
        return axis.nodes().stream()
                .filter(node -> Math.abs(bearing.side(node.at)) < MIDLINE * height)
                .max(Comparator.comparingDouble(node -> node.at.y() + 0.9 * node.depth));
    }

    /** The tips near the floor on one side, the foremost first. */
    private List<Node> feet(int side) {
        return axis.tips().stream()
                .filter(tip -> tip.at.y() < solid.bounds.min().y() + HIGHEST_FOOT * height)
                .filter(tip -> side * bearing.side(tip.at) > MIDLINE / 4 * height)
                .sorted(Comparator.comparingDouble(tip -> -bearing.ahead(tip.at)))
                .toList();
    }

    private Optional<Draft> fit(Node crown, Node leftFoot, Node rightFoot) {
        Node pelvis = crown.fork(leftFoot, rightFoot);
        List<Node> trunk = pelvis.pathTo(crown);
        List<List<Node>> leftArms = arms(trunk, 1);
        List<List<Node>> rightArms = arms(trunk, -1);
        if (leftArms.isEmpty()
                || rightArms.isEmpty()
                || crown.at.y() - pelvis.at.y() < UPRIGHT * crown.at.distance(pelvis.at)
                || pelvis.at.y() - Math.max(leftFoot.at.y(), rightFoot.at.y()) < SHORTEST_LEG * height) {
            return Optional.empty();
        }
        var draft = new Draft(solid, bearing);
        Limb left = take(draft, pelvis.pathTo(leftFoot));
        Limb right = take(draft, pelvis.pathTo(rightFoot));
        if (landmarks.pointsBackward(left) && landmarks.pointsBackward(right)) {
            return Optional.empty();
        }
        Limb spine = take(draft, trunk);
        if (!hasNeck(spine) && bearing.symmetry(solid) < SYMMETRIC) {
            return Optional.empty();
        }
        List<Vector3fc> leftLeg = landmarks.leg(left);
        List<Vector3fc> rightLeg = landmarks.leg(right);
        for (int pair = 0; pair < Math.min(leftArms.size(), rightArms.size()); pair++) {
            List<Vector3fc> leftArm = landmarks.arm(take(draft, leftArms.get(pair)), spine);
            List<Vector3fc> rightArm = landmarks.arm(take(draft, rightArms.get(pair)), spine);
            if (pair == 0) {
                draft.chain(
                        null,
                        SPINE::get,
                        landmarks.spine(spine, leftLeg.getFirst(), rightLeg.getFirst(), leftArm.get(1)));
            }
            String number = pair == 0 ? "" : String.valueOf(pair + 1);
            draft.pair(draft.named("chest"), bone -> ARM.get(bone) + number, leftArm, rightArm);
        }
        draft.pair(draft.named("hips"), LEG::get, leftLeg, rightLeg);
        Bone head = draft.named("head");
        draft.spurs.add(new Draft.Spur(head, landmarks.chin(head.from())));
        return Optional.of(draft);
    }

    private static boolean hasNeck(Limb spine) {
        return IntStream.range(spine.end() / 3, spine.end())
                .anyMatch(station -> spine.waist(station, spine.end() / 4.0) > NECK);
    }

    /** The paths from the trunk to the hands on one side, the topmost first. Each arm counts once, fingers or no. */
    private List<List<Node>> arms(List<Node> trunk, int side) {
        var arms = new ArrayList<List<Node>>();
        for (Node tip : axis.tips()) {
            Node root = tip.fork(trunk.getFirst(), trunk.getLast());
            List<Node> arm = root.pathTo(tip);
            Node middle = middle(arm);
            if (root != trunk.getFirst()
                    && root.at.distance(trunk.getLast().at) > Math.max(SHORTEST_HEAD * height, 1.2f * root.depth)
                    && root.at.distance(middle.at) + middle.at.distance(tip.at) > SHORTEST_ARM * height
                    && side * bearing.side(middle.at) > MIDLINE * height
                    && bearing.ahead(root.at) - bearing.ahead(middle.at) < WING * height
                    && arms.stream().noneMatch(other -> other.contains(middle))) {
                arms.add(arm);
            }
        }
        arms.sort(Comparator.comparingDouble(arm -> -middle(arm).at.y()));
        return arms;
    }

    private static Node middle(List<Node> path) {
        return path.get(path.size() / 2);
    }

    private Limb take(Draft draft, List<Node> path) {
        draft.taken.addAll(path);
        return new Limb(solid, path);
    }
}
