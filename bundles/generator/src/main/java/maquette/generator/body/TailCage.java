package maquette.generator.body;

import java.util.ArrayList;
import java.util.List;
import maquette.generator.cage.Armature;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Spline;
import maquette.generator.plan.Skeletons;
import maquette.generator.plan.Slot;
import maquette.generator.plan.Stance;
import org.joml.Vector3f;

/** A tail, swept along a curve from its socket. Its joints are {@code tail1} onwards. */
final class TailCage {
    private static final int EDGES = 6;
    private static final float WIDENING = 1.2f;
    private static final int CURVE_STEPS = 64;
    private static final Chart CELL = Slot.TAIL.cell();

    /**
     * A tail's line and flesh, each evenly from root to tip.
     *
     * @param pitch degrees above the horizontal
     * @param radius in millimetres
     */
    private record Sweep(float length, int rings, Spline pitch, Spline radius) {}

    private final Anatomy anatomy;
    private final Tail kind;
    private final Seam socket;
    private final Sweep sweep;

    TailCage(Anatomy anatomy, Tail kind) {
        this.anatomy = anatomy;
        this.kind = kind;
        socket = anatomy.tailSocket();
        sweep = switch (kind) {
            case NONE, CANINE ->
                new Sweep(0.66f, 11, Spline.even(5, -42, -56, -34, 14), Spline.even(27, 38, 62, 80, 84, 72, 44, 4));
            case FELINE ->
                new Sweep(0.86f, 12, Spline.even(5, -50, -58, -12, 52, 92), Spline.even(23, 21, 21, 22, 23, 24, 22));
            case REPTILE ->
                new Sweep(0.98f, 14, Spline.even(0, -40, -48, -30, 4), Spline.even(50, 58, 50, 39, 28, 17, 4));
        };
    }

    Armature armature() {
        Armature armature = Skeletons.of(anatomy.plan(), Stance.PLANTIGRADE);
        String parent = socket.weights().keySet().iterator().next();
        for (int segment = 0; segment < segments(); segment++) {
            armature = armature.with(joint(segment), parent, middle((float) segment / segments()));
            parent = joint(segment);
        }
        return armature;
    }

    Cage skin() {
        var cage = new Cage();
        var loft = new Loft(cage, Slot.SKIN);
        var rings = new ArrayList<>(List.of(cage.ring(socket)));
        int level = anatomy.plan().level();
        if (kind == Tail.NONE) {
            loft.cap(rings.getFirst(), 1, CELL);
            Cage skin = Fit.of(cage, anatomy.lowerBody(Feet.SOLES), level);
            Markings.trunk(skin);
            return skin;
        }
        rings.add(root(cage));
        for (int ring = 1; ring <= sweep.rings; ring++) {
            float along = (float) ring / sweep.rings;
            rings.add(cage.ring(EDGES, spoke -> onSurface(along, spoke)));
            cage.set("along", along, rings.getLast());
        }
        rings.forEach(ring -> cage.set("under", 1, ring[2], ring[3], ring[4]));
        Tubes.even(loft, rings.stream().map(ring -> Loft.rotated(ring, 3)).toList(), CELL.part(1, 0, 0, 0.92f));
        loft.cap(rings.getLast(), 1, CELL.part(0.4f, 0.95f, 0.6f, 1));
        Cage skin = cage.subdivided(level);
        weigh(skin);
        mark(skin);
        return skin;
    }

    /** The ring that turns the body's surface into the tail's. */
    private int[] root(Cage cage) {
        List<Vector3f> rim = socket.controls();
        Vector3f centre = socket.centre();
        float share = Math.min(sweep.radius.at(0) / 40, 1.1f);
        return cage.ring(
                EDGES,
                spoke -> centre.lerp(rim.get(spoke), share, new Vector3f()).add(0, 0, -0.016f));
    }

    private Vector3f onSurface(float along, int spoke) {
        float radius = WIDENING * sweep.radius.at(along) / 1000;
        var up = new Vector3f(0, radius, 0).rotateX((float) Math.toRadians(sweep.pitch.at(along)));
        return Seam.spoke(up, new Vector3f(radius, 0, 0), (double) spoke / EDGES)
                .add(middle(along));
    }

    private Vector3f middle(float along) {
        Vector3f at = socket.centre().mul(0, 1, 1).add(0, 0, -0.012f);
        for (int step = 0; step < CURVE_STEPS; step++) {
            float pitch = sweep.pitch.at(along * (step + 0.5f) / CURVE_STEPS);
            at.add(new Vector3f(0, 0, -along * sweep.length / CURVE_STEPS).rotateX((float) Math.toRadians(pitch)));
        }
        return at;
    }

    /** Each joint takes over from the one before across the length of a segment. */
    private void weigh(Cage skin) {
        float[] along = skin.channel("along");
        String body = socket.weights().keySet().iterator().next();
        for (int point = 0; point < along.length; point++) {
            float left = 1;
            String joint = body;
            for (int segment = 0; segment < segments(); segment++) {
                float onward = segment == 0
                        ? Ease.step(0, 0.5f / Math.max(segments(), 6), along[point])
                        : Ease.step(-0.5f, 0.5f, along[point] * segments() - segment);
                skin.set(Cage.JOINT + joint, left * (1 - onward), point);
                left *= onward;
                joint = joint(segment);
            }
            skin.set(Cage.JOINT + joint, left, point);
        }
    }

    private static void mark(Cage skin) {
        Markings.trunk(skin);
        float[] along = skin.channel("along");
        float[] under = skin.channel("under");
        float[] back = skin.channel(Cage.REGION + "back");
        for (int point = 0; point < along.length; point++) {
            float tail = Ease.step(0, 0.08f, along[point]);
            skin.set(Cage.REGION + "tail", tail, point);
            skin.set(Cage.REGION + "tailTip", Ease.step(0.72f, 0.78f, along[point]), point);
            skin.set(Cage.REGION + "belly", tail * Ease.step(0.7f, 0.95f, under[point]), point);
            back[point] = Ease.mix(back[point], Ease.step(0.6f, 0.1f, under[point]), tail);
        }
    }

    private int segments() {
        return anatomy.plan().tailSegments();
    }

    private static String joint(int segment) {
        return "tail" + (segment + 1);
    }
}
