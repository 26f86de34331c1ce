package maquette.generator.motion;

import java.util.function.DoubleUnaryOperator;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The tail and wings, where a body has them. They trail behind what the body does. */
final class Appendages {
    /** The share of a cycle by which the tip of a tail or wing lags its root. */
    private static final double LAG = 0.38;

    private final Anatomy anatomy;
    private final Puppet puppet;
    private final int[] tail;
    private final int[] wings;
    private final float floor;

    Appendages(Anatomy anatomy, Puppet puppet, float floor) {
        this.anatomy = anatomy;
        this.puppet = puppet;
        this.floor = floor;
        tail = anatomy.chain("tail");
        wings = anatomy.chain("wing");
    }

    /** Holds the tail still. Angles are those of its tip. */
    void tail(double lift, double left) {
        tail(_ -> lift, _ -> left);
    }

    /** Bends the tail by angles that depend on how far, as a share of a cycle, each joint lags. */
    void tail(DoubleUnaryOperator lift, DoubleUnaryOperator left) {
        for (int link = 0; link < tail.length; link++) {
            double lag = LAG * (link + 0.5) / tail.length;
            double share = (link == 0 ? 0.25 : 0) + 0.75 / tail.length;
            puppet.turn(tail[link], Turn.of(share * lift.applyAsDouble(lag), -share * left.applyAsDouble(lag), 0));
            keepOffTheFloor(link);
        }
    }

    private void keepOffTheFloor(int link) {
        int joint = tail[link];
        Vector3fc tip = link + 1 < tail.length
                ? anatomy.at(tail[link + 1])
                : anatomy.between(anatomy.parent(joint), joint).add(anatomy.at(joint));
        Vector3f start = puppet.at(joint);
        Vector3f bone = puppet.carried(joint, tip).sub(start);
        float lowest = floor + 0.08f * (anatomy.at(tail[0]).y() - floor) - start.y;
        if (bone.y < lowest) {
            float rise = Math.min(lowest, 0.7f * bone.length());
            Vector3f clear = new Vector3f(bone.x, 0, bone.z - 0.1f * bone.length())
                    .normalize((float) Math.sqrt(bone.lengthSquared() - rise * rise))
                    .add(0, rise, 0);
            puppet.orient(joint, new Quaternionf().rotationTo(bone, clear).mul(puppet.orientation(joint)));
        }
    }

    /** Sweeps the wings back by an angle, and lifts them by one that depends on each joint's lag. */
    void wings(double back, DoubleUnaryOperator lift) {
        for (int joint : wings) {
            int depth = 0;
            for (int above = anatomy.parent(joint);
                    anatomy.name(above).startsWith("wing");
                    above = anatomy.parent(above)) {
                depth++;
            }
            double share = depth == 0 ? 1 : 0.4;
            Quaternionf turn = Turn.of(0, share * back, share * lift.applyAsDouble(LAG * depth / 4));
            puppet.turn(joint, Side.of(anatomy.name(joint)).mirror(turn));
        }
    }
}
