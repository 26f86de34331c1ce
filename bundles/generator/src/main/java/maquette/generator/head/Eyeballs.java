package maquette.generator.head;

import static maquette.generator.clay.Ease.mix;
import static maquette.generator.clay.Ease.step;
import static maquette.generator.head.HeadSpace.at;
import static org.joml.Math.cos;
import static org.joml.Math.sin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maquette.generator.cage.Cage;
import maquette.generator.cage.Chart;
import maquette.generator.cage.Loft;
import maquette.generator.plan.Slot;
import maquette.mesh.Material;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Two balls whose rings follow the edges of the iris and the pupil, each with a catchlight. */
final class Eyeballs {
    static final Material[] MATERIALS = {
        Material.plain("sclera", new Vector3f(0.92f, 0.91f, 0.89f), 0.2f),
        Material.plain("iris", new Vector3f(0.2f, 0.42f, 0.5f), 0.2f),
        Material.plain("pupil", new Vector3f(0.004f), 0.2f),
        new Material(
                "catchlight",
                new Vector4f(1),
                0,
                1,
                new Vector3f(0.8f),
                Material.Alpha.OPAQUE,
                0.5f,
                false,
                false,
                Map.of(),
                "")
    };

    /** A ring, from 0 out at the pupil's edge to 1 at the iris's. */
    private record IrisRing(float out, float brightness) {}

    private static final List<IrisRing> IRIS_RINGS = List.of(
            new IrisRing(1, 0.05f),
            new IrisRing(0.9f, 0.1f),
            new IrisRing(0.74f, 0.75f),
            new IrisRing(0.4f, 1),
            new IrisRing(0.12f, 0.7f),
            new IrisRing(0, 0.1f));

    private final Eye eye;
    private final int around;
    private final Cage cage = new Cage();
    private final Chart chart = Slot.EYES.cell().part(0, 0, 0.48f, 1);

    private Eyeballs(Eye eye, int level) {
        this.eye = eye;
        around = 16 + 8 * level;
    }

    static Cage of(Eye eye, int level) {
        var eyeballs = new Eyeballs(eye, level);
        eyeballs.addBall();
        Cage cage = eyeballs.cage;
        cage.mirror(Slot.EYES.cell());
        eyeballs.addCatchlight(1);
        eyeballs.addCatchlight(-1);
        Site.mark(
                cage,
                Tissue.EYEBALL,
                0,
                0,
                IntStream.range(0, cage.pointCount()).toArray());
        return cage;
    }

    private void addBall() {
        float limbus = (float) Math.asin((eye.iris().radius() + 0.5f) / eye.radius());
        var sclera = new ArrayList<int[]>();
        for (float share : new float[] {1, 0.75f, 0.52f, 0.38f, 0.27f, 0.18f, 0.11f, 0.05f, 0}) {
            sclera.add(scleraRing(mix(limbus, 2.8f, share)));
        }
        List<int[]> iris = IRIS_RINGS.stream().map(this::irisRing).toList();
        sclera.add(iris.getFirst());
        int[] pupil = cage.ring(around, i -> seen(pupilEdge(angle(i)).mul(0.6f), 0));
        new Loft(cage, "sclera").cap(Loft.reversed(sclera.getFirst()), around / 4, chart.part(0, 0, 0.1f, 0.1f));
        new Loft(cage, "sclera").tube(sclera, chart.part(0, 0.12f, 1, 0.5f));
        new Loft(cage, "iris").tube(iris, chart.part(0, 0.5f, 1, 0.8f));
        new Loft(cage, "pupil").bridge(iris.getLast(), pupil, chart.part(0, 0.8f, 1, 0.88f));
        for (int point : new Loft(cage, "pupil").cap(pupil, around / 4, chart.part(0, 0.9f, 0.1f, 1))) {
            cage.at(point).sub(eye.centre()).normalize(eye.radius()).add(eye.centre());
        }
    }

    private int[] scleraRing(float polar) {
        return cage.ring(
                around,
                i -> turned(at(sin(polar) * cos(angle(i)), sin(polar) * sin(angle(i)), cos(polar))
                        .mul(eye.radius())));
    }

    /** Light gathers in the lower half of an iris, and the upper lies in the lid's shade. */
    private int[] irisRing(IrisRing ring) {
        float radius = eye.iris().radius();
        int[] points = cage.ring(
                around,
                i -> seen(
                        pupilEdge(angle(i)).lerp(new Vector2f(cos(angle(i)), sin(angle(i))).mul(radius), ring.out), 0));
        for (int i = 0; i < around; i++) {
            cage.colour(new Vector3f(ring.brightness * mix(1, 0.3f, step(-0.8f, 0.9f, sin(angle(i))))), points[i]);
        }
        return points;
    }

    /** A slit comes to a point at each end. */
    private Vector2f pupilEdge(float angle) {
        Eye.Iris iris = eye.iris();
        float slit = 1 - iris.pupilHalfWidth() / iris.pupilHalfHeight();
        float pointed = mix(1, Math.abs(cos(angle)), 0.6f * slit);
        return new Vector2f(iris.pupilHalfWidth() * cos(angle) * pointed, iris.pupilHalfHeight() * sin(angle));
    }

    /** Both catch one light, so the right is no mirror image of the left. */
    private void addCatchlight(int side) {
        float size = 2.3f;
        Chart corner = chart.part(0.5f + 0.2f * side, 0.9f, 0.6f + 0.2f * side, 1);
        Pod.add(new Loft(cage, "catchlight"), 3, 12, corner, (along, angle) -> {
            float radius = size * Pod.girth(along);
            var spot = new Vector2f(side * (radius * cos(angle) - 4.6f), radius * sin(angle) + 4.6f);
            return seen(spot, mix(0.05f, 0.3f, along)).mul(side, 1, 1);
        });
    }

    private float angle(int point) {
        return (float) (Math.TAU * point / around);
    }

    /** The place that is seen at some distance from the pupil's centre, some way above the ball. */
    private Vector3f seen(Vector2fc spot, float height) {
        float reach = eye.radius() + height;
        return turned(at(spot.x(), spot.y(), (float) Math.sqrt(reach * reach - spot.lengthSquared())));
    }

    private Vector3f turned(Vector3f place) {
        return place.rotate(eye.gaze()).add(eye.centre());
    }
}
