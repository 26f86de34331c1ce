package maquette.generator.motion;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A body and the controls that pose it. Work from the hips outwards: each control counts on those that carry it. The
 * hips, chest and head are aimed in the world, so one of them stays steady whatever the others do.
 */
final class Actor {
    private final Anatomy anatomy;
    private final Puppet puppet;
    private final Trunk trunk;
    private final Appendages appendages;
    private final Map<Side, List<ArmRig>> arms = new EnumMap<>(Side.class);
    private final Map<Side, List<LegRig>> legs = new EnumMap<>(Side.class);
    private final Map<String, Float> face = new TreeMap<>();
    private final boolean holding;
    private float sink;
    private boolean rehearsing;
    private @Nullable Float gap;

    /** @param holding whether the topmost right hand stays closed on something */
    Actor(Anatomy anatomy, Trunk trunk, boolean holding) {
        this.anatomy = anatomy;
        puppet = new Puppet(anatomy);
        this.trunk = trunk;
        this.holding = holding;
        for (Side side : Side.values()) {
            arms.put(
                    side,
                    IntStream.range(0, anatomy.pairs("hand"))
                            .mapToObj(pair -> new ArmRig(
                                    anatomy, puppet, trunk, side, pair, holding && side == Side.RIGHT && pair == 0))
                            .toList());
            legs.put(
                    side,
                    IntStream.range(0, anatomy.pairs("foot"))
                            .mapToObj(pair -> new LegRig(anatomy, puppet, side, pair))
                            .toList());
        }
        appendages = new Appendages(anatomy, puppet, floor());
    }

    /** Goes back to the bind pose. Whatever follows has its hips lower by so many metres. A rehearsal is only for the legs, and spares the hands their costly search. */
    void begin(float sink, boolean rehearsing) {
        this.rehearsing = rehearsing;
        this.sink = sink;
        puppet.reset();
        face.clear();
        gap = null;
    }

    /** How far the hips have to sink for every planted foot, or what the body rests on, to reach the floor. */
    float shortfall() {
        if (gap != null) {
            return gap;
        }
        float shortfall = 0;
        for (List<LegRig> side : legs.values()) {
            for (LegRig leg : side) {
                shortfall = Math.max(shortfall, leg.shortfall());
            }
        }
        return shortfall;
    }

    /** Says that the body rests on the flesh of these joints, as they now stand. */
    void restOn(String... joints) {
        gap = Anatomy.furthest(puppet.flesh(present(joints)), new Vector3f(0, -1, 0))
                        .y()
                - floor();
    }

    float floor() {
        return leg(Side.LEFT).floor();
    }

    /** Slides a hand that has just reached along a line, until it rests on the flesh of some joints. */
    void touch(ArmRig arm, Vector3fc away, String... joints) {
        if (!rehearsing) {
            arm.touch(away, present(joints));
        }
    }

    private int[] present(String... joints) {
        return Stream.of(joints).filter(anatomy::has).mapToInt(anatomy::joint).toArray();
    }

    boolean fourLegged() {
        return anatomy.has("croup");
    }

    /** Moves and turns the hips. Hindquarters stay standing, and go only part of the way down. */
    void hips(Vector3fc shift, Quaternionfc turn) {
        hips(shift, turn, shift.y() > 0 ? shift.y() : 0.7 * shift.y());
        for (Side side : Side.values()) {
            hindFoot(side, new Footing(0.03, 0.04 * side.sign(), Math.max(1.5 * shift.y() - 0.05, 0), 8, 0, 0));
        }
    }

    /** Moves and turns the hips, and raises the hindquarters of a body that has them. */
    void hips(Vector3fc shift, Quaternionfc turn, double hindRise) {
        float scale = leg(Side.LEFT).scale();
        int hips = anatomy.joint("hips");
        puppet.shift(shift.mul(scale, new Vector3f()).sub(0, sink, 0));
        if (fourLegged()) {
            int croup = anatomy.joint("croup");
            double slope = scale
                    * (hindRise - shift.y())
                    / anatomy.between(hips, croup).length();
            Quaternionf back = new Quaternionf().rotateX(org.joml.Math.safeAsin((float) slope));
            puppet.orient(hips, back.slerp(turn, 0.2f, new Quaternionf()));
            puppet.orient(anatomy.joint("barrel"), back);
            puppet.orient(croup, back.slerp(new Quaternionf(), 0.3f));
        } else {
            puppet.orient(hips, turn);
        }
    }

    void chest(double pitch, double yaw, double roll) {
        curve("spine", "chest", Turn.of(pitch, yaw, roll));
    }

    void head(double pitch, double yaw, double roll) {
        curve("neck", "head", Turn.of(pitch, yaw, roll));
    }

    private void curve(String middle, String end, Quaternionfc world) {
        int joint = anatomy.joint(middle);
        puppet.orient(joint, puppet.orientation(anatomy.parent(joint)).slerp(world, 0.5f));
        puppet.orient(anatomy.joint(end), world);
    }

    LegRig leg(Side side) {
        return Objects.requireNonNull(legs.get(side)).getFirst();
    }

    void feet(Footing left, Footing right) {
        leg(Side.LEFT).stand(left);
        leg(Side.RIGHT).stand(right);
    }

    void hindFoot(Side side, Footing footing) {
        if (fourLegged()) {
            Objects.requireNonNull(legs.get(side)).getLast().stand(footing);
        }
    }

    /** From the top down. */
    List<ArmRig> arms(Side side) {
        return Objects.requireNonNull(arms.get(side));
    }

    /** The side that waves, or touches the face or the belly: the right, unless that hand is full. */
    Side freeSide() {
        return holding ? Side.LEFT : Side.RIGHT;
    }

    /** The arm for a raised gesture. Any others of its side hang at ease. */
    ArmRig highArm(Side side) {
        arms(side).stream()
                .skip(1)
                .forEach(arm -> arm.hang(0, 20, -5, 62).wrist(10, 8, 0).grip(Grip.RELAXED));
        return arms(side).getFirst();
    }

    /** The arm for a low gesture. Any others of its side are held above it. */
    ArmRig lowArm(Side side) {
        arms(side).reversed().stream()
                .skip(1)
                .forEach(arm -> arm.hang(20, 26, -10, 75).wrist(0, 8, 0).grip(Grip.RELAXED));
        return arms(side).getLast();
    }

    Trunk trunk() {
        return trunk;
    }

    /** Where a joint has taken a place of the bind pose. */
    Vector3f carried(String joint, Vector3fc place) {
        return puppet.carried(anatomy.joint(joint), place);
    }

    Appendages appendages() {
        return appendages;
    }

    /** Where two expressions share a shape, the stronger has it. */
    void express(Expression expression, double weight) {
        expression.shapes().forEach((shape, share) -> face.merge(shape, (float) (share * weight), Math::max));
    }

    float weight(String shape) {
        return face.getOrDefault(shape, 0f);
    }

    Puppet puppet() {
        return puppet;
    }
}
