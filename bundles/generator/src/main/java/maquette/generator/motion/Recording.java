package maquette.generator.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import maquette.mesh.Channel;
import maquette.mesh.Clip;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An act, played frame by frame. */
final class Recording {
    /** Short loops are quick ones, and need their frames closer together. */
    private static final int LEAST_FRAMES = 48;

    private static final int FRAMES_A_SECOND = 30;

    /** The rehearsals in which a pose comes to rest. */
    private static final int SETTLING = 4;

    private final String name;
    private final Keys shift;
    private final Keys[] turns;
    private final Keys[] weights;

    /** Records the movement of the hips larger by a factor, {@code travel}. */
    Recording(Act act, Actor actor, Anatomy anatomy, List<String> shapes, float travel) {
        name = act.name();
        int frames = act.seconds() == 0 ? 0 : Math.max(LEAST_FRAMES, Math.round(FRAMES_A_SECOND * act.seconds()));
        shift = new Keys(Channel.Property.TRANSLATION, frames, act.seconds());
        turns = new Keys[anatomy.skeleton().size()];
        Arrays.setAll(turns, _ -> new Keys(Channel.Property.ROTATION, frames, act.seconds()));
        weights = new Keys[shapes.size()];
        Arrays.setAll(weights, _ -> new Keys(Channel.Property.WEIGHT, frames, act.seconds()));

        float sink = rehearse(act, actor, frames);
        Vector3fc hips = anatomy.skeleton().joint(anatomy.joint("hips")).rest().translation();
        for (int frame = 0; frame <= frames; frame++) {
            actor.begin(sink, false);
            act.script().accept(actor, frame == frames ? 0 : (double) frame / frames);
            Vector3f place = hips.fma(travel, actor.puppet().shift(), new Vector3f());
            shift.add(place.x, place.y, place.z);
            for (int joint = 0; joint < turns.length; joint++) {
                Quaternionfc turn = actor.puppet().turn(joint);
                float sign = Math.copySign(1, turn.w());
                turns[joint].add(sign * turn.x(), sign * turn.y(), sign * turn.z(), sign * turn.w());
            }
            for (int shape = 0; shape < weights.length; shape++) {
                weights[shape].add(actor.weight(shapes.get(shape)));
            }
        }
    }

    /** Finds how much lower than the script says this body must carry its hips, throughout, to keep its feet down. */
    private static float rehearse(Act act, Actor actor, int frames) {
        int tries = frames == 0 ? SETTLING : LEAST_FRAMES;
        float sink = 0;
        for (int frame = 0; frame < tries; frame++) {
            actor.begin(sink, true);
            act.script().accept(actor, (double) frame / tries);
            sink += actor.shortfall();
        }
        return sink;
    }

    boolean turns(int joint) {
        return turns[joint].leaves(0, 0, 0, 1);
    }

    /** The clip that moves the hips, turns the given joints and sets the shapes, which have the given indices. */
    Clip clip(int hips, int[] joints, int[] shapes) {
        List<Channel> channels = new ArrayList<>(List.of(shift.channel(hips)));
        for (int joint : joints) {
            channels.add(turns[joint].channel(joint));
        }
        for (int shape = 0; shape < weights.length; shape++) {
            channels.add(weights[shape].channel(shapes[shape]));
        }
        return new Clip(name, channels);
    }
}
