package maquette.generator.clothes;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maquette.api.deform.Player;
import maquette.deform.DeformationService;
import maquette.deform.ReferenceBackend;
import maquette.generator.cage.Armature;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Face;
import maquette.generator.motion.Motion;
import maquette.generator.plan.Slot;
import maquette.mesh.Bvh;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Normals;
import maquette.mesh.Pose;
import maquette.mesh.Vectors;
import org.joml.Vector3f;

/** A dressed body, and the skin that its clothes should hide but do not. It knows nothing of how they were made. */
final class Fitting {
    /** Cloth that is farther from the skin than this, in metres, covers something else. */
    private static final float REACH = 0.06f;

    /** Skin above this looks out over any collar. */
    private static final float NECK = 1.39f;

    private final Armature armature;
    private final List<Figure> parts;
    private final Skin body;
    private final Skin dressed;
    private final Map<Vector3f, Integer> numbers = new HashMap<>();
    private final int[] covered;

    /** The first parts are those to hide: the skin, or the skin and a garment under another. */
    Fitting(Armature armature, List<Figure> under, List<Figure> over) {
        this.armature = armature;
        parts = Stream.concat(under.stream(), over.stream()).toList();
        body = new Skin(under);
        dressed = new Skin(parts);
        IntStream.range(0, dressed.pointCount())
                .forEach(point -> numbers.put(Vectors.get(dressed.positions(), point, new Vector3f()), point));
        covered = findCovered(new Skin(over).bvh());
    }

    int coveredCount() {
        return covered.length;
    }

    /** Where covered points lie, unshaped, that can be seen under some shapes. */
    List<Vector3f> showing(Map<String, Float> shapes) {
        return showing(shaped(shapes));
    }

    /** The same in some frames of each clip, for each number of steps of mush. */
    Map<String, List<Vector3f>> showingInMotion(Map<String, Float> shapes, int frames, int... steps) {
        Figure figure = Motion.animate(rigged(shaped(shapes)));
        var deformation = new DeformationService();
        deformation.addBackend(new ReferenceBackend());
        var showing = new TreeMap<String, List<Vector3f>>();
        for (int mush : steps) {
            try (Player player = deformation.play(deformation.bind(figure, mush))) {
                for (Clip clip : figure.clips()) {
                    int count = Map.of("walk", frames, "run", frames, "wave", frames, "crouch", 1)
                            .getOrDefault(clip.name(), 0);
                    for (int frame = 0; frame < count; frame++) {
                        var pose = new Pose(figure);
                        pose.sample(clip, clip.duration() * (frame + 0.3f) / count);
                        float[] posed = player.deform(pose).read().pointPositions();
                        showing.put(clip.name() + " " + frame + ", mush " + mush, showing(posed));
                    }
                }
            }
        }
        return showing;
    }

    /** The points whose normals meet cloth, less those beside a hem. */
    private int[] findCovered(Bvh cloth) {
        float[] normals = Normals.smooth(body.positions(), body.triangles());
        float[] bare = new float[body.pointCount()];
        for (int point = 0; point < bare.length; point++) {
            boolean belowNeck = body.positions()[3 * point + 1] < NECK;
            bare[point] = belowNeck && look(cloth, body.positions(), normals, point) < REACH ? 0 : 1;
        }
        float[] nearBare = body.averaged(body.averaged(bare, 1), 1);
        return IntStream.range(0, bare.length)
                .filter(point -> nearBare[point] == 0)
                .toArray();
    }

    private List<Vector3f> showing(float[] positions) {
        float[] normals = Normals.smooth(positions, dressed.triangles());
        Bvh all = Bvh.of(positions, dressed.triangles());
        return IntStream.of(covered)
                .filter(point -> look(all, positions, normals, point) == Float.POSITIVE_INFINITY)
                .mapToObj(point -> Vectors.get(body.positions(), point, new Vector3f()))
                .toList();
    }

    /** How far a point sees along its normal. */
    private static float look(Bvh scene, float[] positions, float[] normals, int point) {
        Vector3f normal = Vectors.get(normals, point, new Vector3f());
        Vector3f eye =
                Vectors.get(positions, point, new Vector3f()).fma(1e-4f, normal).add(1e-5f, 2e-5f, 0);
        return scene.cast(eye, normal).map(Bvh.Hit::distance).orElse(Float.POSITIVE_INFINITY);
    }

    private float[] shaped(Map<String, Float> shapes) {
        float[] all = dressed.positions().clone();
        for (Figure part : parts) {
            float[] shaped = part.points().positions().clone();
            part.shapes().forEach(shape -> shape.offsets().addTo(shaped, shapes.getOrDefault(shape.name(), 0f)));
            for (int point = 0; point < part.points().count(); point++) {
                Vector3f rest = part.points().position(point, new Vector3f()).add(0, 0, 0);
                Vectors.set(all, Objects.requireNonNull(numbers.get(rest)), Vectors.get(shaped, point, new Vector3f()));
            }
        }
        return all;
    }

    private Figure rigged(float[] positions) {
        var cage = new Cage();
        cage.ring(dressed.pointCount(), point -> Vectors.get(positions, point, new Vector3f()));
        for (int first = 0; first < dressed.triangles().length; first += 3) {
            cage.faces()
                    .add(new Face(Arrays.copyOfRange(dressed.triangles(), first, first + 3), new float[6], Slot.SKIN));
        }
        armature.names().forEach(joint -> cage.channel(Cage.JOINT + joint));
        dressed.weights()
                .forEach((joint, weights) ->
                        System.arraycopy(weights, 0, cage.channel(Cage.JOINT + joint), 0, weights.length));
        return cage.figure("dressed", armature);
    }
}
