package maquette.generator.head;

import static maquette.generator.clay.Ease.bell;
import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static org.joml.Math.cos;
import static org.joml.Math.sin;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** The loops round the left eye: over the socket, across the lid, round its thick margin and into the ball. */
record Lids(Eye eye, Bust bust) implements Patch.Layout {
    static final int BANDS = 7;
    static final int CREASE = 4;
    static final int MARGIN = 11;

    /**
     * One loop, from the outermost inward.
     *
     * @param out how far the loop is from the edge of the opening
     * @param height above the lid's own thickness
     * @param lash how dark the lash line makes it
     * @param follow its share of the margin's movement
     */
    private record Loop(float out, float height, float lash, float follow) {}

    private static final List<Loop> LOOPS = List.of(
            new Loop(17, 0, 0, 0),
            new Loop(14, 0, 0, 0),
            new Loop(11.4f, 0, 0, 0.01f),
            new Loop(9.2f, 0, 0, 0.04f),
            new Loop(7.4f, 0, 0, 0.12f),
            new Loop(6, 0, 0, 0.34f),
            new Loop(4.8f, 0, 0, 0.58f),
            new Loop(3.7f, 0.1f, 0, 0.8f),
            new Loop(2.7f, 0.2f, 0, 0.97f),
            new Loop(2.3f, 0.7f, 1, 1),
            new Loop(0.7f, 0.7f, 1, 1),
            new Loop(0, -0.5f, 1, 1),
            new Loop(0.2f, -3.4f, 1, 1),
            new Loop(1, -7, 0.6f, 0.6f),
            new Loop(-3, -12, 0.6f, 0));
    private static final Profile OUT = Profile.of(LOOPS, Loop::out);
    private static final Profile HEIGHT = Profile.of(LOOPS, Loop::height);
    static final Profile LASH = Profile.of(LOOPS, Loop::lash);
    static final Profile FOLLOW = Profile.of(LOOPS, Loop::follow);

    @Override
    public Vector3f place(float loop, float angle) {
        if (loop >= CREASE) {
            return onLid(loop, angle);
        }
        float room = mix(0.8f, 1.2f, step(0, 1, sin(angle))) * mix(0.6f, 1, bell(0, 1.15f, cos(angle)));
        return bust.walk(onLid(CREASE + 1, angle), onLid(CREASE, angle), room * (OUT.at(loop) - OUT.at(CREASE)));
    }

    /** From 0 on the lower lid to 1 on the upper. It is over a half at the outer corner, where the lash line flicks. */
    static float upper(float angle) {
        return step(-0.45f, 0.45f, sin(angle) + 0.3f * cos(angle));
    }

    private Vector3f onLid(float loop, float angle) {
        float breadth = mix(0.4f, 0.95f + 0.3f * cos(angle), upper(angle));
        float out = OUT.at(loop) * breadth;
        Vector2f seen = eye.edge(angle).add(out * cos(angle), out * sin(angle));
        Vector3f hugging = eye.over(seen.x, seen.y, Eye.LID_THICKNESS + HEIGHT.at(loop));
        float yielding = step(8, CREASE, loop);
        return yielding > 0 ? hugging.lerp(bust.project(new Vector3f(hugging)), yielding) : hugging;
    }
}
