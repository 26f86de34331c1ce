package maquette.generator.motion;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.generator.plan.Skeletons;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Mesh;
import maquette.mesh.Offsets;
import maquette.mesh.Points;
import maquette.mesh.Shape;
import maquette.mesh.Vertices;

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

    private static final float SPECK = 0.001f;

    private Motion() {}

    /** The body with the clips in place of its own. They leave out the expression shapes that it lacks. */
    public static Figure animate(Figure body) {
        return body.withClips(clips(new Anatomy(body), body.shapes(), 1));
    }

    /**
     * The clips alone, for a recipe to name. The hips move in the base body's measure, which shaping scales to the
     * character's: so the clips of a shaped body fit it exactly, and those of an unshaped one fit its kin closely.
     */
    public static Figure library(Figure body) {
        var anatomy = new Anatomy(body);
        float travel = Skeletons.SPINE.at("hips").y()
                / anatomy.at(anatomy.joint("hips")).y();
        // A file keeps shapes only on a mesh, so a speck of a triangle has them.
        var points = new Points(new float[] {0, 0, 0, SPECK, 0, 0, 0, SPECK, 0}, Influences.rigid(3, 0));
        int[] corners = {0, 1, 2};
        var vertices = new Vertices(corners, new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1});
        var speck = new Mesh("speck", 0, true, Mesh.NO_MATERIAL, vertices, corners, null);
        var nudge = new Offsets(new int[] {0}, new float[] {-SPECK, 0, 0});
        List<Shape> shapes = Expression.allShapes().stream()
                .map(name -> new Shape(name, nudge, 0))
                .toList();
        return new Figure(
                body.skeleton(), points, List.of(speck), shapes, List.of(), clips(anatomy, shapes, travel), "");
    }

    private static List<Clip> clips(Anatomy anatomy, List<Shape> available, float travel) {
        List<String> names = available.stream().map(Shape::name).toList();
        List<String> shapes =
                Expression.allShapes().stream().filter(names::contains).toList();
        int[] shapeIndices = shapes.stream().mapToInt(names::indexOf).toArray();
        var actor = new Actor(anatomy);
        List<Recording> recordings = ACTS.stream()
                .map(act -> new Recording(act, actor, anatomy, shapes, travel))
                .toList();
        int[] turned = IntStream.range(0, anatomy.skeleton().size())
                .filter(joint -> recordings.stream().anyMatch(recording -> recording.turns(joint)))
                .toArray();
        return recordings.stream()
                .map(recording -> recording.clip(anatomy.joint("hips"), turned, shapeIndices))
                .toList();
    }
}
