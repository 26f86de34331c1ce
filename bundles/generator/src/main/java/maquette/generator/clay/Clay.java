package maquette.generator.clay;

import java.util.Arrays;

/**
 * Forms added and carved in order, each with a blend: the width in metres of the fillet that it leaves, which is a sixth
 * as deep. Every step returns new clay.
 */
public final class Clay implements Form {
    private record Stroke(Form form, Ball bounds, float blend, boolean carves) {}

    private final Stroke[] strokes;
    private final Ball bounds;

    private Clay(Stroke[] strokes, Ball bounds) {
        this.strokes = strokes;
        this.bounds = bounds;
    }

    public static Clay of(Form form) {
        return new Clay(new Stroke[] {new Stroke(form, form.bounds(), 0, false)}, form.bounds());
    }

    /** A form and its mirror image about x = 0. */
    public static Clay pair(Form form, float blend) {
        return of(form).add(form.mirrored(), blend);
    }

    public Clay add(Form form, float blend) {
        Ball both = bounds.around(form.bounds());
        return with(new Stroke(form, form.bounds(), blend, false), new Ball(both.centre(), both.radius() + blend / 6));
    }

    public Clay carve(Form form, float blend) {
        return with(new Stroke(form, form.bounds(), blend, true), bounds);
    }

    public Clay addPair(Form form, float blend) {
        return add(pair(form, blend), blend);
    }

    @Override
    public float distance(float x, float y, float z) {
        float distance = strokes[0].form.distance(x, y, z);
        for (int i = 1; i < strokes.length; i++) {
            Stroke stroke = strokes[i];
            float reach = stroke.bounds.radius() + stroke.blend + (stroke.carves ? -distance : distance);
            if (reach > 0 && stroke.bounds.centre().distanceSquared(x, y, z) < reach * reach) {
                float other = stroke.form.distance(x, y, z);
                distance = stroke.carves
                        ? Ease.max(distance, -other, stroke.blend)
                        : Ease.min(distance, other, stroke.blend);
            }
        }
        return distance;
    }

    @Override
    public Ball bounds() {
        return bounds;
    }

    private Clay with(Stroke stroke, Ball grown) {
        Stroke[] more = Arrays.copyOf(strokes, strokes.length + 1);
        more[strokes.length] = stroke;
        return new Clay(more, grown);
    }
}
