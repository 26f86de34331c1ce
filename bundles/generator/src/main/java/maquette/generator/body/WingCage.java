package maquette.generator.body;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import maquette.generator.cage.Armature;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.cage.Seam;
import maquette.generator.clay.Ease;
import maquette.generator.clay.Spline;
import maquette.generator.plan.Skeletons;
import maquette.generator.plan.Slot;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/**
 * A wing: a flattened tube whose rings run from its arm, on the leading edge, to the trailing edge. It is drawn on a
 * plane that sweeps back from the socket. Its joints are {@code wing1} to {@code wing3}: root, elbow and wrist.
 */
final class WingCage {
    private static final Chart CELL = Slot.WINGS.cell();
    private static final Chart HALF = CELL.part(0.52f, 0, 1, 1);
    private static final float SWEEP = 0.62f;
    private static final float SKIN = 0.003f;
    private static final Vector2fc ELBOW = new Vector2f(0.22f, 0.07f);
    private static final Vector2fc WRIST = new Vector2f(0.40f, 0.38f);

    /**
     * A line across the wing.
     *
     * @param arm the radius of the leading edge
     * @param vane half of the thickness behind it
     */
    private record Chord(Vector2fc lead, Vector2fc trail, float arm, float vane) {
        Chord(double leadX, double leadY, double trailX, double trailY, double arm, double vane) {
            this(
                    new Vector2f((float) leadX, (float) leadY),
                    new Vector2f((float) trailX, (float) trailY),
                    (float) arm,
                    (float) vane);
        }

        Chord towards(Chord other, float share) {
            return new Chord(
                    lead.lerp(other.lead, share, new Vector2f()),
                    trail.lerp(other.trail, share, new Vector2f()),
                    Ease.mix(arm, other.arm, share),
                    Ease.mix(vane, other.vane, share));
        }

        /** With its trailing end drawn in by a share of its length, and another thickness. */
        Chord cut(float share, float thickness) {
            return new Chord(lead, trail.lerp(lead, share, new Vector2f()), arm, thickness);
        }
    }

    private static final List<Chord> BAT_ARM = List.of(
            new Chord(0.05, 0.035, 0.05, -0.10, 0.024, 0.006),
            new Chord(0.13, 0.050, 0.09, -0.30, 0.021, SKIN),
            new Chord(0.22, 0.070, 0.20, -0.20, 0.023, SKIN),
            new Chord(0.29, 0.220, 0.33, -0.22, 0.016, SKIN));

    private static final List<Chord> BAT_FINGERS = List.of(
            new Chord(0.365, 0.385, 0.46, -0.40, 0.020, 0.011),
            new Chord(0.410, 0.425, 0.76, -0.24, 0.020, 0.011),
            new Chord(0.460, 0.432, 0.96, 0.06, 0.015, 0.011));

    private static final List<Chord> BIRD = List.of(
            new Chord(0.05, 0.040, 0.05, -0.08, 0.026, 0.012),
            new Chord(0.17, 0.090, 0.18, -0.14, 0.030, 0.016),
            new Chord(0.28, 0.300, 0.37, -0.07, 0.030, 0.016),
            new Chord(0.39, 0.430, 0.56, 0.12, 0.026, 0.014),
            new Chord(0.52, 0.470, 0.67, 0.40, 0.012, 0.007));

    private static final int FEATHERS = 11;
    private static final Spline FEATHER_LENGTH = Spline.even(0.17f, 0.25f, 0.31f, 0.42f, 0.46f);

    /** Feathers overlap as slates do: each rises this much for its width. */
    private static final float SLATING = 0.3f;

    private final Anatomy anatomy;
    private final Wings kind;
    private final Seam socket;
    private final Matrix4f plane;

    WingCage(Anatomy anatomy, Wings kind) {
        this.anatomy = anatomy;
        this.kind = kind;
        socket = anatomy.wingSocket();
        // Over four legs the wings are held higher, clear of the barrel.
        float lift = anatomy.plan().legs() == 4 ? 0.42f : 0;
        plane = new Matrix4f()
                .translate(socket.centre())
                .translate(-0.012f, 0, -0.045f)
                .rotateX(0.16f)
                .rotateY(SWEEP)
                .rotateZ(lift);
    }

    Armature armature() {
        return Skeletons.SPINE
                .withPair("wing1.L", "chest", socket.centre().add(0, 0.01f, -0.02f))
                .withPair("wing2.L", "wing1.L", place(ELBOW, 0))
                .withPair("wing3.L", "wing2.L", place(WRIST, 0));
    }

    Cage skin() {
        var cage = new Cage();
        var loft = new Loft(cage, Slot.SKIN);
        int[] rim = Loft.rotated(cage.ring(socket), -2);
        int level = anatomy.plan().level();
        if (kind == Wings.NONE) {
            loft.cap(rim, 1, HALF);
            cage.mirror(CELL);
            Cage skin = Fit.of(cage, anatomy.torso(), level);
            Markings.trunk(skin);
            return skin;
        }
        Vector3f centre = socket.centre();
        int[] stalk = cage.ring(
                rim.length,
                i -> centre.lerp(cage.at(rim[i]), 0.85f, new Vector3f()).add(0.002f, 0, -0.022f));
        cage.weigh(Map.of("chest", 0.5f, "wing1.L", 0.5f), stalk);
        var rings = new ArrayList<>(List.of(rim, stalk));
        List<Chord> chords = kind == Wings.MEMBRANOUS ? membranous() : feathered();
        chords.forEach(chord -> rings.add(ring(cage, chord)));
        Tubes.even(loft, rings, HALF.part(1, 0, 0, 0.68f));
        loft.cap(Loft.rotated(rings.getLast(), -1), 1, HALF.part(0, 0.7f, 1, 0.73f));
        if (kind == Wings.FEATHERED) {
            for (int feather = 0; feather < FEATHERS; feather++) {
                growFeather(
                        loft, feather, chords.subList(feather, feather + 2), rings.subList(feather + 2, feather + 4));
            }
        }
        cage.mirror(CELL);
        Cage skin = cage.subdivided(level);
        var skinning = new Skinning(skin, armature());
        skinning.bend("wing2.L", plane.transformDirection(new Vector3f(1, 0.15f, 0)), 0.10f);
        skinning.bend("wing3.L", plane.transformDirection(new Vector3f(1, 0.10f, 0)), 0.10f);
        return skin;
    }

    private static List<Chord> membranous() {
        var chords = new ArrayList<>(BAT_ARM);
        Chord before = BAT_ARM.getLast();
        for (Chord finger : BAT_FINGERS) {
            if (!finger.equals(BAT_FINGERS.getFirst())) {
                chords.add(before.towards(finger, 0.07f).cut(0.05f, SKIN));
                chords.add(before.towards(finger, 0.5f).cut(0.28f, SKIN));
            }
            chords.add(before.towards(finger, 0.92f).cut(0.05f, SKIN));
            chords.add(finger);
            before = finger;
        }
        chords.add(BAT_FINGERS.get(1).towards(before, 1.05f).cut(0.01f, 0.007f));
        return chords;
    }

    private static List<Chord> feathered() {
        var chords = new ArrayList<Chord>();
        for (int step = 0; step <= FEATHERS; step++) {
            float along = (BIRD.size() - 1f) * step / FEATHERS;
            int span = Math.min((int) along, BIRD.size() - 2);
            chords.add(BIRD.get(span).towards(BIRD.get(span + 1), along - span));
        }
        return chords;
    }

    /** Grows a flight feather from the trailing edge, between two chords and their rings. */
    private void growFeather(Loft loft, int feather, List<Chord> chords, List<int[]> beside) {
        int front = beside.getFirst().length / 2 - 1;
        int[] root = {
            beside.getFirst()[front], beside.getFirst()[front + 1], beside.getLast()[front + 1], beside.getLast()[front]
        };
        loft.open(root);
        Chord shaft = chords.getFirst().towards(chords.getLast(), 0.5f);
        float length = FEATHER_LENGTH.at(feather / (FEATHERS - 1f));
        Vector2f heading = shaft.trail.sub(shaft.lead, new Vector2f()).normalize();
        Vector2f across = new Vector2f(-heading.y, heading.x);
        float atRoot = chords.getLast()
                        .trail
                        .sub(chords.getFirst().trail, new Vector2f())
                        .dot(across)
                / 2;
        // Each is a share of the length, and half of the width there.
        float[][] outline = {{0.22f, atRoot}, {0.80f, 0.022f + 1.3f * atRoot}, {1.10f, 0.008f + 0.4f * atRoot}};
        var rings = new ArrayList<>(List.of(root));
        for (float[] station : outline) {
            rings.add(loft.cage().ring(4, corner -> {
                float side = corner < 2 ? -station[1] : station[1];
                return place(
                        new Vector2f(shaft.trail)
                                .fma(station[0] * length, heading)
                                .fma(side, across),
                        SLATING * side + (corner % 3 == 0 ? SKIN : -SKIN));
            }));
            loft.cage().weigh(Map.of("wing1.L", 1f), rings.getLast());
            loft.cage().set(Cage.REGION + "wings", 1, rings.getLast());
            loft.cage().set(Cage.REGION + "feathers", 1, rings.getLast());
        }
        Chart chart = HALF.part(1, 0.75f, 0, 1).column(feather, FEATHERS);
        Tubes.even(loft, rings, chart.part(0.1f, 0, 0.9f, 0.88f));
        loft.cap(rings.getLast(), 1, chart.part(0.2f, 0.93f, 0.8f, 1));
    }

    /** From the leading edge along the front of the wing, and home along its back. */
    private int[] ring(Cage cage, Chord chord) {
        float length = chord.lead.distance(chord.trail);
        float arm = Math.min(chord.arm / length, 0.2f);
        float[] shares = {-arm, 0.1f * arm, 1.6f * arm, 1};
        float[] thickness = {0.7f * chord.arm, 1.15f * chord.arm, chord.vane, Math.max(0.6f * chord.vane, SKIN)};
        int[] ring = cage.ring(2 * shares.length, i -> {
            int index = i < shares.length ? i : 2 * shares.length - 1 - i;
            return place(
                    chord.lead.lerp(chord.trail, shares[index], new Vector2f()),
                    (i < shares.length ? 1 : -1) * thickness[index]);
        });
        cage.weigh(Map.of("wing1.L", 1f), ring);
        cage.set(Cage.REGION + "wings", 1, ring);
        if (kind == Wings.MEMBRANOUS && chord.vane <= 2 * SKIN) {
            cage.set(Cage.REGION + "membrane", 1, Arrays.copyOfRange(ring, 2, ring.length - 2));
        }
        return ring;
    }

    /** The plane is cupped towards the front. */
    private Vector3f place(Vector2fc at, float ahead) {
        return plane.transformPosition(new Vector3f(at.x(), at.y(), ahead + 0.22f * at.x() * at.x()));
    }
}
