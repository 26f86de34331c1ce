package maquette.generator.motion;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.generator.plan.Skeletons;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Shape;
import maquette.mesh.Speck;

/**
 * The built-in clips: the loops idle, walk, run and wave, which stay in place, and then the poses, of one key each.
 *
 * <p>They are acted out by the body that is given, which needs the generator's joints, so its feet meet the floor and its
 * arms clear its hips whatever its proportions. Each clip sets all that any of them sets: none shows through another.
 */
public final class Motion {
    private static final List<Act> ACTS = Stream.of(
                    List.of(Standing.IDLE, Gait.WALK.act(), Gait.RUN.act(), Standing.WAVE), Poses.ALL, LowPoses.ALL)
            .flatMap(List::stream)
            .toList();

    private Motion() {}

    /** The body with the clips in place of its own. They leave out the expression shapes that it lacks. */
    public static Figure animate(Figure body) {
        return body.withClips(
                clips(new Anatomy(body), body.shapes().stream().map(Shape::name).toList(), 1, false));
    }

    /**
     * The clips alone, for a recipe to name. The hips move in the base body's measure, which shaping scales to the
     * character's: so the clips of a shaped body fit it exactly, and those of an unshaped one fit its kin closely.
     *
     * @param holding whether the topmost right hand stays closed on something
     */
    public static Figure library(Figure body, boolean holding) {
        var anatomy = new Anatomy(body);
        float travel = Skeletons.SPINE.at("hips").y()
                / anatomy.at(anatomy.joint("hips")).y();
        List<String> shapes = Expression.allShapes();
        return Speck.carrying(body.skeleton(), shapes, clips(anatomy, shapes, travel, holding));
    }

    private static List<Clip> clips(Anatomy anatomy, List<String> names, float travel, boolean holding) {
        List<String> shapes =
                Expression.allShapes().stream().filter(names::contains).toList();
        int[] shapeIndices = shapes.stream().mapToInt(names::indexOf).toArray();
        var trunk = new Trunk(anatomy);
        List<Recording> recordings = ACTS.parallelStream()
                .map(act -> new Recording(act, new Actor(anatomy, trunk, holding), anatomy, shapes, travel))
                .toList();
        int[] turned = IntStream.range(0, anatomy.skeleton().size())
                .filter(joint -> recordings.stream().anyMatch(recording -> recording.turns(joint)))
                .toArray();
        return recordings.stream()
                .map(recording -> recording.clip(anatomy.joint("hips"), turned, shapeIndices))
                .toList();
    }
}
