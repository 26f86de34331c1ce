package maquette.generator.head;

import static maquette.generator.clay.Ease.bell;
import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;
import static org.joml.Math.cos;
import static org.joml.Math.sin;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** The loops round the mouth: over the lips, in between them, and back to the throat as a bag. */
record Lips(Mouth mouth, Bust bust) implements Patch.Layout {
    static final int BANDS = 7;
    static final int SURROUND = 2;
    static final int MEETING = 9;
    static final int BAG = 11;

    /**
     * One loop outside the mouth, from the outermost inward.
     *
     * @param share of the lip's height
     * @param out how far the loop is from the line besides, all the way round
     * @param pout its share of the lip's pout
     * @param tuck its share of the lip's roll inward
     * @param red how far it is in the lips' own colour
     * @param dark how far it is in shadow
     */
    private record Loop(float share, float out, float pout, float tuck, float red, float dark) {}

    private static final List<Loop> LOOPS = List.of(
            new Loop(1, 10, 0, 0, 0, 0),
            new Loop(1, 6.8f, 0, 0, 0, 0),
            new Loop(1, 4, 0.06f, 0, 0, 0),
            new Loop(1, 2, 0.25f, 0, 0, 0),
            new Loop(0.92f, 1.2f, 0.55f, 0, 0.85f, 0),
            new Loop(0.68f, 0.95f, 0.9f, 0.02f, 1, 0),
            new Loop(0.4f, 0.75f, 1, 0.1f, 1, 0),
            new Loop(0.16f, 0.55f, 0.8f, 0.3f, 1, 0),
            new Loop(0.03f, 0.35f, 0.4f, 0.65f, 1, 0.35f),
            new Loop(0, 0.2f, 0, 1.2f, 1, 0.85f));
    private static final Profile SHARE = Profile.of(LOOPS, Loop::share);
    private static final Profile OUT = Profile.of(LOOPS, Loop::out);
    private static final Profile POUT = Profile.of(LOOPS, Loop::pout);
    private static final Profile TUCK = Profile.of(LOOPS, Loop::tuck);
    static final Profile RED = Profile.of(LOOPS, Loop::red);
    static final Profile DARK = Profile.of(LOOPS, Loop::dark);

    /**
     * One loop inside the mouth, from the meeting of the lips backward.
     *
     * @param behind how far the loop is behind the meeting of the lips
     * @param open its share of the bag's height
     * @param back its share of the way to the throat
     */
    private record Lining(float behind, float open, float back) {}

    private static final List<Lining> LININGS = List.of(
            new Lining(0, 0, 0),
            new Lining(2.2f, 0.1f, 0),
            new Lining(4, 0.65f, 0.02f),
            new Lining(6, 1, 0.25f),
            new Lining(7, 1, 0.65f),
            new Lining(8, 0.6f, 1));
    private static final Profile BEHIND = Profile.of(LININGS, Lining::behind);
    private static final Profile OPEN = Profile.of(LININGS, Lining::open);
    private static final Profile BACK = Profile.of(LININGS, Lining::back);
    private static final float THROAT = 22;
    private static final float DIMPLE = 0.8f;

    @Override
    public Vector3f place(float loop, float angle) {
        if (loop < SURROUND) {
            float chin = sin(angle) > 0 ? 0 : (mouth.length() - 1) * sin(angle) * sin(angle) * 1.2f;
            float room = mix(0.8f, 1, step(0, 0.5f, Math.abs(sin(angle)))) + chin;
            Vector3f from = onSkin(SURROUND, angle);
            return bust.walk(onSkin(SURROUND + 1, angle), from, room * (OUT.at(loop) - OUT.at(SURROUND)));
        }
        return loop <= MEETING ? outside(loop, angle) : inside(loop - MEETING, angle);
    }

    /** Where along the mouth a loop's point is. Points crowd a little towards the corners. */
    float along(float loop, float angle) {
        float fromCorner = (float) (Math.acos(Math.abs(cos(angle))) / (Math.PI / 2));
        float crowding = 0.7f / (mouth.length() * mouth.length());
        float inward = (Vector2f.length(fromCorner, crowding) - crowding) / (Vector2f.length(1, crowding) - crowding);
        return Math.copySign(1 - inward, cos(angle)) + OUT.at(loop) * away(angle).x / mouth.halfArc();
    }

    /** The direction in which the loops part from the line: they turn tightly round the ends of a long one. */
    private Vector2f away(float angle) {
        return new Vector2f(cos(angle), sin(angle) * (0.8f + mouth.halfArc() / 36)).normalize();
    }

    /** How far above the mouth's line a loop's point is, outside the bag. */
    float above(float loop, float angle) {
        float along = along(MEETING, angle);
        float bow = 1 - 0.24f * bell(0, 0.26f, along);
        float lip = sin(angle) > 0 ? mouth.lips().upper() * bow : -mouth.lips().lower();
        return SHARE.at(loop) * lip * fullness(angle) + OUT.at(loop) * away(angle).y;
    }

    private static float fullness(float angle) {
        return (float) Math.pow(Math.abs(sin(angle)), 1.5f);
    }

    private Vector3f outside(float loop, float angle) {
        float along = along(loop, angle);
        float relief = mouth.lips().pout() * POUT.at(loop) * fullness(angle)
                - mouth.lips().tuck() * TUCK.at(loop)
                - DIMPLE * step(SURROUND, MEETING, loop) * step(0.5f, 0, fullness(angle));
        return onSkin(loop, angle).fma(relief, facing(along));
    }

    private Vector3f onSkin(float loop, float angle) {
        return mouth.on(bust, along(loop, angle), above(loop, angle));
    }

    private Vector3f inside(float lining, float angle) {
        Vector3f at = outside(MEETING, angle).fma(-BEHIND.at(lining), facing(along(MEETING, angle)));
        float back = BACK.at(lining);
        float height = sin(angle) * (sin(angle) > 0 ? mouth.roof() : mouth.floor());
        float level = mix(at.y, mouth.height(0.6f) + 0.25f * sin(angle), back);
        return at(at.x * (1 - 0.35f * back * back), level + OPEN.at(lining) * height, mix(at.z, THROAT, back));
    }

    /** The level direction that the mouth's line faces. */
    Vector3f facing(float along) {
        Vector3f course = mouth.on(bust, along + 0.2f, 0).sub(mouth.on(bust, along - 0.2f, 0));
        return at(-course.z, 0, course.x).normalize();
    }
}
