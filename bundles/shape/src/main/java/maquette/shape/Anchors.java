package maquette.shape;

import java.util.Arrays;
import java.util.BitSet;
import maquette.mesh.Bounds;
import maquette.mesh.Channel;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Joint;
import maquette.mesh.Rows;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the points that each joint follows: those round it that it or its parent moves. Going by the skin, and not by
 * distance alone, keeps a hand from following the thigh that it hangs beside.
 */
final class Anchors {
    /** A joint's own points are those on which it has this share of its greatest weight, or more. */
    private static final float OWN = 0.25f;

    /** The share of a figure's height, from the bottom, in which a root outside the body counts as on the ground. */
    private static final float FLOOR = 0.1f;

    private final Figure figure;
    private final Influences influences;
    private final int[] pointOfInfluence;
    private final Rows influencesOfJoint;

    private Anchors(Figure figure) {
        this.figure = figure;
        influences = figure.points().influences();
        Rows joints = influences.joints();
        influencesOfJoint = Rows.group(joints.items(), figure.skeleton().size());
        pointOfInfluence = new int[joints.items().length];
        for (int point = 0; point < joints.count(); point++) {
            Arrays.fill(pointOfInfluence, joints.start(point), joints.end(point), point);
        }
    }

    /** An anchor for each joint at its given place, or null for one that only goes along with its parent. */
    static @Nullable Anchor[] of(Figure figure, Vector3fc[] places) {
        var chooser = new Anchors(figure);
        BitSet animated = animated(figure);
        @Nullable Anchor[] anchors = new Anchor[places.length];
        int[] skinnedAbove = new int[places.length];
        for (int index = 0; index < places.length; index++) {
            Joint joint = figure.skeleton().joint(index);
            int parent = joint.parent();
            boolean pivots = joint.bone() || animated.get(index);
            if (parent == Joint.NO_PARENT) {
                skinnedAbove[index] = Joint.NO_PARENT;
            } else {
                skinnedAbove[index] =
                        anchors[parent] != null && chooser.hasSkin(parent) ? parent : skinnedAbove[parent];
            }
            anchors[index] = pivots ? chooser.anchor(index, skinnedAbove[index], places[index]) : null;
        }
        return anchors;
    }

    private @Nullable Anchor anchor(int joint, int above, Vector3fc place) {
        var surroundings = new Surroundings(place, figure.points().positions());
        show(joint, surroundings);
        if (above != Joint.NO_PARENT) {
            show(above, surroundings);
        } else if (!hasSkin(joint)) {
            // A root with no skin follows the body if it is in or on it, and otherwise marks the ground.
            for (int point = 0; point < influences.pointCount(); point++) {
                surroundings.see(point);
            }
            if (surroundings.enclosure() < 0.9f && !isAloft(place)) {
                return null;
            }
        }
        int[] points = surroundings.points();
        return points.length == 0
                ? null
                : Anchor.of(place, points, figure.points().positions());
    }

    /** Whether a place is in the figure's box and clear of its floor, as a root on the small of the back is. */
    private boolean isAloft(Vector3fc place) {
        Bounds box = Bounds.of(figure.points().positions());
        Vector3f low = box.min().add(0, FLOOR * box.extent().y, 0, new Vector3f());
        return place.max(low, low).min(box.max()).equals(place);
    }

    private boolean hasSkin(int joint) {
        return influencesOfJoint.size(joint) > 0;
    }

    private void show(int joint, Surroundings surroundings) {
        int[] own = influencesOfJoint.row(joint);
        float greatest = 0;
        for (int influence : own) {
            greatest = Math.max(greatest, influences.weights()[influence]);
        }
        for (int influence : own) {
            if (influences.weights()[influence] >= OWN * greatest) {
                surroundings.see(pointOfInfluence[influence]);
            }
        }
    }

    private static BitSet animated(Figure figure) {
        var animated = new BitSet();
        for (Clip clip : figure.clips()) {
            clip.channels().stream()
                    .filter(channel -> channel.property() != Channel.Property.WEIGHT)
                    .forEach(channel -> animated.set(channel.target()));
        }
        return animated;
    }
}
